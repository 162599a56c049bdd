package io.minisql.conformance.durable;

import static io.minisql.conformance.durable.Sql.connect;
import static io.minisql.conformance.durable.Sql.execute;
import static io.minisql.conformance.durable.Sql.rows;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.concurrent.CompletableFuture;

/** Commits from several threads, and checkpoints from another, until it is killed. */
final class CrashingWriter {
  static final int WRITERS = 3;

  /** A transaction adds its own events, and deletes those of the one this far back. */
  static final int WINDOW = 60;

  private CrashingWriter() {}

  static int eventCount(long transaction) {
    return transaction % 41 == 0 ? 1500 : 1 + (int) (transaction % 5);
  }

  public static void main(String[] arguments) throws Exception {
    String folder = arguments[0];
    int pauseMillis = Integer.parseInt(arguments[1]);
    // Loads the engine first, so that the time from here is spent on recovery.
    try (Connection warmUp = DriverManager.getConnection("jdbc:minisql:")) {
      System.out.println("opening " + warmUp.isClosed());
    }
    Connection connection = connect(folder);
    System.out.println("open");
    for (int i = 0; i < WRITERS; i++) {
      int writer = i;
      new Thread(() -> write(folder, writer)).start();
    }
    // The end of its input means that the test has gone.
    CompletableFuture.runAsync(CrashingWriter::haltAtEndOfInput, work -> new Thread(work).start());
    while (true) {
      Thread.sleep(pauseMillis);
      System.out.println("checkpointing");
      execute(connection, "CHECKPOINT");
      System.out.println("checkpointed");
    }
  }

  static void haltAtEndOfInput() {
    try {
      System.in.readAllBytes();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    } finally {
      Runtime.getRuntime().halt(1);
    }
  }

  private static void write(String folder, int writer) {
    try (Connection connection = connect(folder);
        PreparedStatement insert =
            connection.prepareStatement(
                "INSERT INTO events (writer, number, part, note) VALUES (?, ?, ?, ?)");
        PreparedStatement delete =
            connection.prepareStatement(
                "DELETE FROM events WHERE writer = " + writer + " AND number = ?");
        PreparedStatement update =
            connection.prepareStatement(
                "UPDATE progress SET number = number + 1 WHERE writer = " + writer)) {
      long last =
          Long.parseLong(
              rows(connection, "SELECT number FROM progress WHERE writer = " + writer).get(0));
      connection.setAutoCommit(false);
      for (long number = last + 1; ; number++) {
        for (int part = 0; part < eventCount(number); part++) {
          insert.setInt(1, writer);
          insert.setLong(2, number);
          insert.setInt(3, part);
          insert.setString(4, "event " + number + "/" + part);
          insert.addBatch();
        }
        insert.executeBatch();
        update.executeUpdate();
        delete.setLong(1, number - WINDOW);
        delete.executeUpdate();
        connection.commit();
        System.out.println("committed " + writer + " " + number);
      }
    } catch (SQLException failure) {
      failure.printStackTrace();
    }
  }
}
