package io.minisql.benchmark.commit;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;

/** Threads that insert one row a commit into a new database, each through its own connection. */
final class CommitRun {
  private final String url;
  private final int threads;
  private final AtomicLong lastId = new AtomicLong();
  private final AtomicLong commits = new AtomicLong();
  private volatile boolean stopped;

  CommitRun(String url, int threads) {
    this.url = url;
    this.threads = threads;
  }

  double commitsPerSecond(Duration duration)
      throws SQLException, InterruptedException, ExecutionException {
    List<Connection> connections = new ArrayList<>();
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    double rate;
    try {
      for (int i = 0; i < threads; i++) {
        connections.add(DriverManager.getConnection(url));
      }
      try (Statement statement = connections.get(0).createStatement()) {
        statement.execute(
            "CREATE TABLE events (id INTEGER PRIMARY KEY, amount INTEGER, note VARCHAR(100))");
      }
      long start = System.nanoTime();
      List<Future<Boolean>> writers =
          connections.stream()
              .map(connection -> pool.submit(() -> insertUntilStopped(connection)))
              .toList();
      Thread.sleep(duration.toMillis());
      // Before the threads end: SQLite's sleep between tries would count against it.
      rate = commits.get() * 1e9 / (System.nanoTime() - start);
      stopped = true;
      for (Future<Boolean> writer : writers) {
        writer.get();
      }
    } finally {
      stopped = true;
      pool.shutdown();
      for (Connection connection : connections) {
        connection.close();
      }
    }
    requireAllRows();
    return rate;
  }

  private boolean insertUntilStopped(Connection connection) throws SQLException {
    try (PreparedStatement insert =
        connection.prepareStatement("INSERT INTO events VALUES (?, ?, ?)")) {
      while (!stopped) {
        int id = Math.toIntExact(lastId.incrementAndGet());
        insert.setInt(1, id);
        insert.setInt(2, id % 1000);
        insert.setString(3, "a short note on event " + id);
        insert.executeUpdate();
        commits.incrementAndGet();
      }
    }
    return true;
  }

  private void requireAllRows() throws SQLException {
    try (Connection connection = DriverManager.getConnection(url);
        Statement statement = connection.createStatement();
        ResultSet count = statement.executeQuery("SELECT count(*) FROM events")) {
      if (!count.next() || count.getLong(1) != commits.get()) {
        throw new IllegalStateException(
            url + " does not hold the " + commits + " rows that were committed");
      }
    }
  }
}
