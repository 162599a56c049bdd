package io.minisql.conformance.function;

import io.minisql.conformance.Difference;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A file of cases to compare with another engine. docs/testing.md gives its format. */
final class CaseFile {
  /**
   * An expression over columns, or a whole query.
   *
   * @param tables the table of each column that the expression reads, as t0, t1 and so on
   */
  record Case(String written, String ours, String theirs, List<String> tables) {}

  private static final Path FOLDER = Path.of("src/test/resources/functions");
  private static final String GROUPED = "GROUPED ";
  private static final Pattern CHOICE = Pattern.compile("<<(.*?)>>(?!>)");
  private static final Pattern COLUMN = Pattern.compile("@(\\w+)");
  private static final Pattern EXCUSE = Pattern.compile(" -- ([a-z0-9-]+)$");

  /** Each table's query. */
  final Map<String, String> tables = new LinkedHashMap<>();

  final List<Case> cases = new ArrayList<>();

  CaseFile(String name) throws IOException {
    for (String file : List.of("columns.txt", name)) {
      Files.readAllLines(FOLDER.resolve(file)).stream()
          .filter(line -> !line.isBlank() && !line.startsWith("#"))
          .forEach(this::read);
    }
  }

  private void read(String line) {
    String[] definition = line.split(" := ", 2);
    if (definition.length == 2) {
      String[] head = definition[0].split(" ", 2);
      tables.put(
          "t_" + head[0],
          head.length == 1 ? definition[1] : column(head[1], definition[1].split("; ")));
      return;
    }
    Matcher excuse = EXCUSE.matcher(line);
    if (excuse.find()) {
      Difference.named(excuse.group(1));
    }
    expand(excuse.replaceFirst(""));
  }

  private static String column(String type, String[] values) {
    return IntStream.rangeClosed(0, values.length)
        .mapToObj(
            i ->
                "SELECT "
                    + i
                    + " AS n, CAST("
                    + (i == values.length ? "NULL" : values[i])
                    + " AS "
                    + type
                    + ") AS v")
        .collect(Collectors.joining(" UNION ALL "));
  }

  /** A choice that stands twice in a line takes the same value in both places. */
  private void expand(String template) {
    Matcher choice = CHOICE.matcher(template);
    if (choice.find()) {
      for (String option : choice.group(1).split("; ", -1)) {
        expand(template.replace(choice.group(), option));
      }
      return;
    }
    String[] sides = template.split(" => ", 2);
    if (template.startsWith(GROUPED)) {
      for (String rest : List.of(" GROUP BY g ORDER BY g", "", " WHERE id < 0")) {
        String query = "SELECT %s FROM t_facts" + rest;
        cases.add(
            new Case(
                template,
                query.formatted(sides[0].replace(GROUPED, "")),
                query.formatted(sides[sides.length - 1].replace(GROUPED, "")),
                List.of()));
      }
      return;
    }
    List<String> read =
        COLUMN.matcher(sides[0]).results().map(match -> match.group(1)).distinct().toList();
    cases.add(
        new Case(
            template,
            withColumns(sides[0], read),
            withColumns(sides[sides.length - 1], read),
            read.stream().map(name -> "t_" + name.replaceFirst("_$", "")).toList()));
  }

  private static String withColumns(String sql, List<String> read) {
    return COLUMN.matcher(sql).replaceAll(match -> "t" + read.indexOf(match.group(1)) + ".v");
  }
}
