package io.minisql.function;

import io.minisql.error.SqlError;
import io.minisql.function.value.Conversions;
import io.minisql.function.value.Dates;
import io.minisql.function.value.DecimalRange;
import io.minisql.function.value.IntegerRange;
import io.minisql.function.value.IntervalParser;
import io.minisql.function.value.TemporalParser;
import io.minisql.type.Bytes;
import io.minisql.type.DataType;
import io.minisql.type.TypeKind;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Chooses the conversion from one type to another. Rounding, parsing and errors follow H2. */
public final class Casts {
  /** The name of every function that {@link #bind} returns. */
  public static final String NAME = "cast";

  private Casts() {}

  public static boolean canCast(DataType from, DataType to) {
    return conversion(from, to, ZoneOffset.UTC) != null;
  }

  /** The cast as a function of one argument. */
  public static BoundFunction bind(DataType from, DataType to, ZoneId zone) {
    Invocation conversion = conversion(from, to, zone);
    if (conversion == null) {
      throw SqlError.TYPE_MISMATCH.with("Cannot cast " + from + " to " + to);
    }
    boolean safe = isLossless(from, to) && !from.is(TypeKind.DATE);
    return (safe ? conversion.neverFails() : conversion).bind(NAME, List.of(from), to);
  }

  /** Whether the cast keeps every value, and so equality and order too. */
  public static boolean isLossless(DataType from, DataType to) {
    if (from.equals(to) || from.is(TypeKind.NULL)) {
      return true;
    }
    return switch (to.kind()) {
      case SMALLINT, INTEGER, BIGINT -> from.isInteger() && from.kind().compareTo(to.kind()) < 0;
      case DECIMAL ->
          (from.isInteger() || from.isDecimal())
              && from.scale() <= to.scale()
              && TypeRules.wholeDigits(from) <= TypeRules.wholeDigits(to);
      case REAL -> TypeRules.fitsReal(from);
      case DOUBLE -> TypeRules.fitsReal(from) || from.is(TypeKind.INTEGER);
      case VARCHAR -> from.is(TypeKind.VARCHAR) && to.equals(TypeRules.commonType(from, to));
      case TIMESTAMP -> from.is(TypeKind.DATE);
      case ARRAY, STRUCT -> membersAll(from, to, Casts::isLossless);
      default -> false;
    };
  }

  private static @Nullable Invocation conversion(DataType from, DataType to, ZoneId zone) {
    if (from.equals(to) || from.is(TypeKind.NULL)) {
      return plain("same");
    }
    if (from.is(TypeKind.VARCHAR)) {
      return fromText(to, zone);
    }
    return switch (to.kind()) {
      case BOOLEAN -> toBoolean(from);
      case TINYINT, SMALLINT, INTEGER, BIGINT -> toInteger(from, to);
      case DECIMAL -> toDecimal(from, new DecimalRange(to));
      case REAL, DOUBLE -> toFloating(from, to.is(TypeKind.REAL));
      case VARCHAR -> Invocation.on(new ToText(from, to, zone), "apply").neverFails();
      case BINARY -> from.isInteger() ? Invocation.on(IntegerRange.of(from), "toBinary") : null;
      case DATE, TIME, TIMESTAMP, TIMESTAMP_TZ -> toTemporal(from, to, zone);
      case ARRAY, STRUCT -> toMembers(from, to, zone);
      default -> null;
    };
  }

  private static @Nullable Invocation fromText(DataType to, ZoneId zone) {
    return switch (to.kind()) {
      case BOOLEAN -> Invocation.of(Conversions.class, "textToBoolean");
      case TINYINT, SMALLINT, INTEGER, BIGINT -> Invocation.on(IntegerRange.of(to), "fromText");
      case DECIMAL -> Invocation.on(new DecimalRange(to), "fromText");
      case REAL -> Invocation.of(Conversions.class, "textToReal");
      case DOUBLE -> Invocation.of(Conversions.class, "textToDouble");
      case VARCHAR -> Invocation.of(Conversions.class, "truncate", to).neverFails();
      case BINARY -> plain("sameBytes");
      case DATE -> Invocation.of(TemporalParser.class, "parseDate");
      case TIME -> Invocation.of(TemporalParser.class, "parseTime");
      case TIMESTAMP -> Invocation.of(TemporalParser.class, "parseTimestamp", zone);
      case TIMESTAMP_TZ -> Invocation.of(TemporalParser.class, "parseInstant", zone);
      case INTERVAL_YEAR_MONTH -> Invocation.of(IntervalParser.class, "parseYearMonth");
      case INTERVAL_DAY_TIME -> Invocation.of(IntervalParser.class, "parseDayTime");
      default -> null;
    };
  }

