package io.minisql.source.application;

import io.minisql.error.SqlError;
import io.minisql.function.JavaCalls;
import io.minisql.function.value.DecimalRange;
import io.minisql.type.DataType;
import io.minisql.type.Field;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns the objects of one Java type into boxed SQL values. */
public record JavaWriter(DataType type, UnaryOperator<Object> conversion) {
  public @Nullable Object write(@Nullable Object value) {
    return value == null ? null : conversion.apply(value);
  }

  /** The writer of one value that has no members. */
  public static JavaWriter forValue(Object value) {
    Class<?> java =
        value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass();
    return of(java, () -> Stream.of(value), List.of());
  }

  /** The writer of a record class, whose type is a STRUCT. Any known rows size its decimals. */
  static JavaWriter forRecords(Class<? extends Record> java, List<?> knownRows) {
    return of(java, knownRows::stream, List.of());
  }

  private static JavaWriter of(Type java, Supplier<Stream<?>> known, List<Class<?>> enclosing) {
    if (java instanceof ParameterizedType generic && generic.getRawType() == List.class) {
      Supplier<Stream<?>> elements =
          () -> present(known).flatMap(list -> ((List<?>) list).stream());
      return ofList(of(generic.getActualTypeArguments()[0], elements, enclosing));
    }
    if (java instanceof Class<?> plain && plain.isRecord() && !enclosing.contains(plain)) {
      return ofRecord(plain, known, Stream.concat(enclosing.stream(), Stream.of(plain)).toList());
    }
    ScalarClass<?> scalar = java instanceof Class<?> plain ? ScalarClass.of(plain) : null;
    if (scalar == null) {
      String where =
          enclosing.isEmpty() ? "" : " in " + enclosing.get(enclosing.size() - 1).getSimpleName();
      throw SqlError.TYPE_MISMATCH.with(java.getTypeName() + where + " has no SQL type");
    }
    return scalar.type().isDecimal()
        ? ofDecimal(scalar, digitsOf(present(known).map(scalar::box), scalar.type()))
        : new JavaWriter(scalar.type(), scalar::box);
  }

  private static Stream<?> present(Supplier<Stream<?>> values) {
    return values.get().filter(Objects::nonNull);
  }

  private static JavaWriter ofList(JavaWriter element) {
    return new JavaWriter(
        DataType.array(element.type),
        list -> ((List<?>) list).stream().map(element::write).toList());
  }

  private static JavaWriter ofRecord(
      Class<?> java, Supplier<Stream<?>> known, List<Class<?>> enclosing) {
    List<Field> fields = new ArrayList<>();
    List<Function<Object, @Nullable Object>> members = new ArrayList<>();
    for (RecordComponent component : java.getRecordComponents()) {
      Method accessor = component.getAccessor();
      accessor.setAccessible(true);
      Decimal declared = component.getAnnotation(Decimal.class);
      JavaWriter member =
          declared != null && component.getType() == BigDecimal.class
              ? ofDecimal(
                  Objects.requireNonNull(ScalarClass.of(BigDecimal.class)),
                  DataType.decimal(declared.precision(), declared.scale()))
              : of(
                  component.getGenericType(),
                  () -> present(known).map(row -> get(accessor, row)),
                  enclosing);
      fields.add(new Field(component.getName(), member.type, !component.getType().isPrimitive()));
      members.add(row -> member.write(get(accessor, row)));
    }
    return new JavaWriter(
        DataType.struct(fields),
        row -> {
          List<@Nullable Object> values = new ArrayList<>(members.size());
          members.forEach(member -> values.add(member.apply(row)));
          return values;
        });
  }

  private static JavaWriter ofDecimal(ScalarClass<?> scalar, DataType type) {
    DecimalRange range = new DecimalRange(type);
    return new JavaWriter(type, value -> range.fit((BigDecimal) scalar.box(value)));
  }

  /** The least DECIMAL that holds all the numbers exactly. */
  private static DataType digitsOf(Stream<?> numbers, DataType ifNone) {
    int whole = -1;
    int scale = 0;
    for (Iterator<?> each = numbers.iterator(); each.hasNext(); ) {
      BigDecimal number = (BigDecimal) each.next();
      whole = Math.max(whole, Math.max(0, number.precision() - number.scale()));
      scale = Math.max(scale, number.scale());
    }
    return whole < 0 ? ifNone : DataType.decimal(Math.max(1, whole + scale), scale);
  }

  private static @Nullable Object get(Method accessor, Object row) {
    try {
      return accessor.invoke(row);
    } catch (ReflectiveOperationException e) {
      throw JavaCalls.failure(accessor.getName(), Objects.requireNonNullElse(e.getCause(), e));
    }
  }
}
