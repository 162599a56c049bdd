package io.minisql.source.application;

import io.minisql.error.SqlError;
import io.minisql.function.value.Dates;
import io.minisql.type.Bytes;
import io.minisql.type.DataType;
import java.lang.invoke.MethodType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.Period;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** A Java class that stands for a SQL type without members, and the ways between their values. */
record ScalarClass<T>(
    Class<T> java, DataType type, Function<T, Object> boxing, Function<Object, T> unboxing) {
  /** The first class of a SQL type is the one that results have. */
  private static final List<ScalarClass<?>> ALL =
      List.of(
          new ScalarClass<>(Boolean.class, DataType.BOOLEAN, value -> value, Boolean.class::cast),
          integer(Byte.class, DataType.TINYINT, Byte::longValue, Long::byteValue),
          integer(Short.class, DataType.SMALLINT, Short::longValue, Long::shortValue),
          integer(Integer.class, DataType.INTEGER, Integer::longValue, Long::intValue),
          integer(Long.class, DataType.BIGINT, value -> value, value -> value),
          new ScalarClass<>(
              Float.class,
              DataType.REAL,
              Float::doubleValue,
              value -> ((Double) value).floatValue()),
          new ScalarClass<>(Double.class, DataType.DOUBLE, value -> value, Double.class::cast),
          new ScalarClass<>(
              BigDecimal.class,
              DataType.decimal(DataType.MAX_PRECISION, 18),
              value -> value,
              BigDecimal.class::cast),
          new ScalarClass<>(
              BigInteger.class,
              DataType.decimal(DataType.MAX_PRECISION, 0),
              BigDecimal::new,
              value -> ((BigDecimal) value).toBigIntegerExact()),
          text(String.class, value -> value),
          text(UUID.class, UUID::fromString),
          new ScalarClass<>(
              byte[].class,
              DataType.BINARY,
              value -> Bytes.of(value.clone()),
              value -> ((Bytes) value).toArray()),
          integer(
              LocalDate.class,
              DataType.DATE,
              date -> Dates.checked(date.toEpochDay()),
              LocalDate::ofEpochDay),
          integer(
              LocalTime.class,
              DataType.TIME,
              time -> time.toNanoOfDay() / 1000,
              micros -> LocalTime.ofNanoOfDay(micros * 1000)),
          integer(
              LocalDateTime.class,
              DataType.TIMESTAMP,
              time -> micros(time.toInstant(ZoneOffset.UTC)),
              Dates::toLocalDateTime),
          integer(
              Instant.class,
              DataType.TIMESTAMP_TZ,
              ScalarClass::micros,
              micros -> utc(micros).toInstant()),
          integer(
              OffsetDateTime.class,
              DataType.TIMESTAMP_TZ,
              time -> micros(time.toInstant()),
              ScalarClass::utc),
          integer(
              ZonedDateTime.class,
              DataType.TIMESTAMP_TZ,
              time -> micros(time.toInstant()),
              micros -> utc(micros).toZonedDateTime()),
          integer(
              Period.class,
              DataType.INTERVAL_YEAR_MONTH,
              ScalarClass::months,
              months -> Period.of(Math.toIntExact(months / 12), (int) (months % 12), 0)),
          integer(
              Duration.class,
              DataType.INTERVAL_DAY_TIME,
              time -> micros(time.getSeconds(), time.getNano()),
              micros -> Duration.of(micros, ChronoUnit.MICROS)));

  /** The entry for a class, a primitive type or an enum; or null. */
  static @Nullable ScalarClass<?> of(Class<?> java) {
    if (java.isEnum()) {
      return ofEnum(java);
    }
    Class<?> wrapper = MethodType.methodType(java).wrap().returnType();
    return ALL.stream().filter(entry -> entry.java == wrapper).findFirst().orElse(null);
  }

  /** The entry for a SQL type's results, or null. */
  static @Nullable ScalarClass<?> of(DataType type) {
    return ALL.stream().filter(entry -> entry.type.is(type.kind())).findFirst().orElse(null);
  }

  Object box(Object value) {
    return boxing.apply(java.cast(value));
  }

  private static <T> ScalarClass<T> integer(
      Class<T> java, DataType type, ToLongFunction<T> boxing, Function<Long, T> unboxing) {
    return new ScalarClass<>(
        java, type, boxing::applyAsLong, value -> unboxing.apply((Long) value));
  }

  private static <T> ScalarClass<T> text(Class<T> java, Function<String, T> parser) {
    return new ScalarClass<>(
        java,
        DataType.VARCHAR,
        value -> Bytes.of(value instanceof Enum<?> constant ? constant.name() : value.toString()),
        value -> {
          try {
            return parser.apply(value.toString());
          } catch (IllegalArgumentException e) {
            throw SqlError.INVALID_CAST.with("'" + value + "'", java.getSimpleName()).causedBy(e);
          }
        });
  }

  private static <T> ScalarClass<T> ofEnum(Class<T> java) {
    List<T> constants = List.of(java.getEnumConstants());
    return text(
        java,
        name ->
            constants.stream()
                .filter(constant -> ((Enum<?>) constant).name().equals(name))
                .findFirst()
                .orElseThrow(IllegalArgumentException::new));
  }

  private static long micros(Instant instant) {
    return micros(instant.getEpochSecond(), instant.getNano());
  }

  private static long micros(long seconds, int nanos) {
    return Dates.addMicros(Dates.scale(seconds, Dates.MICROS_PER_SECOND), nanos / 1000);
  }

  private static OffsetDateTime utc(long micros) {
    return Dates.toLocalDateTime(micros).atOffset(ZoneOffset.UTC);
  }

  private static long months(Period period) {
    if (!period.equals(period.withDays(0))) {
      throw SqlError.INVALID_CAST
          .with(period, DataType.INTERVAL_YEAR_MONTH)
          .hint("Use a Duration for days.");
    }
    return period.toTotalMonths();
  }
}
