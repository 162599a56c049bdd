package io.minisql.jdbc;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Arrays;
import java.util.List;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every getter on every type gives H2's value, or H2's SQLSTATE. */
class ConversionsAgainstH2Test {
  private static final List<String> GETTERS =
      List.of(
          "Boolean",
          "Byte",
          "Short",
          "Int",
          "Long",
          "Float",
          "Double",
          "BigDecimal",
          "String",
          "Bytes",
          "Date",
          "Time",
          "Timestamp",
          "Object");
  private static final List<Class<?>> CLASSES =
      List.of(
          Boolean.class,
          Integer.class,
          Long.class,
          Double.class,
          BigDecimal.class,
          BigInteger.class,
          String.class,
          LocalDate.class,
          LocalTime.class,
          LocalDateTime.class,
          Instant.class);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "NULL",
        "CAST(NULL AS DECIMAL(5,2))",
        "CAST(NULL AS VARCHAR)",
        "TRUE",
        "FALSE",
        "CAST(-128 AS TINYINT)",
        "CAST(300 AS SMALLINT)",
        "0",
        "70000",
        "5000000000",
        "CAST(1.5 AS REAL)",
        "CAST(0.1 AS REAL)",
        "CAST(-2.5 AS DOUBLE)",
        "CAST(1e20 AS DOUBLE)",
        "CAST(-2.500 AS DECIMAL(6,3))",
        "CAST(0.007 AS DECIMAL(6,3))",
        "CAST(123456789012345678901234.5 AS DECIMAL(30,1))",
        "'12'",
        "' 12 '",
        "'1.5'",
        "'true'",
        "'text'",
        "''",
        "'2024-02-29'",
        "'2024-02-29 13:14:15.5'",
        "X'41424344'",
        "DATE '2024-02-29'",
        "DATE '1960-01-01'",
        "TIMESTAMP '2024-02-29 13:14:15.123456'",
        "TIMESTAMP '1969-12-31 23:59:59.5'"
      })
  void gettersAgree(String expression) throws Exception {
    try (Connection minisql = Jdbc.minisql();
        Connection h2 = Jdbc.h2()) {
      ResultSet ours = Jdbc.onFirstRow(minisql, "SELECT " + expression);
      ResultSet theirs = Jdbc.onFirstRow(h2, "SELECT " + expression);
      SoftAssertions softly = new SoftAssertions();
      for (String name : GETTERS) {
        Method getter = ResultSet.class.getMethod("get" + name, int.class);
        softly
            .assertThat(outcome(ours, getter, 1))
            .as("get%s of %s", name, expression)
            .isEqualTo(outcome(theirs, getter, 1));
      }
      Method getObject = ResultSet.class.getMethod("getObject", int.class, Class.class);
      for (Class<?> type : CLASSES) {
        softly
            .assertThat(outcome(ours, getObject, 1, type))
            .as("%s of %s", type, expression)
            .isEqualTo(outcome(theirs, getObject, 1, type));
      }
      softly
          .assertThat(ours.getMetaData().getColumnType(1))
          .isEqualTo(theirs.getMetaData().getColumnType(1));
      softly
          .assertThat(ours.getMetaData().getColumnClassName(1))
          .isEqualTo(theirs.getMetaData().getColumnClassName(1));
      softly.assertAll();
    }
  }

  private static String outcome(ResultSet result, Method getter, Object... arguments)
      throws Exception {
    try {
      Object value = getter.invoke(result, arguments);
      String text =
          value instanceof java.util.Date date
              ? date + "@" + date.getTime()
              : Arrays.deepToString(new Object[] {value});
      return text
          + (value == null ? "" : value.getClass().getSimpleName())
          + (result.wasNull() ? ", was null" : "");
    } catch (InvocationTargetException failure) {
      // H2 has a second state for an overflow, which also names the column.
      return ((SQLException) failure.getCause()).getSQLState().replace("22004", "22003");
    }
  }
}
