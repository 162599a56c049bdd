package io.minisql.function.scalar;

import static io.minisql.function.BoundFunction.Trait.NEVER_FAILS;

import io.minisql.function.BoundFunction;
import io.minisql.function.Call;
import io.minisql.function.Invocation;
import io.minisql.function.Scalar;
import io.minisql.function.SqlType;
import io.minisql.function.TypeRules;
import io.minisql.function.value.Dates;
import io.minisql.type.Bytes;
import io.minisql.type.DataType;
import io.minisql.type.TypeKind;
import java.time.DayOfWeek;
import java.time.Month;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Functions that read one part of a date, a time or an interval. */
public final class DatePartFunctions {
  private static final List<Bytes> DAY_NAMES = names(DayOfWeek.values());
  private static final List<Bytes> MONTH_NAMES = names(Month.values());

  private DatePartFunctions() {}

  private static List<Bytes> names(Enum<?>[] constants) {
    List<Bytes> names = new ArrayList<>();
    for (Enum<?> constant : constants) {
      names.add(
          Bytes.of(
              constant.name().charAt(0) + constant.name().substring(1).toLowerCase(Locale.ROOT)));
    }
    return names;
  }

  @Scalar(
      name = {"extract", "date_part", "datepart"},
      parameters = "unit, datetime",
      doc =
          "`EXTRACT(unit FROM x)`: a part of a date, time or interval. The units run from `millennium` to `nanosecond`, with `iso_year`, `day_of_year`, `day_of_week` (Sunday is 1), `dow` (Sunday is 0), `iso_day_of_week` (Monday is 1) and `epoch` (seconds).",
      example = "EXTRACT(YEAR FROM DATE '2024-02-29') = 2024")
  public static @Nullable BoundFunction extract(Call call) {
    return call.size() != 2
        ? null
        : bind(call, DateField.named(call.name(), call.constantText(0, "the unit")));
  }

  @Scalar(
      name = "year",
      parameters = "datetime",
      doc = "The year.",
      example = "year(DATE '2024-02-29') = 2024")
  public static @Nullable BoundFunction year(Call call) {
    return part(call, DateField.YEAR);
  }

  @Scalar(
      name = "quarter",
      parameters = "datetime",
      doc = "The quarter, from 1 to 4.",
      example = "quarter(DATE '2024-04-01') = 2")
  public static @Nullable BoundFunction quarter(Call call) {
    return part(call, DateField.QUARTER);
  }

  @Scalar(
      name = "month",
      parameters = "datetime",
      doc = "The month, from 1 to 12.",
      example = "month(DATE '2024-02-29') = 2")
  public static @Nullable BoundFunction month(Call call) {
    return part(call, DateField.MONTH);
  }

  @Scalar(
      name = {"week", "iso_week", "weekofyear"},
      parameters = "datetime",
      doc = "The ISO week, from 1 to 53.",
      example = "iso_week(DATE '2021-01-03') = 53")
  public static @Nullable BoundFunction week(Call call) {
    return part(call, DateField.WEEK);
  }

  @Scalar(
      name = "iso_year",
      parameters = "datetime",
      doc = "The year that the ISO week belongs to.",
      example = "iso_year(DATE '2021-01-03') = 2020")
  public static @Nullable BoundFunction isoYear(Call call) {
    return part(call, DateField.ISO_YEAR);
  }

  @Scalar(
      name = {"day", "day_of_month", "dayofmonth"},
      parameters = "datetime",
      doc = "The day of the month.",
      example = "day(DATE '2024-02-29') = 29")
  public static @Nullable BoundFunction day(Call call) {
    return part(call, DateField.DAY);
  }

  @Scalar(
      name = {"day_of_year", "dayofyear"},
      parameters = "datetime",
      doc = "The day of the year, from 1.",
      example = "day_of_year(DATE '2024-02-29') = 60")
  public static @Nullable BoundFunction dayOfYear(Call call) {
    return part(call, DateField.DAY_OF_YEAR);
  }

  @Scalar(
      name = {"day_of_week", "dayofweek"},
      parameters = "datetime",
      doc = "From 1 for Sunday to 7 for Saturday.",
      example = "day_of_week(DATE '2024-02-29') = 5")
  public static @Nullable BoundFunction dayOfWeek(Call call) {
    return part(call, DateField.DAY_OF_WEEK);
  }

  @Scalar(
      name = {"iso_day_of_week", "isodow"},
      parameters = "datetime",
      doc = "From 1 for Monday to 7 for Sunday.",
      example = "iso_day_of_week(DATE '2024-02-29') = 4")
  public static @Nullable BoundFunction isoDayOfWeek(Call call) {
    return part(call, DateField.ISO_DAY_OF_WEEK);
  }

  @Scalar(
      name = "hour",
      parameters = "datetime",
      doc = "The hour, from 0 to 23.",
      example = "hour(TIME '13:45:30') = 13")
  public static @Nullable BoundFunction hour(Call call) {
    return part(call, DateField.HOUR);
  }

  @Scalar(
      name = "minute",
      parameters = "datetime",
      doc = "The minute of the hour.",
      example = "minute(TIME '13:45:30') = 45")
  public static @Nullable BoundFunction minute(Call call) {
    return part(call, DateField.MINUTE);
  }

  @Scalar(
      name = "second",
      parameters = "datetime",
      doc = "The whole seconds of the minute.",
      example = "second(TIME '13:45:30') = 30")
  public static @Nullable BoundFunction second(Call call) {
    return part(call, DateField.SECOND);
  }

  @Scalar(
      name = "dayname",
      traits = NEVER_FAILS,
      doc = "The weekday in English.",
      example = "dayname(DATE '2024-02-29') = 'Thursday'")
  public static Bytes dayName(@SqlType(TypeKind.DATE) long date) {
    return DAY_NAMES.get(Dates.isoDayOfWeek(date) - 1);
  }

  @Scalar(
      name = "monthname",
      traits = NEVER_FAILS,
      doc = "The month in English.",
      example = "monthname(DATE '2024-02-29') = 'February'")
  public static Bytes monthName(@SqlType(TypeKind.DATE) long date) {
    return MONTH_NAMES.get(Dates.month(date) - 1);
  }

  static @Nullable BoundFunction part(Call call, DateField field) {
    return call.size() == 1 ? bind(call, field) : null;
  }

  /** The value is the call's last argument. */
  private static @Nullable BoundFunction bind(Call call, DateField field) {
    DataType type = DateFunctions.temporal(call.type(call.size() - 1));
    if (!DatePart.exists(field, type)) {
      return null;
    }
    boolean epoch = field == DateField.EPOCH;
    Invocation invocation =
        Invocation.on(
            TypeRules.isInterval(type)
                ? IntervalPart.of(field, type)
                : new DatePart(field, type.kind(), call.zone()),
            (epoch ? "epoch" : "apply") + (call.size() == 2 ? "AfterUnit" : ""));
    DataType result =
        epoch
            ? DataType.decimal(19, 6)
            : TypeRules.isInterval(type) ? DataType.BIGINT : DataType.INTEGER;
    Invocation marked =
        epoch || type.is(TypeKind.TIMESTAMP_TZ) ? invocation : invocation.neverFails();
    return call.size() == 2
        ? call.bind(marked, result, call.type(0), type)
        : call.bind(marked, result, type);
  }
}
