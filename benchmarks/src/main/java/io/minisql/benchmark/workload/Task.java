package io.minisql.benchmark.workload;

import io.minisql.benchmark.answer.Answer;
import io.minisql.benchmark.answer.Order;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;

/** One line of the report: work that is timed as a whole, and gives an answer to compare. */
public record Task(String name, Order order, Work work) {
  /** The work itself. */
  @FunctionalInterface
  public interface Work {
    Answer run(Connection connection) throws SQLException;
  }

  /** Reads a result to its end. */
  @FunctionalInterface
  interface Reader {
    Answer read(ResultSet result) throws SQLException;
  }

  /** A query whose rows are few enough to keep. */
  static Task query(String name, String sql, Order order) {
    return new Task(name, order, connection -> Answer.of(connection, sql));
  }

  /** A query whose rows {@code reader} boils down to a checksum. */
  static Task scan(String name, String sql, Reader reader) {
    return new Task(
        name,
        Order.by(List.of()),
        connection -> {
          try (Statement statement = connection.createStatement();
              ResultSet result = statement.executeQuery(sql)) {
            return reader.read(result);
          }
        });
  }
}
