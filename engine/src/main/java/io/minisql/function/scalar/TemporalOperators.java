package io.minisql.function.scalar;

import io.minisql.error.SqlError;
import io.minisql.function.BoundFunction;
import io.minisql.function.Call;
import io.minisql.function.Invocation;
import io.minisql.function.TypeRules;
import io.minisql.function.value.Dates;
import io.minisql.function.value.FloatingArithmetic;
import io.minisql.function.value.IntegerRange;
import io.minisql.function.value.Intervals;
import io.minisql.type.DataType;
import io.minisql.type.IntervalUnit;
import io.minisql.type.TypeKind;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.ZoneId;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The arithmetic operators on dates, times and intervals. */
public final class TemporalOperators {
  private TemporalOperators() {}

  static @Nullable BoundFunction bind(Call call) {
    DataType left = operand(call, 0);
    DataType right = operand(call, 1);
    boolean scales = call.name().equals("*") || call.name().equals("/");
    if (scales) {
      return scaling(call, left, right);
    }
    boolean subtracts = call.name().equals("-");
    if (!subtracts && !call.name().equals("+")) {
      return null;
    }
    if (TypeRules.isInterval(left) && left.kind() == right.kind()) {
      DataType result = Objects.requireNonNull(TypeRules.commonType(left, right));
      return call.bind(
          Operators.invocation(result, Operators.methodName(call.name())), result, left, right);
    }
    if (subtracts && isPoint(left) && isPoint(right)) {
      return difference(call, TypeRules.commonType(left, right));
    }
    boolean pointFirst = TypeRules.hasDate(left) || (isPoint(left) && !TypeRules.hasDate(right));
    if (pointFirst) {
      return shift(call, left, right, true);
    }
    return !subtracts && isPoint(right) ? shift(call, right, left, false) : null;
  }

  private static DataType operand(Call call, int index) {
    DataType own = call.type(index);
    DataType other = call.type(1 - index);
    if (!own.is(TypeKind.NULL) && !own.is(TypeKind.VARCHAR)) {
      return isPoint(own) ? own.plain() : own;
    }
    if (call.name().equals("*") || call.name().equals("/")) {
      return DataType.DOUBLE;
    }
    if (isPoint(other)) {
      return call.name().equals("-") ? other.plain() : DataType.INTERVAL_DAY_TIME;
    }
    return own.is(TypeKind.NULL) ? other : DataType.TIMESTAMP;
  }

  private static boolean isPoint(DataType type) {
    return TypeRules.hasDate(type) || type.is(TypeKind.TIME);
  }

  private static @Nullable BoundFunction scaling(Call call, DataType left, DataType right) {
    boolean intervalFirst = TypeRules.isInterval(left);
    if (intervalFirst && left.kind() == right.kind() && call.name().equals("/")) {
      return call.bind(
          Invocation.on(new FloatingArithmetic(false), "ratio"), DataType.DOUBLE, left, right);
    }
    DataType interval = intervalFirst ? left : right;
    DataType factor = intervalFirst ? right : left;
    if (!TypeRules.isInterval(interval)
        || !factor.isNumeric()
        || (!intervalFirst && call.name().equals("/"))) {
      return null;
    }
    String method = Operators.methodName(call.name());
    DataType number = factor.isInteger() ? DataType.BIGINT : DataType.DOUBLE;
    Invocation invocation =
        factor.isInteger() && method.equals("multiply")
            ? Operators.invocation(interval, method)
            : factor.isInteger()
                ? Invocation.on(new Scaling(IntegerRange.of(interval)), "divideWhole")
                : Invocation.on(
                    new Scaling(IntegerRange.of(interval)),
                    intervalFirst ? method : "multiplyReversed");
    return intervalFirst
        ? call.bind(invocation, interval, interval, number)
        : call.bind(invocation, interval, number, interval);
  }

