package io.minisql.conformance.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Collections;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.regex.Pattern;

/** The golden files in Spark's tests jar, and the tables that they take for granted. */
final class GoldenFiles {
  private static final ClassLoader LOADER = GoldenFiles.class.getClassLoader();
  private static final String FOLDER = "sql-tests/results/";
  private static final String SUFFIX = ".sql.out";

  /** These need Python or Scala functions, a shell, or files on other hosts. */
  private static final String NEED_A_HOST = "(udf|udaf|udtf)/.*|transform|sql-on-files";

  /** These repeat another file with settings that are not Spark's defaults. */
  private static final String OTHER_SETTINGS =
      "(nonansi|timestampNTZ)/.*|binary_.*|.*[-_](legacy|nonlegacy|enabled|disabled|enforced|aqe"
          + "|old-behavior)";

  private static final String WISCONSIN_COLUMNS =
      "unique1 INT, unique2 INT, two INT, four INT, ten INT, twenty INT, hundred INT,"
          + " thousand INT, twothousand INT, fivethous INT, tenthous INT, odd INT, even INT,"
          + " stringu1 STRING, stringu2 STRING, string4 STRING";

  private GoldenFiles() {}

  static List<String> names() throws IOException {
    JarURLConnection jar =
        (JarURLConnection) LOADER.getResource(FOLDER + "having" + SUFFIX).openConnection();
    return jar.getJarFile().stream()
        .map(JarEntry::getName)
        .filter(name -> name.startsWith(FOLDER) && name.endsWith(SUFFIX))
        .map(name -> name.substring(FOLDER.length(), name.length() - SUFFIX.length()))
        .filter(Pattern.compile(NEED_A_HOST + "|" + OTHER_SETTINGS).asMatchPredicate().negate())
        .sorted()
        .toList();
  }

  static List<GoldenQuery> read(String name) throws IOException {
    return GoldenQuery.parse(text(FOLDER + name + SUFFIX));
  }

  static void createTables(Connection connection, List<GoldenQuery> queries)
      throws IOException, SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.execute(
          "CREATE TABLE testdata AS SELECT id::INT AS key, id::STRING AS value FROM range(1, 101)");
    }
    if (mention(queries, "aggtest")) {
      load(connection, "aggtest", "a INT, b REAL", "agg");
    }
    if (mention(queries, "onek")) {
      load(connection, "onek", WISCONSIN_COLUMNS, "onek");
    }
    if (mention(queries, "tenk1")) {
      load(connection, "tenk1", WISCONSIN_COLUMNS, "tenk");
    }
  }

  private static boolean mention(List<GoldenQuery> queries, String table) {
    return queries.stream().anyMatch(query -> query.sql().contains(table));
  }

  private static void load(Connection connection, String table, String columns, String file)
      throws IOException, SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.execute("CREATE TABLE " + table + " (" + columns + ")");
    }
    String marks = String.join(", ", Collections.nCopies(columns.split(",").length, "?"));
    try (PreparedStatement insert =
        connection.prepareStatement("INSERT INTO " + table + " VALUES (" + marks + ")")) {
      for (String line : text("test-data/postgresql/" + file + ".data").lines().toList()) {
        String[] cells = line.split("\t");
        for (int i = 0; i < cells.length; i++) {
          insert.setString(i + 1, cells[i]);
        }
        insert.addBatch();
      }
      insert.executeBatch();
    }
  }

  private static String text(String resource) throws IOException {
    try (InputStream input = LOADER.getResourceAsStream(resource)) {
      return new String(input.readAllBytes(), UTF_8);
    }
  }
}
