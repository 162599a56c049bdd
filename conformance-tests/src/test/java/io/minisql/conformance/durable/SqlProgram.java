package io.minisql.conformance.durable;

import static io.minisql.conformance.durable.Sql.connect;
import static io.minisql.conformance.durable.Sql.execute;
import static io.minisql.conformance.durable.Sql.rows;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;

/** Opens a database and runs statements, printing their rows. {@code wait} holds it open. */
final class SqlProgram {
  private SqlProgram() {}

  public static void main(String[] arguments) throws SQLException {
    try (Connection connection = connect(arguments[0], arguments[1])) {
      for (String sql : List.of(arguments).subList(2, arguments.length)) {
        if (sql.equals("wait")) {
          System.out.println("waiting");
          CrashingWriter.haltAtEndOfInput();
        } else if (sql.startsWith("SELECT")) {
          rows(connection, sql).forEach(System.out::println);
        } else {
          execute(connection, sql);
        }
      }
    }
  }
}