  private static @Nullable BoundFunction difference(Call call, @Nullable DataType type) {
    if (type == null) {
      return null;
    }
    String method = type.is(TypeKind.DATE) ? "betweenDates" : "between";
    DataType result =
        DataType.interval(
            type.is(TypeKind.TIME) ? IntervalUnit.HOUR : IntervalUnit.DAY,
            type.is(TypeKind.DATE) ? IntervalUnit.DAY : IntervalUnit.SECOND);
    return call.bind(Invocation.of(TemporalOperators.class, method), result, type, type);
  }

  public static long between(long later, long earlier) {
    return Dates.addMicros(later, Dates.scale(earlier, -1));
  }

  public static long betweenDates(long later, long earlier) {
    return Dates.startOfDay(later - earlier);
  }

  private static @Nullable BoundFunction shift(
      Call call, DataType point, DataType amount, boolean pointFirst) {
    DataType result =
        amount.is(TypeKind.TIME) && point.is(TypeKind.DATE) ? DataType.TIMESTAMP : point;
    DateUnit unit;
    if (amount.is(TypeKind.INTERVAL_DAY_TIME)
        || (amount.is(TypeKind.TIME) && TypeRules.hasDate(point))) {
      unit = DateUnit.MICROSECOND;
    } else if (TypeRules.hasDate(point) && amount.is(TypeKind.INTERVAL_YEAR_MONTH)) {
      unit = DateUnit.MONTH;
    } else if (TypeRules.hasDate(point) && amount.isInteger()) {
      unit = DateUnit.DAY;
    } else if (TypeRules.hasDate(point) && amount.isNumeric()) {
      Shift days =
          new Shift(
              DateUnit.MICROSECOND, point.kind(), call.name().equals("-") ? -1 : 1, call.zone());
      return pointFirst
          ? call.bind(Invocation.on(days, "byDays"), point, point, DataType.DOUBLE)
          : call.bind(Invocation.on(days, "byDaysReversed"), point, DataType.DOUBLE, point);
    } else {
      return null;
    }
    Shift shift = new Shift(unit, result.kind(), call.name().equals("-") ? -1 : 1, call.zone());
    return pointFirst
        ? call.bind(Invocation.on(shift, "apply"), result, result, amount)
        : call.bind(Invocation.on(shift, "applyReversed"), result, amount, result);
  }

  /** Moves a date or time by a count of units. */
  public record Shift(DateUnit unit, TypeKind kind, int sign, ZoneId zone) {
    public long apply(long point, long count) {
      long moved = unit.shift(kind, zone, point, Dates.scale(count, sign));
      if (kind == TypeKind.TIME && moved != Dates.timeOf(moved)) {
        throw SqlError.NUMERIC_OVERFLOW.with(DataType.TIME, "the result lies in another day");
      }
      return moved;
    }

    public long byDays(long point, double days) {
      return apply(point, IntegerRange.of(DataType.BIGINT).fromDouble(days * Dates.MICROS_PER_DAY));
    }

    public long byDaysReversed(double days, long point) {
      return byDays(point, days);
    }

    public long applyReversed(long count, long point) {
      return apply(point, count);
    }
  }

  /** Multiplies and divides an interval by a fraction, dropping what is less than its unit. */
  public record Scaling(IntegerRange range) {
    public long multiply(long interval, double factor) {
      return whole(BigDecimal.valueOf(interval).multiply(exact(factor)));
    }

    public long multiplyReversed(double factor, long interval) {
      return multiply(interval, factor);
    }

    public long divide(long interval, double divisor) {
      if (divisor == 0) {
        throw SqlError.DIVISION_BY_ZERO.with();
      }
      return whole(BigDecimal.valueOf(interval).divideToIntegralValue(exact(divisor)));
    }

    public long divideWhole(long interval, long divisor) {
      return new Intervals(range.type()).fit(range.divide(interval, divisor));
    }

    private BigDecimal exact(double factor) {
      if (!Double.isFinite(factor)) {
        throw SqlError.NUMERIC_OVERFLOW.with(range.type(), factor);
      }
      return BigDecimal.valueOf(factor);
    }

    private long whole(BigDecimal amount) {
      return new Intervals(range.type())
          .fit(range.fromDecimal(amount.setScale(0, RoundingMode.DOWN)));
    }
  }
}
