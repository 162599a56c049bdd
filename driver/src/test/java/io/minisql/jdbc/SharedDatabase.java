package io.minisql.jdbc;

import static io.minisql.jdbc.Jdbc.execute;
import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;

/** A database in memory for one test, with threads to use it from. */
final class SharedDatabase implements AutoCloseable {
  /** Work on one connection. */
  interface Work {
    void run(Connection connection, Random random) throws SQLException;
  }

  private final String url = "jdbc:minisql:mem:" + UUID.randomUUID();

  Connection connect() throws SQLException {
    return DriverManager.getConnection(url + "?lock_timeout=60000");
  }

  /** A connection with auto-commit off. */
  Connection begin(int isolation) throws SQLException {
    Connection connection = connect();
    connection.setTransactionIsolation(isolation);
    connection.setAutoCommit(false);
    return connection;
  }

  /** Runs the work on each of several connections at once, and fails if any does. */
  void onThreads(int threads, Work work) throws Exception {
    List<Callable<Void>> tasks = new ArrayList<>();
    for (int thread = 0; thread < threads; thread++) {
      Random random = new Random(thread);
      tasks.add(
          () -> {
            try (Connection connection = connect()) {
              work.run(connection, random);
            }
            return null;
          });
    }
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      for (Future<Void> outcome : pool.invokeAll(tasks)) {
        outcome.get();
      }
    } finally {
      pool.shutdownNow();
    }
  }

  /** Starts a call on another thread, and returns once it waits for a lock. */
  static <T> Future<T> blocked(Callable<T> call) throws InterruptedException {
    FutureTask<T> task = new FutureTask<>(call);
    Thread thread = new Thread(task);
    thread.start();
    while (!task.isDone() && !waitsForLock(thread)) {
      Thread.sleep(2);
    }
    assertThat(task).as("the call, which should wait").isNotDone();
    return task;
  }

  private static boolean waitsForLock(Thread thread) {
    return Arrays.stream(thread.getStackTrace())
        .anyMatch(
            frame ->
                frame.getClassName().equals("io.minisql.storage.Locks")
                    && frame.getMethodName().startsWith("await"));
  }

  static <T> T outcome(Future<T> call) throws Throwable {
    try {
      return call.get();
    } catch (ExecutionException failed) {
      throw failed.getCause();
    }
  }

  @Override
  public void close() throws SQLException {
    execute(connect(), "SHUTDOWN");
  }
}
