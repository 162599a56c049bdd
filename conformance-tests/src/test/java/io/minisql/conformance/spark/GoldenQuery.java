package io.minisql.conformance.spark;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A statement of one of Spark's golden files, with the schema and output that Spark gave. */
record GoldenQuery(String sql, String schema, String output) {
  private static final Pattern ERROR =
      Pattern.compile("(org|java|scala)\\.[\\w.$]+(Exception|Error|Throwable)\\w*(\n|$)");
  private static final Pattern QUOTED =
      Pattern.compile(
          "--[^\n]*+|`[^`]*+`|'(?:[^'\\\\]++|\\\\.)*+'|\"((?:[^\"\\\\]++|\\\\.)*+)\"",
          Pattern.DOTALL);

  private static final Pattern LEGACY_SETTING =
      Pattern.compile("(?i)(?:RE)?SET\\s+(\\S*(?:legacy|ansi\\.enabled)[\\w.]*)\\s*=?\\s*(\\w*)");

  static List<GoldenQuery> parse(String file) {
    return Arrays.stream(file.split("(?m)^-- !query\n"))
        .skip(1)
        .map(block -> block.split("\n-- !query (schema|output)\n", -1))
        .map(parts -> new GoldenQuery(parts[0], parts[1], parts[2].stripTrailing()))
        .toList();
  }

  boolean fails() {
    return ERROR.matcher(output).lookingAt();
  }

  boolean echoesSetting() {
    return output.startsWith("spark.sql.");
  }

  /** Keeps the set of the settings in force that ask Spark for the answers of its old releases. */
  void track(Set<String> legacySettings) {
    Matcher setting = LEGACY_SETTING.matcher(sql);
    if (setting.lookingAt()) {
      String name = setting.group(1);
      if (setting.group(2).equalsIgnoreCase(name.endsWith("ansi.enabled") ? "false" : "true")) {
        legacySettings.add(name);
      } else {
        legacySettings.remove(name);
      }
    }
  }

  /** Settings, plans and catalog listings are each engine's own. */
  boolean isAboutSpark() {
    return sql.matches("(?is)((RE)?SET\\s+`?spark\\.|(EXPLAIN|DESC|DESCRIBE|SHOW)\\s).*");
  }

  /** Spark's files also write strings in double quotes, which mark names here. */
  String withSingleQuotes() {
    return QUOTED
        .matcher(sql)
        .replaceAll(
            match ->
                Matcher.quoteReplacement(
                    match.group(1) == null
                        ? match.group()
                        : "'" + match.group(1).replace("\\\"", "\"").replace("'", "''") + "'"));
  }
}
