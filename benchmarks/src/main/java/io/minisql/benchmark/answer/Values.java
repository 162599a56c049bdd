package io.minisql.benchmark.answer;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.Array;
import java.sql.Blob;
import java.sql.Date;
import java.sql.SQLException;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Cell values in a form that does not depend on which driver returned them. */
public final class Values {
  private static final double RELATIVE_TOLERANCE = 1e-9;

  /** minisql gives a quotient at least this scale. Engines round quotients at different places. */
  private static final int QUOTIENT_SCALE = 12;

  private Values() {}

  /** Exact numbers become {@code BigDecimal}, approximate ones {@code Double}, most else text. */
  static @Nullable Object normalize(@Nullable Object value) throws SQLException {
    if (value == null || value instanceof BigDecimal || value instanceof Boolean) {
      return value;
    } else if (value instanceof Double || value instanceof Float) {
      return ((Number) value).doubleValue();
    } else if (value instanceof BigInteger integer) {
      return new BigDecimal(integer);
    } else if (value instanceof Number integer) {
      return BigDecimal.valueOf(integer.longValue());
    } else if (value instanceof Date date) {
      return date.toLocalDate().toString();
    } else if (value instanceof Time time) {
      return time.toLocalTime().toString();
    } else if (value instanceof Timestamp timestamp) {
      return timestamp.toLocalDateTime().toString();
    } else if (value instanceof OffsetDateTime timestamp) {
      return timestamp.toInstant().toString();
    } else if (value instanceof byte[] bytes) {
      return HexFormat.of().formatHex(bytes);
    } else if (value instanceof Blob blob) {
      return normalize(blob.getBytes(1, (int) blob.length()));
    } else if (value instanceof Array array) {
      List<@Nullable Object> elements = new ArrayList<>();
      for (Object element : (Object[]) array.getArray()) {
        elements.add(normalize(element));
      }
      return elements;
    }
    return value.toString();
  }

  /** Whether two normalized values agree: doubles and quotients nearly, all else exactly. */
  static boolean agree(@Nullable Object left, @Nullable Object right) {
    if (left instanceof Number first && right instanceof Number second) {
      return first instanceof BigDecimal exactFirst
              && second instanceof BigDecimal exactSecond
              && Math.max(exactFirst.scale(), exactSecond.scale()) < QUOTIENT_SCALE
          ? exactFirst.compareTo(exactSecond) == 0
          : close(first.doubleValue(), second.doubleValue());
    }
    if (left instanceof List<?> first && right instanceof List<?> second) {
      if (first.size() != second.size()) {
        return false;
      }
      for (int i = 0; i < first.size(); i++) {
        if (!agree(first.get(i), second.get(i))) {
          return false;
        }
      }
      return true;
    }
    return Objects.equals(left, right);
  }

  /** Whether two doubles agree to nine digits. NaN agrees with NaN. */
  public static boolean close(double left, double right) {
    if (!Double.isFinite(left) || !Double.isFinite(right)) {
      return Double.compare(left, right) == 0;
    }
    return Math.abs(left - right) <= RELATIVE_TOLERANCE * Math.max(Math.abs(left), Math.abs(right));
  }
}
