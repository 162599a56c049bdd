package io.minisql.type;

import java.util.stream.Collectors;

/** Spells types as SQL does. */
public final class TypeNames {
  private TypeNames() {}

  /** The name without its length, precision or members. */
  public static String bare(DataType type) {
    boolean text = type.is(TypeKind.VARCHAR);
    return switch (type.flavor()) {
      case FIXED -> text ? "CHAR" : "BINARY";
      case LARGE -> text ? "CLOB" : "BLOB";
      case UUID, JSON, MAP -> type.flavor().name();
      case PLAIN ->
          switch (type.kind()) {
            case BINARY -> "VARBINARY";
            case TIMESTAMP_TZ -> "TIMESTAMP WITH TIME ZONE";
            case INTERVAL_YEAR_MONTH, INTERVAL_DAY_TIME -> "INTERVAL " + qualifier(type);
            default -> type.kind().name();
          };
    };
  }

  /** An interval's fields, such as {@code DAY TO HOUR}. */
  public static String qualifier(DataType interval) {
    IntervalUnit first = interval.firstUnit();
    return first == interval.lastUnit() ? first.name() : first + " TO " + interval.lastUnit();
  }

  static String of(DataType type) {
    String name = bare(type);
    return switch (type.kind()) {
      case DECIMAL -> name + "(" + type.precision() + "," + type.scale() + ")";
      case VARCHAR, BINARY -> type.precision() == 0 ? name : name + "(" + type.precision() + ")";
      // By the standard, a bare TIME has no places and a bare TIMESTAMP has six.
      case TIME -> type.fractionDigits() == 0 ? name : name + "(" + type.fractionDigits() + ")";
      case TIMESTAMP, TIMESTAMP_TZ ->
          type.precision() == 0
              ? name
              : name.replace("TIMESTAMP", "TIMESTAMP(" + type.fractionDigits() + ")");
      case ENUM ->
          type.labels().stream()
              .map(label -> "'" + label.replace("'", "''") + "'")
              .collect(Collectors.joining(", ", "ENUM(", ")"));
      case ARRAY ->
          name
              + "<"
              + (type.is(Flavor.MAP) ? type.key() + ", " + type.value() : type.element())
              + ">";
      case STRUCT -> name + "<" + new Schema(type.fields()) + ">";
      default -> name;
    };
  }
}
