package io.minisql.source.application;

import io.minisql.function.BoundFunction;
import io.minisql.function.Casts;
import io.minisql.type.DataType;
import io.minisql.type.TypeKind;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns Java values of any class into the boxed values of one column, as INSERT would. */
public final class ColumnWriter {
  private final DataType type;
  private final ZoneId zone;
  private final Map<Class<?>, JavaWriter> writers = new HashMap<>();
  private final Map<DataType, BoundFunction> casts = new HashMap<>();

  public ColumnWriter(DataType type, ZoneId zone) {
    this.type = type;
    this.zone = zone;
  }

  public @Nullable Object write(@Nullable Object value) {
    if (value == null) {
      return null;
    }
    if (value instanceof List<?> elements && type.is(TypeKind.ARRAY)) {
      ColumnWriter element = new ColumnWriter(type.element(), zone);
      return elements.stream().map(element::write).toList();
    }
    JavaWriter writer = writers.get(value.getClass());
    if (writer == null) {
      writer = JavaWriter.forValue(value);
      // A decimal's type depends on its digits, also inside a record.
      if (!writer.type().isDecimal() && !writer.type().is(TypeKind.STRUCT)) {
        writers.put(value.getClass(), writer);
      }
    }
    Object boxed = writer.write(value);
    return writer.type().equals(type)
        ? boxed
        : casts
            .computeIfAbsent(writer.type(), from -> Casts.bindAssignment(from, type, zone))
            .invoke(new Object[] {boxed});
  }
}