  private static @Nullable Invocation toBoolean(DataType from) {
    return switch (from.kind()) {
      case TINYINT, SMALLINT, INTEGER, BIGINT -> plain("integerToBoolean");
      case DECIMAL -> plain("decimalToBoolean");
      case REAL, DOUBLE -> plain("doubleToBoolean");
      default -> null;
    };
  }

  private static @Nullable Invocation toInteger(DataType from, DataType to) {
    IntegerRange range = IntegerRange.of(to);
    return switch (from.kind()) {
      case BOOLEAN -> plain("booleanToInteger");
      case TINYINT, SMALLINT, INTEGER, BIGINT ->
          isLossless(from, to) ? plain("sameLong") : Invocation.on(range, "fit");
      case DECIMAL -> Invocation.on(range, "fromDecimal");
      case REAL, DOUBLE -> Invocation.on(range, "fromDouble");
      case BINARY -> Invocation.on(range, "fromBinary");
      default -> null;
    };
  }

  private static @Nullable Invocation toDecimal(DataType from, DecimalRange range) {
    return switch (from.kind()) {
      case BOOLEAN -> Invocation.on(range, "fromBoolean");
      case TINYINT, SMALLINT, INTEGER, BIGINT -> Invocation.on(range, "fromInteger");
      case DECIMAL -> Invocation.on(range, "fit");
      case REAL -> Invocation.on(range, "fromReal");
      case DOUBLE -> Invocation.on(range, "fromDouble");
      default -> null;
    };
  }

  private static @Nullable Invocation toFloating(DataType from, boolean real) {
    return switch (from.kind()) {
      case BOOLEAN -> plain("booleanToDouble");
      case TINYINT, SMALLINT, INTEGER, BIGINT -> plain(real ? "integerToReal" : "integerToDouble");
      case DECIMAL -> plain(real ? "decimalToReal" : "decimalToDouble");
      case REAL, DOUBLE -> plain(real ? "doubleToReal" : "sameDouble");
      default -> null;
    };
  }

  private static @Nullable Invocation toTemporal(DataType from, DataType to, ZoneId zone) {
    return switch (from.kind()) {
      case DATE ->
          switch (to.kind()) {
            case TIMESTAMP -> Invocation.of(Dates.class, "startOfDay");
            case TIMESTAMP_TZ -> Invocation.of(Dates.class, "dateToInstant", zone);
            default -> null;
          };
      case TIMESTAMP ->
          switch (to.kind()) {
            case DATE -> Invocation.of(Dates.class, "dateOf").neverFails();
            case TIME -> Invocation.of(Dates.class, "timeOf").neverFails();
            default -> Invocation.of(Dates.class, "toInstant", zone);
          };
      case TIMESTAMP_TZ ->
          switch (to.kind()) {
            case DATE -> Invocation.of(Dates.class, "instantToDate", zone);
            case TIME -> Invocation.of(Dates.class, "instantToTime", zone);
            default -> Invocation.of(Dates.class, "toWallClock", zone);
          };
      default -> null;
    };
  }

  private static @Nullable Invocation toMembers(DataType from, DataType to, ZoneId zone) {
    if (!membersAll(from, to, Casts::canCast)) {
      return null;
    }
    List<BoundFunction> casts = new ArrayList<>();
    for (int i = 0; i < to.fields().size(); i++) {
      casts.add(bind(from.fields().get(i).type(), to.fields().get(i).type(), zone));
    }
    return Invocation.on(new EachMember(casts), "apply");
  }

  private static boolean membersAll(
      DataType from, DataType to, BiPredicate<DataType, DataType> test) {
    return from.kind() == to.kind()
        && from.fields().size() == to.fields().size()
        && IntStream.range(0, to.fields().size())
            .allMatch(i -> test.test(from.fields().get(i).type(), to.fields().get(i).type()));
  }

  private static Invocation plain(String method) {
    return Invocation.of(Conversions.class, method).neverFails();
  }

  /** The cast of any value to VARCHAR. */
  public record ToText(DataType from, DataType to, ZoneId zone) {
    public Bytes apply(Object value) {
      return Conversions.truncate(to, Bytes.of(ValueText.format(value, from, zone)));
    }
  }

  /** The cast of a STRUCT by a cast for each field, or of an ARRAY by one for all elements. */
  public record EachMember(List<BoundFunction> casts) {
    public List<?> apply(List<?> members) {
      @Nullable Object[] converted = new Object[members.size()];
      for (int i = 0; i < converted.length; i++) {
        converted[i] = casts.get(i % casts.size()).invoke(new Object[] {members.get(i)});
      }
      return Arrays.asList(converted);
    }
  }
}
