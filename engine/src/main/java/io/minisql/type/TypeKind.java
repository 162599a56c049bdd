package io.minisql.type;

/** The SQL types without their parameters. Each comment gives the boxed form of a value. */
public enum TypeKind {
  /** The type of a bare NULL. */
  NULL(Carrier.LONG),
  /** {@code Boolean}. */
  BOOLEAN(Carrier.LONG),
  /** {@code Long}, as for every integer. */
  TINYINT(Carrier.LONG),
  SMALLINT(Carrier.LONG),
  INTEGER(Carrier.LONG),
  BIGINT(Carrier.LONG),
  /** {@code Double} that a float holds exactly. */
  REAL(Carrier.DOUBLE),
  /** {@code Double}. */
  DOUBLE(Carrier.DOUBLE),
  /**
   * {@code BigDecimal} at the type's scale. Whatever the precision, a vector holds unscaled longs
   * when all its values fit, and {@code BigDecimal} objects otherwise.
   */
  DECIMAL(Carrier.LONG),
  /** {@link Bytes} in UTF-8. CHAR, CLOB, UUID and JSON are its other flavors. */
  VARCHAR(Carrier.BYTES),
  /** {@link Bytes}. */
  BINARY(Carrier.BYTES),
  /** {@code Long} days since 1970-01-01. */
  DATE(Carrier.LONG),
  /** {@code Long} microseconds since midnight. */
  TIME(Carrier.LONG),
  /** {@code Long} microseconds since 1970-01-01 00:00 on a wall clock. */
  TIMESTAMP(Carrier.LONG),
  /** {@code Long} microseconds since the epoch. */
  TIMESTAMP_TZ(Carrier.LONG),
  /** {@code Long} months. */
  INTERVAL_YEAR_MONTH(Carrier.LONG),
  /** {@code Long} microseconds. */
  INTERVAL_DAY_TIME(Carrier.LONG),
  /** {@code Long} position of the label, from 1. */
  ENUM(Carrier.LONG),
  /** {@code List} of boxed elements. A MAP is one too: see {@link Flavor}. */
  ARRAY(Carrier.OBJECT),
  /** {@code List} of boxed fields. */
  STRUCT(Carrier.OBJECT),
  /** Any object: an aggregate's partial state, which users never see. */
  OPAQUE(Carrier.OBJECT);

  private final Carrier carrier;

  TypeKind(Carrier carrier) {
    this.carrier = carrier;
  }

  public Carrier carrier() {
    return carrier;
  }
}
