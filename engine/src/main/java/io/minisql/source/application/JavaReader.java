package io.minisql.source.application;

import io.minisql.error.SqlError;
import io.minisql.function.BoundFunction;
import io.minisql.function.Casts;
import io.minisql.function.JavaCalls;
import io.minisql.type.DataType;
import io.minisql.type.Field;
import io.minisql.type.TypeKind;
import java.lang.reflect.Constructor;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.math.BigInteger;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns the boxed values of one SQL type into Java objects. */
public record JavaReader(UnaryOperator<Object> conversion) {
  public @Nullable Object read(@Nullable Object boxed) {
    return boxed == null ? null : conversion.apply(boxed);
  }

  /** Gives each type's usual class, and a {@code List} for an ARRAY or a STRUCT. */
  public static JavaReader of(DataType type) {
    if (type.is(TypeKind.ARRAY)) {
      return ofList(of(type.element()));
    }
    if (type.is(TypeKind.STRUCT)) {
      List<JavaReader> members = type.fields().stream().map(field -> of(field.type())).toList();
      return new JavaReader(
          row ->
              IntStream.range(0, members.size())
                  .mapToObj(i -> members.get(i).read(((List<?>) row).get(i)))
                  .toList());
    }
    ScalarClass<?> scalar = ScalarClass.of(type);
    return new JavaReader(scalar == null ? value -> value : scalar.unboxing()::apply);
  }

  /** Makes records of rows. Each component takes the column of its name. */
  public static JavaReader ofRecord(List<Field> columns, Class<?> java) {
    RecordComponent[] components = java.getRecordComponents();
    int[] positions = new int[components.length];
    List<JavaReader> members = new ArrayList<>();
    for (int i = 0; i < components.length; i++) {
      positions[i] = positionOf(components[i].getName(), columns);
      members.add(of(columns.get(positions[i]), components[i].getGenericType()));
    }
    Constructor<?> constructor = canonicalConstructor(java);
    return new JavaReader(
        row -> {
          @Nullable Object[] arguments = new Object[components.length];
          for (int i = 0; i < arguments.length; i++) {
            arguments[i] = members.get(i).read(((List<?>) row).get(positions[i]));
            if (arguments[i] == null && components[i].getType().isPrimitive()) {
              throw SqlError.NULL_INTO_PRIMITIVE.with(
                  columns.get(positions[i]).name(), components[i].getType());
            }
          }
          return construct(constructor, arguments);
        });
  }

  private static JavaReader of(Field column, Type java) {
    DataType type = column.type();
    if (java == Object.class || type.is(TypeKind.NULL)) {
      return of(type);
    }
    if (java instanceof ParameterizedType generic
        && generic.getRawType() == List.class
        && type.is(TypeKind.ARRAY)) {
      return ofList(
          of(new Field(column.name(), type.element()), generic.getActualTypeArguments()[0]));
    }
    if (java instanceof Class<?> plain && plain.isRecord() && type.is(TypeKind.STRUCT)) {
      return ofRecord(type.fields(), plain);
    }
    ScalarClass<?> scalar = java instanceof Class<?> plain ? ScalarClass.of(plain) : null;
    if (scalar == null || !converts(type, scalar)) {
      throw SqlError.TYPE_MISMATCH
          .with(
              "Column \""
                  + column.name()
                  + "\" is "
                  + type
                  + ", which cannot be read as "
                  + java.getTypeName())
          .hint("Cast it in the query.");
    }
    if (type.is(scalar.type().kind())) {
      return new JavaReader(scalar.unboxing()::apply);
    }
    // Only numbers are cast, so the zone does not matter.
    DataType target =
        scalar.type().isDecimal() ? DataType.decimal(DataType.MAX_PRECISION, 0) : scalar.type();
    BoundFunction cast = Casts.bind(type, target, ZoneOffset.UTC);
    return new JavaReader(
        value -> scalar.unboxing().apply(Objects.requireNonNull(cast.invoke(value))));
  }

  /** A whole number goes into any number that holds it, and a fraction is never cut off. */
  private static boolean converts(DataType type, ScalarClass<?> scalar) {
    boolean whole = type.isInteger() || (type.isDecimal() && type.scale() == 0);
    if (scalar.type().isInteger() || scalar.java() == BigInteger.class) {
      return whole;
    }
    return type.is(scalar.type().kind())
        || (scalar.type().isFloating() && type.isNumeric())
        || (scalar.type().isDecimal() && whole);
  }

  private static JavaReader ofList(JavaReader element) {
    return new JavaReader(list -> ((List<?>) list).stream().map(element::read).toList());
  }

  /** The column of that name in any case; failing that, with its underscores ignored too. */
  public static int positionOf(String name, List<Field> columns) {
    List<String> names = columns.stream().map(Field::name).toList();
    List<UnaryOperator<String>> spellings = List.of(text -> text, text -> text.replace("_", ""));
    for (UnaryOperator<String> spelling : spellings) {
      int[] found =
          IntStream.range(0, names.size())
              .filter(i -> spelling.apply(names.get(i)).equalsIgnoreCase(spelling.apply(name)))
              .toArray();
      if (found.length > 1) {
        throw SqlError.AMBIGUOUS_COLUMN.with(
            name, "column " + (found[0] + 1) + " or column " + (found[1] + 1));
      }
      if (found.length == 1) {
        return found[0];
      }
    }
    throw SqlError.UNKNOWN_COLUMN.with(name).suggesting(name, names);
  }

  private static Constructor<?> canonicalConstructor(Class<?> java) {
    try {
      Constructor<?> constructor =
          java.getDeclaredConstructor(
              Stream.of(java.getRecordComponents())
                  .map(RecordComponent::getType)
                  .toArray(Class<?>[]::new));
      constructor.setAccessible(true);
      return constructor;
    } catch (NoSuchMethodException e) {
      throw new IllegalStateException("Every record has a canonical constructor", e);
    }
  }

  private static Object construct(Constructor<?> constructor, @Nullable Object[] arguments) {
    try {
      return constructor.newInstance(arguments);
    } catch (ReflectiveOperationException e) {
      throw JavaCalls.failure(constructor.getName(), Objects.requireNonNullElse(e.getCause(), e));
    }
  }
}
