package io.minisql.conformance.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Runs the SQL on the architecture page. {@code -Drewrite} writes the output into the page. */
class ArchitecturePageTest {
  private static final Path PAGE = Path.of("../docs/architecture.md");
  private static final Pattern EXAMPLE =
      Pattern.compile("(?s)(```sql\n(.*?)```\n\n```text\n).*?```");

  @Test
  void statementsPrintWhatThePageSays() throws Exception {
    String page = Files.readString(PAGE);
    assertThat(page).containsPattern(EXAMPLE);
    StringBuilder actual = new StringBuilder();
    try (Connection connection = DriverManager.getConnection("jdbc:minisql:");
        Statement statement = connection.createStatement()) {
      Matcher example = EXAMPLE.matcher(page);
      while (example.find()) {
        String block = example.group(1) + output(statement, example.group(2)) + "```";
        example.appendReplacement(actual, Matcher.quoteReplacement(block));
      }
      example.appendTail(actual);
    }
    if (System.getProperty("rewrite") != null) {
      Files.writeString(PAGE, actual);
    }
    assertThat(actual.toString()).isEqualTo(Files.readString(PAGE));
  }

  private static String output(Statement statement, String script) throws SQLException {
    StringBuilder text = new StringBuilder();
    // The page's paths start at the project's root, and tests run one folder below it.
    for (String sql : script.replace("examples/", "../examples/").split(";\n")) {
      if (statement.execute(sql)) {
        try (ResultSet lines = statement.getResultSet()) {
          while (lines.next()) {
            text.append(lines.getString(1)).append('\n');
          }
        }
      }
    }
    return text.toString().replace("../examples/", "examples/");
  }
}
