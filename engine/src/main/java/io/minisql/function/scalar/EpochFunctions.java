package io.minisql.function.scalar;

import static io.minisql.function.BoundFunction.Trait.NEVER_FAILS;

import io.minisql.function.BoundFunction;
import io.minisql.function.Call;
import io.minisql.function.Invocation;
import io.minisql.function.Scalar;
import io.minisql.function.SqlType;
import io.minisql.function.value.Dates;
import io.minisql.function.value.IntegerRange;
import io.minisql.type.Bytes;
import io.minisql.type.DataType;
import io.minisql.type.TypeKind;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** Times as counts since 1970, and times in other zones. */
public final class EpochFunctions {
  private EpochFunctions() {}

  @Scalar(
      name = {"unix_timestamp", "unix_seconds", "to_unix_timestamp"},
      traits = NEVER_FAILS,
      doc = "Whole seconds since 1970 UTC, of a time or of text in a pattern.",
      example = "unix_timestamp(TIMESTAMP WITH TIME ZONE '1970-01-01 00:01:00+00') = 60")
  public static long seconds(@SqlType(TypeKind.TIMESTAMP_TZ) long instant) {
    return Math.floorDiv(instant, Dates.MICROS_PER_SECOND);
  }

  @Scalar(name = {"unix_timestamp", "to_unix_timestamp"})
  public static long seconds(ZoneId zone, Bytes text, DatePattern pattern) {
    return seconds(Dates.toInstant(zone, pattern.parse(text, zone, false)));
  }

  @Scalar(
      name = "unix_millis",
      traits = NEVER_FAILS,
      doc = "Milliseconds since 1970 UTC.",
      example = "unix_millis(timestamp_seconds(2)) = 2000")
  public static long millis(@SqlType(TypeKind.TIMESTAMP_TZ) long instant) {
    return Math.floorDiv(instant, 1000);
  }

  @Scalar(
      name = "unix_micros",
      traits = NEVER_FAILS,
      doc = "Microseconds since 1970 UTC.",
      example = "unix_micros(timestamp_millis(2)) = 2000")
  public static long micros(@SqlType(TypeKind.TIMESTAMP_TZ) long instant) {
    return instant;
  }

  @Scalar(
      name = "unix_date",
      doc = "Days since 1970.",
      example = "unix_date(DATE '1970-01-03') = 2")
  public static int days(@SqlType(TypeKind.DATE) long date) {
    return (int) Dates.checked(date);
  }

  @Scalar(
      name = "date_from_unix_date",
      doc = "The date that many days after the start of 1970.",
      example = "date_from_unix_date(2) = DATE '1970-01-03'")
  @SqlType(TypeKind.DATE)
  public static long fromDays(long days) {
    return Dates.checked(days);
  }

  @Scalar(
      name = "timestamp_seconds",
      doc = "The instant that many seconds after 1970 UTC.",
      example = "timestamp_seconds(1.5) = timestamp_millis(1500)")
  @SqlType(TypeKind.TIMESTAMP_TZ)
  public static long fromSeconds(double seconds) {
    double whole = Math.floor(seconds);
    return Dates.addMicros(
        Dates.scale(IntegerRange.of(DataType.BIGINT).fromDouble(whole), Dates.MICROS_PER_SECOND),
        Math.round((seconds - whole) * Dates.MICROS_PER_SECOND));
  }

  @Scalar(
      name = "timestamp_millis",
      doc = "The instant that many milliseconds after 1970 UTC.",
      example = "timestamp_millis(1) = timestamp_micros(1000)")
  @SqlType(TypeKind.TIMESTAMP_TZ)
  public static long fromMillis(long millis) {
    return Dates.scale(millis, 1000);
  }

  @Scalar(
      name = "timestamp_micros",
      traits = NEVER_FAILS,
      doc = "The instant that many microseconds after 1970 UTC.",
      example = "unix_micros(timestamp_micros(7)) = 7")
  @SqlType(TypeKind.TIMESTAMP_TZ)
  public static long fromMicros(long micros) {
    return micros;
  }

  @Scalar(
      name = "epoch",
      parameters = "datetime",
      doc = "`EXTRACT(EPOCH FROM x)`: seconds since 1970, where a time with no zone counts as UTC.",
      example = "epoch(TIMESTAMP '1970-01-01 00:01:00') = 60")
  public static @Nullable BoundFunction epoch(Call call) {
    return DatePartFunctions.part(call, DateField.EPOCH);
  }

  @Scalar(
      name = "epoch_ms",
      parameters = "datetime | integer",
      doc = "`epoch` in whole milliseconds, or the TIMESTAMP of such a number.",
      example = "epoch_ms(epoch_ms(1500)) = 1500")
  public static @Nullable BoundFunction epochMillis(Call call) {
    if (call.size() != 1) {
      return null;
    }
    return call.type(0).isInteger()
        ? call.bind(
            Invocation.of(EpochFunctions.class, "fromMillis"), DataType.TIMESTAMP, DataType.BIGINT)
        : call.bind(
            Invocation.of(EpochFunctions.class, "millis"),
            DataType.BIGINT,
            call.type(0).is(TypeKind.TIMESTAMP_TZ) ? DataType.TIMESTAMP_TZ : DataType.TIMESTAMP);
  }

  @Scalar(
      name = "at_time_zone",
      doc = "`x AT TIME ZONE zone`: what that zone's clocks show at the instant.",
      example =
          "TIMESTAMP WITH TIME ZONE '2024-01-01 12:00:00+00' AT TIME ZONE 'Asia/Tokyo' = TIMESTAMP '2024-01-01 21:00:00'")
  @SqlType(TypeKind.TIMESTAMP)
  public static long atTimeZone(@SqlType(TypeKind.TIMESTAMP_TZ) long instant, Zone zone) {
    return Dates.toWallClock(zone.id(), instant);
  }

  @Scalar(
      name = "convert_timezone",
      doc = "A time on the first zone's clocks, as the second's show it.",
      example =
          "convert_timezone('UTC', '+02:00', TIMESTAMP '2024-01-01 12:00:00') = TIMESTAMP '2024-01-01 14:00:00'")
  @SqlType(TypeKind.TIMESTAMP)
  public static long convert(Zone from, Zone to, @SqlType(TypeKind.TIMESTAMP) long timestamp) {
    return atTimeZone(Dates.toInstant(from.id(), timestamp), to);
  }

  @Scalar(
      name = "from_utc_timestamp",
      doc = "`convert_timezone` from UTC.",
      example = "hour(from_utc_timestamp(TIMESTAMP '2024-01-01 12:00:00', 'Asia/Tokyo')) = 21")
  @SqlType(TypeKind.TIMESTAMP)
  public static long fromUtc(@SqlType(TypeKind.TIMESTAMP) long timestamp, Zone zone) {
    return atTimeZone(timestamp, zone);
  }

  @Scalar(
      name = "to_utc_timestamp",
      doc = "`convert_timezone` to UTC.",
      example = "hour(to_utc_timestamp(TIMESTAMP '2024-01-01 12:00:00', 'Asia/Tokyo')) = 3")
  @SqlType(TypeKind.TIMESTAMP)
  public static long toUtc(@SqlType(TypeKind.TIMESTAMP) long timestamp, Zone zone) {
    return Dates.toInstant(zone.id(), timestamp);
  }
}
