package io.minisql.type;

import io.minisql.error.SqlError;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A SQL type.
 *
 * @param precision a DECIMAL's digits or a VARCHAR's most characters; 0 where there is no bound
 * @param fields a STRUCT's members, or an ARRAY's one element
 */
public record DataType(TypeKind kind, int precision, int scale, List<Field> fields) {
  public static final int MAX_PRECISION = 38;

  public static final DataType NULL = simple(TypeKind.NULL);
  public static final DataType BOOLEAN = simple(TypeKind.BOOLEAN);
  public static final DataType TINYINT = simple(TypeKind.TINYINT);
  public static final DataType SMALLINT = simple(TypeKind.SMALLINT);
  public static final DataType INTEGER = simple(TypeKind.INTEGER);
  public static final DataType BIGINT = simple(TypeKind.BIGINT);
  public static final DataType REAL = simple(TypeKind.REAL);
  public static final DataType DOUBLE = simple(TypeKind.DOUBLE);
  public static final DataType VARCHAR = simple(TypeKind.VARCHAR);
  public static final DataType BINARY = simple(TypeKind.BINARY);
  public static final DataType DATE = simple(TypeKind.DATE);
  public static final DataType TIME = simple(TypeKind.TIME);
  public static final DataType TIMESTAMP = simple(TypeKind.TIMESTAMP);
  public static final DataType TIMESTAMP_TZ = simple(TypeKind.TIMESTAMP_TZ);
  public static final DataType INTERVAL_YEAR_MONTH = simple(TypeKind.INTERVAL_YEAR_MONTH);
  public static final DataType INTERVAL_DAY_TIME = simple(TypeKind.INTERVAL_DAY_TIME);
  public static final DataType OPAQUE = simple(TypeKind.OPAQUE);

  private static DataType simple(TypeKind kind) {
    return new DataType(kind, 0, 0, List.of());
  }

  public static DataType decimal(int precision, int scale) {
    if (precision < 1 || precision > MAX_PRECISION || scale < 0 || scale > precision) {
      throw SqlError.NUMERIC_OVERFLOW
          .with("DECIMAL", "precision " + precision + " with scale " + scale)
          .hint("A DECIMAL has 1 to " + MAX_PRECISION + " digits, its places included.");
    }
    return new DataType(TypeKind.DECIMAL, precision, scale, List.of());
  }

  public static DataType varchar(int length) {
    return new DataType(TypeKind.VARCHAR, length, 0, List.of());
  }

  public static DataType array(DataType element) {
    return new DataType(TypeKind.ARRAY, 0, 0, List.of(new Field("element", element)));
  }

  public static DataType struct(List<Field> fields) {
    return new DataType(TypeKind.STRUCT, 0, 0, List.copyOf(fields));
  }

  public DataType element() {
    return fields.get(0).type();
  }

  public Carrier carrier() {
    return kind.carrier();
  }

  public boolean is(TypeKind other) {
    return kind == other;
  }

  public boolean isInteger() {
    return switch (kind) {
      case TINYINT, SMALLINT, INTEGER, BIGINT -> true;
      default -> false;
    };
  }

  public boolean isDecimal() {
    return kind == TypeKind.DECIMAL;
  }

  public boolean isFloating() {
    return carrier() == Carrier.DOUBLE;
  }

  public boolean isNumeric() {
    return isInteger() || isDecimal() || isFloating();
  }

  // Written out because a record's own equals and hashCode cost start-up time to link.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof DataType type
        && kind == type.kind
        && precision == type.precision
        && scale == type.scale
        && fields.equals(type.fields);
  }

  @Override
  public int hashCode() {
    return (kind.ordinal() * 31 + precision) * 31 + scale;
  }

  /** The type as SQL spells it. */
  @Override
  public String toString() {
    return switch (kind) {
      case DECIMAL -> "DECIMAL(" + precision + "," + scale + ")";
      case VARCHAR -> precision == 0 ? "VARCHAR" : "VARCHAR(" + precision + ")";
      case TIMESTAMP_TZ -> "TIMESTAMP WITH TIME ZONE";
      case INTERVAL_YEAR_MONTH -> "INTERVAL YEAR TO MONTH";
      case INTERVAL_DAY_TIME -> "INTERVAL DAY TO SECOND";
      case ARRAY -> "ARRAY<" + element() + ">";
      case STRUCT -> "STRUCT<" + new Schema(fields) + ">";
      default -> kind.name();
    };
  }
}
