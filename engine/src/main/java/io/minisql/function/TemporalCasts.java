package io.minisql.function;

import io.minisql.function.value.Dates;
import io.minisql.function.value.DecimalRange;
import io.minisql.function.value.Fractions;
import io.minisql.function.value.IntegerRange;
import io.minisql.function.value.Intervals;
import io.minisql.function.value.TemporalParser;
import io.minisql.type.DataType;
import io.minisql.type.IntervalUnit;
import io.minisql.type.TypeKind;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The casts to dates, times and intervals, and from intervals. Null stands for no cast. */
final class TemporalCasts {
  /** Holds any count of an interval's first field, with its fraction. */
  private static final DataType COUNT = DataType.decimal(DataType.MAX_PRECISION, 18);

  private TemporalCasts() {}

  static @Nullable Invocation toDateOrTime(DataType from, DataType to, ZoneId zone) {
    boolean time = to.is(TypeKind.TIME);
    Invocation round = Invocation.on(Fractions.of(to), time ? "ofTime" : "ofTimestamp");
    if (from.kind() == to.kind() || (time && from.is(TypeKind.TIMESTAMP))) {
      return round;
    }
    Invocation exact = from.is(TypeKind.VARCHAR) ? fromText(to, zone) : between(from, to, zone);
    return exact == null || to.precision() == 0
        ? exact
        : Casts.chain(from, exact, to.plain(), round, to);
  }

  private static Invocation fromText(DataType to, ZoneId zone) {
    return switch (to.kind()) {
      case DATE -> Invocation.of(TemporalParser.class, "parseDate");
      case TIME -> Invocation.of(TemporalParser.class, "parseTime");
      case TIMESTAMP -> Invocation.of(TemporalParser.class, "parseTimestamp", zone);
      default -> Invocation.of(TemporalParser.class, "parseInstant", zone);
    };
  }

  private static @Nullable Invocation between(DataType from, DataType to, ZoneId zone) {
    return switch (from.kind()) {
      case DATE ->
          switch (to.kind()) {
            case TIMESTAMP -> Invocation.of(Dates.class, "startOfDay");
            case TIMESTAMP_TZ -> Invocation.of(Dates.class, "dateToInstant", zone);
            default -> null;
          };
      case TIMESTAMP ->
          to.is(TypeKind.DATE)
              ? Invocation.of(Dates.class, "dateOf").neverFails()
              : Invocation.of(Dates.class, "toInstant", zone);
      case TIMESTAMP_TZ ->
          switch (to.kind()) {
            case DATE -> Invocation.of(Dates.class, "instantToDate", zone);
            case TIME -> Invocation.of(Dates.class, "instantToTime", zone);
            default -> Invocation.of(Dates.class, "toWallClock", zone);
          };
      default -> null;
    };
  }

  static @Nullable Invocation toInterval(DataType from, DataType to) {
    Intervals target = new Intervals(to);
    if (from.kind() == to.kind()) {
      return Invocation.on(target, "fit").neverFails();
    }
    if (from.isFloating()
        && to.firstUnit() == to.lastUnit()
        && to.lastUnit() != IntervalUnit.SECOND) {
      Invocation whole = Invocation.on(IntegerRange.of(DataType.BIGINT), "fromDouble");
      return Casts.chain(from, whole, DataType.BIGINT, Invocation.on(target, "fromInteger"), to);
    }
    if (from.isFloating()) {
      Invocation exact = Invocation.on(new DecimalRange(COUNT), "fromDouble");
      return Casts.chain(from, exact, COUNT, Invocation.on(target, "fromNumber"), to);
    }
    return from.isNumeric()
        ? Invocation.on(target, from.isInteger() ? "fromInteger" : "fromNumber")
        : null;
  }

  static Invocation intervalToNumber(DataType from, DataType to, ZoneId zone) {
    Intervals source = new Intervals(from);
    DataType count = to.isInteger() ? DataType.BIGINT : COUNT;
    Invocation first = Invocation.on(source, to.isInteger() ? "toInteger" : "toNumber");
    return Casts.chain(first.bind(Casts.NAME, List.of(from), count), Casts.bind(count, to, zone));
  }
}
