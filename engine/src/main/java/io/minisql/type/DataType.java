package io.minisql.type;

import io.minisql.error.SqlError;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A SQL type.
 *
 * @param precision a DECIMAL's digits, or a string's most characters or bytes; 0 where there is no
 *     bound. A time keeps here the places that it lacks of six, and an interval a bit for each
 *     field that it lacks, so 0 is the widest type of every kind
 * @param fields a STRUCT's members, an ARRAY's one element, or an ENUM's labels as names
 */
public record DataType(TypeKind kind, int precision, int scale, List<Field> fields, Flavor flavor) {
  public static final int MAX_FRACTION_DIGITS = 6;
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

  public static final DataType CLOB = VARCHAR.as(Flavor.LARGE, 0);
  public static final DataType BLOB = BINARY.as(Flavor.LARGE, 0);
  public static final DataType UUID = VARCHAR.as(Flavor.UUID, 0);
  public static final DataType JSON = VARCHAR.as(Flavor.JSON, 0);

  private static final List<IntervalUnit> MONTH_UNITS =
      List.of(IntervalUnit.values()).subList(0, 2);
  private static final List<IntervalUnit> TIME_UNITS = List.of(IntervalUnit.values()).subList(2, 6);

  public DataType(TypeKind kind, int precision, int scale, List<Field> fields) {
    this(kind, precision, scale, fields, Flavor.PLAIN);
  }

  private DataType as(Flavor newFlavor, int newPrecision) {
    return new DataType(kind, newPrecision, scale, fields, newFlavor);
  }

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

  /** CHAR(n). */
  public static DataType character(int length) {
    return VARCHAR.as(Flavor.FIXED, length);
  }

  public static DataType varbinary(int length) {
    return BINARY.as(Flavor.PLAIN, length);
  }

  /** BINARY(n). */
  public static DataType fixedBinary(int length) {
    return BINARY.as(Flavor.FIXED, length);
  }

  public static DataType map(DataType key, DataType value) {
    return array(struct(List.of(new Field("key", key), new Field("value", value))))
        .as(Flavor.MAP, 0);
  }

  public static DataType enumeration(List<String> labels) {
    Set<String> seen = new HashSet<>();
    List<Field> named = new ArrayList<>();
    for (String label : labels) {
      if (label.isBlank() || !seen.add(label.trim().toUpperCase(Locale.ROOT))) {
        throw SqlError.INVALID_ARGUMENT.with(
            "ENUM", "the label '" + label + "' is empty or repeated");
      }
      named.add(new Field(label.trim(), NULL));
    }
    return new DataType(TypeKind.ENUM, 0, 0, List.copyOf(named));
  }

  /** {@code INTERVAL first TO last}, or one of a single field if they are the same. */
  public static DataType interval(IntervalUnit first, IntervalUnit last) {
    if (first.countsMonths() != last.countsMonths() || first.compareTo(last) > 0) {
      throw SqlError.SYNTAX_ERROR.with("there is no INTERVAL " + first + " TO " + last);
    }
    DataType widest = first.countsMonths() ? INTERVAL_YEAR_MONTH : INTERVAL_DAY_TIME;
    List<IntervalUnit> all = widest.units();
    int present = (2 << all.indexOf(last)) - (1 << all.indexOf(first));
    return widest.as(Flavor.PLAIN, ((1 << all.size()) - 1) & ~present);
  }

  /** This character or binary type with another bound. */
  public DataType withLength(int length) {
    return as(flavor, length);
  }

  /** This TIME or TIMESTAMP with that many places of seconds, or six if that is fewer. */
  public DataType withFractionDigits(int digits) {
    return as(flavor, Math.max(0, MAX_FRACTION_DIGITS - digits));
  }

  public int fractionDigits() {
    return MAX_FRACTION_DIGITS - precision;
  }

  /** An interval's fields. */
  public List<IntervalUnit> units() {
    List<IntervalUnit> all = is(TypeKind.INTERVAL_YEAR_MONTH) ? MONTH_UNITS : TIME_UNITS;
    int first = Integer.numberOfTrailingZeros(~precision);
    return all.subList(first, first + all.size() - Integer.bitCount(precision));
  }

  public IntervalUnit firstUnit() {
    return units().get(0);
  }

  public IntervalUnit lastUnit() {
    return units().get(units().size() - 1);
  }

  /** An ENUM's labels, in order. */
  public List<String> labels() {
    return fields.stream().map(Field::name).toList();
  }

  /** A MAP's keys. */
  public DataType key() {
    return element().fields.get(0).type();
  }

  /** A MAP's values. */
  public DataType value() {
    return element().fields.get(1).type();
  }

  /**
   * The type of this kind with no flavor, length, rounding or qualifier. A DECIMAL stays itself.
   */
  public DataType plain() {
    return isDecimal() ? this : as(Flavor.PLAIN, 0);
  }

  public boolean is(Flavor other) {
    return flavor == other;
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
        && flavor == type.flavor
        && fields.equals(type.fields);
  }

  @Override
  public int hashCode() {
    return (kind.ordinal() * 31 + precision) * 31 + scale;
  }

  /** The type as SQL spells it. */
  @Override
  public String toString() {
    return TypeNames.of(this);
  }
}
