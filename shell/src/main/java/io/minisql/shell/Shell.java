package io.minisql.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs the statements given as arguments, and stops at the first that fails. */
@Command(
    name = "minisql",
    description = "Runs SQL statements and prints their results.",
    footer = "%nExample: minisql \"SELECT count(*) FROM 'examples/traffic.parquet'\"")
public final class Shell implements Callable<Integer> {
  private static final Pattern EXPLAIN = Pattern.compile("(?i)\\bexplain\\b");

  @Option(
      names = {"-u", "--url"},
      description = "The database's JDBC URL. Default: a private one in memory.")
  String url = "jdbc:minisql:";

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Shows this text.")
  boolean help;

  @Parameters(
      arity = "1..*",
      paramLabel = "SQL",
      description = "Statements. Semicolons part those of one argument.")
  List<String> statements = new ArrayList<>();

  private final PrintWriter out;
  private final PrintWriter err;

  private Shell(PrintWriter out, PrintWriter err) {
    this.out = out;
    this.err = err;
  }

  public static void main(String[] arguments) {
    System.exit(run(writer(FileDescriptor.out), writer(FileDescriptor.err), arguments));
  }

  /** Returns the exit status: 0 for success, 1 for a failed statement, 2 for bad arguments. */
  static int run(PrintWriter out, PrintWriter err, String... arguments) {
    try {
      return new CommandLine(new Shell(out, err))
          .setOut(out)
          .setErr(err)
          .setExpandAtFiles(false)
          .execute(Stream.of(arguments).map(Shell::shieldComment).toArray(String[]::new));
    } finally {
      out.flush();
      err.flush();
    }
  }

  /** A statement that opens with a comment line must not be taken for an option. */
  private static String shieldComment(String argument) {
    return argument.startsWith("--") && argument.contains("\n") ? " " + argument : argument;
  }

  @Override
  public Integer call() {
    try (Connection connection = DriverManager.getConnection(url)) {
      for (String sql : statements) {
        execute(connection, sql);
      }
      return out.checkError() ? 1 : 0;
    } catch (SQLException e) {
      out.flush();
      printLines(err, String.valueOf(e.getMessage()));
      return 1;
    }
  }

  private void execute(Connection connection, String sql) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      boolean givesRows = statement.execute(sql);
      while (givesRows || statement.getUpdateCount() >= 0) {
        if (givesRows) {
          print(statement.getResultSet(), EXPLAIN.matcher(sql).find());
        }
        givesRows = statement.getMoreResults();
      }
    }
  }

  private void print(ResultSet result, boolean mayBePlan) throws SQLException {
    ResultSetMetaData columns = result.getMetaData();
    if (mayBePlan && columns.getColumnCount() == 1 && columns.getColumnLabel(1).equals("plan")) {
      while (result.next()) {
        printLines(out, result.getString(1));
      }
    } else {
      new TablePrinter(result, out).print();
    }
  }

  private static void printLines(PrintWriter writer, String text) {
    text.lines().map(TerminalText::escape).forEach(writer::println);
  }

  private static PrintWriter writer(FileDescriptor stream) {
    return new PrintWriter(new FileOutputStream(stream), false, UTF_8);
  }
}
