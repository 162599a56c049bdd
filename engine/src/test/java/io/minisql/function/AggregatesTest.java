package io.minisql.function;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.minisql.function.FunctionRegistry.Argument;
import io.minisql.function.aggregate.Aggregates;
import io.minisql.type.Bytes;
import io.minisql.type.DataType;
import java.math.BigDecimal;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AggregatesTest {
  private static final DataType WIDE = DataType.decimal(38, 0);
  private static final BigDecimal NINES = new BigDecimal("9".repeat(38));

  private final FunctionRegistry registry = new FunctionRegistry();

  @Test
  void sumIsExactAtTheEdgesOfALong() {
    long[] edges = {
      Long.MIN_VALUE, Long.MAX_VALUE, 1L << 62, -(1L << 62), (1L << 62) - 1, -1, 0, 1
    };
    Random random = new Random(1);
    for (int round = 0; round < 2000; round++) {
      List<Long> values =
          random.ints(1 + random.nextInt(6), 0, edges.length).mapToObj(i -> edges[i]).toList();
      BigDecimal expected = values.stream().map(BigDecimal::valueOf).reduce(BigDecimal::add).get();
      assertThat(aggregate("sum", DataType.BIGINT, values.toArray())).isEqualTo(expected);
    }
  }

  @Test
  void sumFailsOnlyIfItsResultHasOver38Digits() {
    assertThat(aggregate("sum", WIDE, NINES, NINES, NINES.negate())).isEqualTo(NINES);
    assertThatThrownBy(() -> aggregate("sum", WIDE, NINES, BigDecimal.ONE))
        .hasMessageContaining("22003");
  }

  @Test
  void noRowsGiveNullButACountOfZero() {
    for (DataType type : List.of(DataType.INTEGER, DataType.DOUBLE, WIDE)) {
      for (String name : List.of("sum", "avg", "min", "max", "any_value", "var_pop", "stddev")) {
        assertThat(aggregate(name, type, (Object) null)).as(name).isNull();
      }
      assertThat(aggregate("count", type)).isEqualTo(0L);
    }
  }

  @Test
  void aSumOfZerosIsNotNull() {
    assertThat(aggregate("sum", DataType.DOUBLE, -0.0)).isEqualTo(0.0);
    assertThat(aggregate("sum", DataType.INTEGER, 1L, -1L)).isEqualTo(0L);
  }

  @Test
  void averageKeepsItsFraction() {
    assertThat(aggregate("avg", DataType.INTEGER, 1L, 2L, null)).isEqualTo(1.5);
    assertThat(aggregate("avg", DataType.BIGINT, 1L, 1L, 0L))
        .isEqualTo(new BigDecimal("0.666666666667"));
    assertThat(aggregate("avg", DataType.INTERVAL_DAY_TIME, 10L, 20L)).isEqualTo(15L);
  }

  @Test
  void extremesFollowSqlOrder() {
    assertThat(aggregate("max", DataType.DOUBLE, 1.0, Double.NaN, 2.0)).isEqualTo(Double.NaN);
    assertThat(aggregate("min", DataType.DOUBLE, Double.NaN, 2.0, 1.0)).isEqualTo(1.0);
    assertThat(aggregate("min", DataType.BIGINT, Long.MAX_VALUE)).isEqualTo(Long.MAX_VALUE);
    assertThat(aggregate("max", DataType.VARCHAR, Bytes.of("z"), Bytes.of("é"), Bytes.of("a")))
        .isEqualTo(Bytes.of("é"));
    assertThat(aggregate("max", WIDE, BigDecimal.ONE, NINES, BigDecimal.TEN)).isEqualTo(NINES);
    assertThat(aggregate("min", WIDE, BigDecimal.ONE, NINES, BigDecimal.TEN))
        .isEqualTo(BigDecimal.ONE);
    assertThat(aggregate("bool_and", DataType.BOOLEAN, true, null, true)).isEqualTo(true);
  }

  @Test
  void varianceIsAccurateFarFromZero() {
    BoundAggregate variance = registry.bindAggregate("var_samp", List.of(DataType.DOUBLE));
    List<Argument> rows = rows(DataType.DOUBLE, 1e9 + 4, 1e9 + 7, null, 1e9 + 13, 1e9 + 16);
    assertThat((Double) TestAggregation.onePhase(variance, rows)).isCloseTo(30, within(1e-6));
    assertThat((Double) TestAggregation.twoPhases(variance, rows)).isCloseTo(30, within(1e-6));
    assertThat(aggregate("var_samp", DataType.DOUBLE, 1.0)).isNull();
    assertThat(aggregate("var_pop", DataType.DOUBLE, 1.0)).isEqualTo(0.0);
  }

  @Test
  void onlyNarrowDecimalsHaveAnUncheckedSum() {
    DataType narrow = DataType.decimal(9, 2);
    BoundAggregate sum = registry.bindAggregate("sum", List.of(narrow));
    BoundAggregate unchecked = Aggregates.uncheckedSum(sum).orElseThrow();
    BigDecimal value = new BigDecimal("9999999.99");
    assertThat(unchecked).isNotEqualTo(sum);
    assertThat(unchecked.returnType()).isEqualTo(sum.returnType());
    assertThat(TestAggregation.twoPhases(unchecked, rows(narrow, value, value, value)))
        .isEqualTo(new BigDecimal("29999999.97"));
    assertThat(
            Aggregates.uncheckedSum(
                registry.bindAggregate("sum", List.of(DataType.decimal(10, 2)))))
        .isEmpty();
    assertThat(Aggregates.uncheckedSum(registry.bindAggregate("count", List.of()))).isEmpty();
  }

  /** The result, which must be the same in one phase and in two. */
  private Object aggregate(String name, DataType type, Object... values) {
    BoundAggregate aggregate = registry.bindAggregate(name, List.of(type));
    Object merged = TestAggregation.twoPhases(aggregate, rows(type, values));
    assertThat(TestAggregation.onePhase(aggregate, rows(type, values))).isEqualTo(merged);
    return merged;
  }

  private static List<Argument> rows(DataType type, Object... values) {
    return Stream.of(values).map(value -> new Argument(type, value)).toList();
  }
}
