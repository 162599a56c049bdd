package io.minisql.conformance.generator;

import java.util.List;

/**
 * The types of generated values. Only {@link #EXTREME} can overflow, and doubles are sums of a few
 * powers of two, so no result depends on the order in which an engine adds.
 */
enum Type {
  INTEGER("INTEGER", "1", "0", "1", "2", "2", "3", "-1", "5"),
  EXTREME(
      "BIGINT",
      "1",
      "0",
      "-129",
      "32768",
      "2147483647",
      "-2147483648",
      "2147483648",
      "9223372036854775807",
      "-9223372036854775807"),
  DECIMAL("DECIMAL(9,2)", "1.00", "0.00", "0.50", "2.00", "2.50", "-1.25", "0.01", "9999.99"),
  DOUBLE("DOUBLE", "'1'", "'0'", "'0.5'", "'2'", "'-1.5'", "'NaN'", "'Infinity'", "'-Infinity'"),
  STRING(
      "VARCHAR",
      "'a'",
      "''",
      "'a'",
      "'A'",
      "'ab'",
      "'ba'",
      "'a '",
      "'a%'",
      "'é'",
      "'1'",
      "'a string of over sixteen bytes'"),
  DATE(
      "DATE",
      "DATE '2024-02-29'",
      "DATE '2024-03-01'",
      "DATE '1970-01-01'",
      "DATE '1969-12-31'",
      "DATE '1600-01-31'",
      "DATE '9000-12-31'"),
  BOOLEAN("BOOLEAN", "TRUE", "FALSE");

  private final String sql;
  private final List<String> values;

  Type(String sql, String... values) {
    this.sql = sql;
    this.values = List.of(values);
  }

  String sql() {
    return sql;
  }

  String simplestLiteral() {
    return spell(values.get(0));
  }

  String literal(Dice dice) {
    return spell(dice.pick(values));
  }

  String nullLiteral() {
    return cast("NULL");
  }

  private String spell(String value) {
    return this == DOUBLE || this == EXTREME ? cast(value) : value;
  }

  private String cast(String value) {
    return "CAST(" + value + " AS " + sql + ")";
  }
}
