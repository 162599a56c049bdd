package io.minisql.storage;

import io.minisql.config.Settings;
import io.minisql.error.MiniSqlException;
import io.minisql.error.SqlError;
import io.minisql.function.ValueText;
import io.minisql.type.Field;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The errors of broken constraints, which show the key at fault. */
final class Violations {
  private static final int MAX_VALUE_LENGTH = 100;

  private Violations() {}

  static MiniSqlException duplicate(Index index, @Nullable Object[] row, Settings settings) {
    Table table = index.table();
    String key = describe(table, index.positions, ForeignKey.pick(row, index.positions), settings);
    return SqlError.DUPLICATE_KEY.with(key, table.name(), index.definition().name());
  }

  static MiniSqlException nullValue(Table table, int column) {
    return SqlError.NULL_NOT_ALLOWED.with(table.schema().field(column).name(), table.name());
  }

  static MiniSqlException parentMissing(
      ForeignKey key, @Nullable Object[] values, Settings settings) {
    return SqlError.PARENT_MISSING.with(
        describe(key.child, key.childColumns, values, settings),
        key.parent.name(),
        key.definition.name());
  }

  static MiniSqlException childExists(
      ForeignKey key, @Nullable Object[] values, Settings settings) {
    return SqlError.CHILD_EXISTS.with(
        describe(key.parent, key.parentColumns, values, settings),
        key.child.name(),
        key.definition.name());
  }

  private static String describe(
      Table table, int[] columns, @Nullable Object[] values, Settings settings) {
    StringJoiner names = new StringJoiner(", ", "(", ")");
    StringJoiner texts = new StringJoiner(", ", "(", ")");
    for (int index = 0; index < columns.length; index++) {
      Field field = table.schema().field(columns[index]);
      Object value = values[index];
      String text =
          value == null ? "NULL" : ValueText.format(value, field.type(), settings.timeZone());
      names.add(field.name());
      texts.add(
          text.length() > MAX_VALUE_LENGTH ? text.substring(0, MAX_VALUE_LENGTH) + "..." : text);
    }
    return names + " = " + texts;
  }
}
