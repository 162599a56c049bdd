package io.minisql.format.parquet.write;

import io.minisql.type.Bytes;
import io.minisql.type.DataType;
import io.minisql.type.Field;
import io.minisql.type.Flavor;
import io.minisql.type.Schema;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Seeded values of every type, the extremes among them. */
public final class SampleValues {
  private static final long MICROS_PER_DAY = 86_400_000_000L;
  private static final double[] ODD_DOUBLES = {
    Double.NaN, -0.0, 0.0, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY
  };

  public static final List<DataType> FLAT_TYPES =
      List.of(
          DataType.BOOLEAN,
          DataType.TINYINT,
          DataType.SMALLINT,
          DataType.INTEGER,
          DataType.BIGINT,
          DataType.REAL,
          DataType.DOUBLE,
          DataType.decimal(9, 2),
          DataType.decimal(18, 4),
          DataType.decimal(19, 0),
          DataType.decimal(38, 10),
          DataType.VARCHAR,
          DataType.BINARY,
          DataType.DATE,
          DataType.TIME,
          DataType.TIMESTAMP,
          DataType.TIMESTAMP_TZ,
          DataType.UUID);

  public static final List<DataType> OTHER_TYPES =
      List.of(
          DataType.NULL,
          DataType.enumeration(List.of("low", "high")),
          DataType.character(1),
          DataType.map(DataType.INTEGER, DataType.array(DataType.VARCHAR)),
          DataType.INTERVAL_YEAR_MONTH,
          DataType.INTERVAL_DAY_TIME,
          DataType.array(DataType.INTEGER),
          DataType.array(DataType.array(DataType.VARCHAR)),
          DataType.struct(
              List.of(
                  new Field("a", DataType.decimal(30, 2)),
                  new Field(
                      "b",
                      DataType.array(
                          DataType.struct(
                              List.of(
                                  new Field("x", DataType.BOOLEAN),
                                  new Field("y", DataType.BIGINT))))))));

  private SampleValues() {}

  public static Schema schema(List<DataType> types) {
    return new Schema(
        IntStream.range(0, types.size()).mapToObj(i -> new Field("c" + i, types.get(i))).toList());
  }

  /** Values drawn from a pool of the given size, in runs now and then. */
  public static List<Object> column(
      DataType type, int rows, int distinct, double nulls, Random random) {
    List<Object> pool = Stream.generate(() -> value(type, random)).limit(distinct).toList();
    List<Object> values = new ArrayList<>();
    while (values.size() < rows) {
      Object value = random.nextDouble() < nulls ? null : pool.get(random.nextInt(distinct));
      int repeats = random.nextInt(200) == 0 ? random.nextInt(60) : 1;
      values.addAll(Collections.nCopies(Math.min(repeats, rows - values.size()), value));
    }
    return values;
  }

  public static Object value(DataType type, Random random) {
    if (type.is(Flavor.UUID)) {
      return Bytes.of(new UUID(random.nextLong(), random.nextLong()).toString());
    } else if (type.is(Flavor.FIXED)) {
      return Bytes.of("" + random.nextInt(10));
    } else if (type.is(Flavor.MAP)) {
      return IntStream.range(0, random.nextInt(3))
          .mapToObj(key -> Arrays.asList((long) key, member(type.value(), random)))
          .toList();
    }
    return switch (type.kind()) {
      case ENUM -> 1L + random.nextInt(type.labels().size());
      case NULL -> null;
      case BOOLEAN -> random.nextBoolean();
      case TINYINT -> (long) (byte) random.nextInt();
      case SMALLINT -> (long) (short) random.nextInt();
      case INTEGER, INTERVAL_YEAR_MONTH -> (long) random.nextInt();
      case REAL -> (double) (float) floating(random);
      case DOUBLE -> floating(random);
      case DECIMAL -> {
        BigInteger limit = BigInteger.TEN.pow(1 + random.nextInt(type.precision()));
        BigInteger digits = new BigInteger(130, random).mod(limit);
        yield new BigDecimal(random.nextBoolean() ? digits : digits.negate(), type.scale());
      }
      case VARCHAR ->
          Bytes.of(
              "é😀z".repeat(random.nextInt(3))
                  + Long.toString(random.nextLong(), 36).substring(0, random.nextInt(8)));
      case BINARY -> {
        byte[] bytes = new byte[random.nextInt(12)];
        random.nextBytes(bytes);
        yield Bytes.of(bytes);
      }
      case DATE -> random.nextLong(-700_000, 2_900_000);
      case TIME -> random.nextLong(MICROS_PER_DAY);
      case TIMESTAMP, TIMESTAMP_TZ ->
          random.nextLong(-700_000 * MICROS_PER_DAY, 2_900_000 * MICROS_PER_DAY);
      case ARRAY ->
          Stream.generate(() -> member(type.element(), random)).limit(random.nextInt(4)).toList();
      case STRUCT -> type.fields().stream().map(field -> member(field.type(), random)).toList();
      default -> random.nextLong() >> random.nextInt(64);
    };
  }

  private static Object member(DataType type, Random random) {
    return random.nextInt(5) == 0 ? null : value(type, random);
  }

  private static double floating(Random random) {
    return random.nextInt(20) == 0
        ? ODD_DOUBLES[random.nextInt(ODD_DOUBLES.length)]
        : random.nextGaussian();
  }
}
