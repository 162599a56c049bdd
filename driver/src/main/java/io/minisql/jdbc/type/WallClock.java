package io.minisql.jdbc.type;

import io.minisql.function.value.Dates;
import java.sql.Date;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.LocalDate;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;

/**
 * Links the engine's dates and times to those of {@code java.sql}, which are instants that show the
 * right fields in one zone. One thread uses it at a time.
 */
public final class WallClock {
  private static final long MILLIS_PER_DAY = 86_400_000;
  private static final long MICROS_PER_MILLI = 1000;

  /** Before 1583 the classes of {@code java.sql} count in the Julian calendar, and SQL does not. */
  private static final long FIRST_GREGORIAN_DAY = -141_349;

  private final TimeZone zone;
  // The last day that was seen to have no change of the clocks near it, and its offset.
  private long steadyDay = Long.MIN_VALUE;
  private int steadyOffset;

  private WallClock(TimeZone zone) {
    this.zone = zone;
  }

  /** The clock of a calendar's zone, or of the JVM's. */
  public static WallClock of(@Nullable Calendar calendar) {
    return new WallClock(calendar == null ? TimeZone.getDefault() : calendar.getTimeZone());
  }

  public Date toDate(long days) {
    return new Date(toEpochMillis(Dates.startOfDay(days)));
  }

  public Time toTime(long microsOfDay) {
    return new Time(toEpochMillis(microsOfDay));
  }

  public Timestamp toTimestamp(long wallMicros) {
    return timestamp(toEpochMillis(wallMicros), wallMicros);
  }

  /** An instant, which needs no clock. */
  public static Timestamp instantToTimestamp(long epochMicros) {
    return timestamp(Math.floorDiv(epochMicros, MICROS_PER_MILLI), epochMicros);
  }

  public static long toEpochMicros(java.util.Date value) {
    long belowMillis =
        value instanceof Timestamp timestamp ? timestamp.getNanos() / 1000 % MICROS_PER_MILLI : 0;
    return Dates.scale(value.getTime(), MICROS_PER_MILLI) + belowMillis;
  }

  /** What this clock shows at the value's instant, in microseconds since 1970. */
  public long toWallMicros(java.util.Date value) {
    long millis = value.getTime();
    long wall = Dates.addMicros(toEpochMicros(value), zone.getOffset(millis) * MICROS_PER_MILLI);
    if (Dates.dateOf(wall) >= FIRST_GREGORIAN_DAY) {
      return wall;
    }
    Calendar julian = new GregorianCalendar(zone, Locale.ROOT);
    julian.setTimeInMillis(millis);
    int year = julian.get(Calendar.YEAR);
    LocalDate firstOfMonth =
        LocalDate.of(
            julian.get(Calendar.ERA) == GregorianCalendar.BC ? 1 - year : year,
            julian.get(Calendar.MONTH) + 1,
            1);
    return Dates.startOfDay(firstOfMonth.toEpochDay() + julian.get(Calendar.DAY_OF_MONTH) - 1)
        + Dates.timeOf(wall);
  }

  private long toEpochMillis(long wallMicros) {
    long day = Dates.dateOf(wallMicros);
    long millis = Math.floorDiv(wallMicros, MICROS_PER_MILLI);
    if (day == steadyDay) {
      return millis - steadyOffset;
    }
    if (day < FIRST_GREGORIAN_DAY) {
      return julianMillis(day, (int) Math.floorMod(millis, MILLIS_PER_DAY));
    }
    int before = zone.getOffset((day - 1) * MILLIS_PER_DAY);
    int after = zone.getOffset((day + 2) * MILLIS_PER_DAY);
    if (before == after) {
      steadyDay = day;
      steadyOffset = before;
      return millis - before;
    }
    // A skipped or repeated time takes the earlier offset, as it does in the engine.
    boolean changed =
        zone.getOffset(millis - before) != before && zone.getOffset(millis - after) == after;
    return millis - (changed ? after : before);
  }

  private long julianMillis(long day, int millisOfDay) {
    Calendar julian = new GregorianCalendar(zone, Locale.ROOT);
    julian.clear();
    // A lenient calendar takes year 0 for 1 BC, and carries the milliseconds into hours.
    julian.set(Dates.year(day), Dates.month(day) - 1, Dates.dayOfMonth(day));
    julian.set(Calendar.MILLISECOND, millisOfDay);
    return julian.getTimeInMillis();
  }

  private static Timestamp timestamp(long epochMillis, long micros) {
    Timestamp timestamp = new Timestamp(epochMillis);
    timestamp.setNanos((int) Math.floorMod(micros, Dates.MICROS_PER_SECOND) * 1000);
    return timestamp;
  }
}
