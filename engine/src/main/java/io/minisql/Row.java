package io.minisql;

import io.minisql.source.application.JavaReader;
import io.minisql.type.Schema;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One row of a {@link DataFrame}, in plain Java values. Rows with equal values are equal.
 *
 * <p>A value is null, or a {@code Boolean}, {@code Byte}, {@code Short}, {@code Integer}, {@code
 * Long}, {@code Float}, {@code Double}, {@code BigDecimal}, {@code String}, {@code byte[]}, {@code
 * LocalDate}, {@code LocalTime}, {@code LocalDateTime}, {@code Instant}, {@code Period} or {@code
 * Duration}; an ARRAY or a STRUCT is a {@code List}.
 */
public final class Row {
  private final Schema schema;
  private final List<?> values;

  Row(Schema schema, List<?> values) {
    this.schema = schema;
    this.values = values;
  }

  /** The names and types of the columns. */
  public Schema schema() {
    return schema;
  }

  /** All values, in order. */
  public List<@Nullable Object> values() {
    return Collections.unmodifiableList(values);
  }

  /** The value at a position, counted from 0. */
  public @Nullable Object get(int position) {
    return values.get(position);
  }

  /** The value of the column with this name, in any letter case. */
  public @Nullable Object get(String name) {
    return get(JavaReader.positionOf(name, schema.fields()));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Row row && Arrays.deepEquals(values.toArray(), row.values.toArray());
  }

  @Override
  public int hashCode() {
    return Arrays.deepHashCode(values.toArray());
  }

  @Override
  public String toString() {
    return Arrays.deepToString(values.toArray());
  }
}
