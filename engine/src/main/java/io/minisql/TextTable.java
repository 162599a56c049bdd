package io.minisql;

import io.minisql.function.ValueText;
import io.minisql.type.Field;
import io.minisql.type.Schema;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The table that {@link DataFrame#show} prints. */
final class TextTable {
  private final List<Field> columns;
  private final List<List<String>> lines = new ArrayList<>();
  private final int[] widths;

  private TextTable(Schema schema) {
    this.columns = schema.fields();
    this.widths = new int[columns.size()];
  }

  static String of(Schema schema, List<List<@Nullable Object>> rows, ZoneId zone) {
    TextTable table = new TextTable(schema);
    table.add(column -> schema.field(column).name());
    for (List<@Nullable Object> row : rows) {
      table.add(
          column -> {
            Object value = row.get(column);
            return value == null
                ? "NULL"
                : ValueText.format(value, schema.field(column).type(), zone);
          });
    }
    return table.text();
  }

  private void add(IntFunction<String> cell) {
    List<String> line = new ArrayList<>();
    for (int column = 0; column < widths.length; column++) {
      // A terminal would obey control characters and not show them.
      line.add(cell.apply(column).replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " "));
      widths[column] = Math.max(widths[column], width(line.get(column)));
    }
    lines.add(line);
  }

  private String text() {
    String rule =
        IntStream.of(widths)
            .mapToObj(width -> "-".repeat(width + 2))
            .collect(Collectors.joining("+", "+", "+\n"));
    String body = lines.stream().skip(1).map(this::aligned).collect(Collectors.joining());
    return rule + aligned(lines.get(0)) + rule + body + (body.isEmpty() ? "" : rule);
  }

  private String aligned(List<String> cells) {
    StringJoiner line = new StringJoiner(" | ", "| ", " |\n");
    for (int column = 0; column < widths.length; column++) {
      String cell = cells.get(column);
      String padding = " ".repeat(widths[column] - width(cell));
      line.add(columns.get(column).type().isNumeric() ? padding + cell : cell + padding);
    }
    return line.toString();
  }

  private static int width(String text) {
    return text.codePoints().map(codePoint -> Character.isIdeographic(codePoint) ? 2 : 1).sum();
  }
}
