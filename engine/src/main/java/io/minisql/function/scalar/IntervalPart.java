package io.minisql.function.scalar;

import io.minisql.function.value.Dates;
import io.minisql.type.Bytes;
import io.minisql.type.DataType;
import io.minisql.type.IntervalUnit;
import io.minisql.type.TypeKind;
import java.math.BigDecimal;

/**
 * Reads one field of an interval, as {@code amount % span / size * factor}. The first field has no
 * span, and one that the type lacks has a factor of 0.
 */
public record IntervalPart(long span, long size, long factor) {
  /** A month of 30 days and a year of 365.25, as in H2 and PostgreSQL. */
  private static final long SECONDS_PER_MONTH = 30 * 86_400;

  private static final long SECONDS_PER_YEAR = 31_557_600;

  static IntervalPart of(DateField field, DataType type) {
    boolean months = type.is(TypeKind.INTERVAL_YEAR_MONTH);
    if (field == DateField.EPOCH) {
      return new IntervalPart(months ? 12 : 0, 1, 1);
    }
    if (field.compareTo(DateField.SECOND) > 0) {
      return new IntervalPart(
          Dates.MICROS_PER_SECOND,
          field == DateField.MILLISECOND ? 1000 : 1,
          months ? 0 : field == DateField.NANOSECOND ? 1000 : 1);
    }
    IntervalUnit unit = IntervalUnit.valueOf(field.name());
    int position = type.units().indexOf(unit);
    return new IntervalPart(
        position > 0 ? type.units().get(position - 1).size() : 0,
        unit.size(),
        position < 0 ? 0 : 1);
  }

  public long apply(long amount) {
    return (span == 0 ? amount : amount % span) / size * factor;
  }

  public long applyAfterUnit(Bytes unit, long amount) {
    return apply(amount);
  }

  public BigDecimal epochAfterUnit(Bytes unit, long amount) {
    return epoch(amount);
  }

  public BigDecimal epoch(long amount) {
    if (span == 0) {
      return BigDecimal.valueOf(amount, 6);
    }
    long seconds = Dates.scale(amount / span, SECONDS_PER_YEAR) + amount % span * SECONDS_PER_MONTH;
    return BigDecimal.valueOf(Dates.scale(seconds, Dates.MICROS_PER_SECOND), 6);
  }
}
