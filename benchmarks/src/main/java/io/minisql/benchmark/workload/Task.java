package io.minisql.benchmark.workload;

import io.minisql.benchmark.answer.Answer;
import io.minisql.benchmark.answer.Order;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One line of the report: work that is timed as a whole, and gives an answer to compare.
 *
 * @param before statements that run before each run, outside the timing
 * @param check a query that runs after each, outside the timing, whose one row extends the answer's
 */
public record Task(
    String name, Order order, Work work, List<String> before, @Nullable String check) {
  public Task(String name, Order order, Work work) {
    this(name, order, work, List.of(), null);
  }

  /** The work's answer, with that of the check. */
  public Answer checked(Answer answer, Connection connection) throws SQLException {
    if (check == null) {
      return answer;
    }
    List<@Nullable Object> cells = new ArrayList<>(answer.rows().get(0));
    List<String> labels = new ArrayList<>(answer.labels());
    Answer found = Answer.of(connection, check);
    cells.addAll(found.rows().get(0));
    labels.addAll(found.labels());
    return new Answer(labels, List.of(cells));
  }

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
