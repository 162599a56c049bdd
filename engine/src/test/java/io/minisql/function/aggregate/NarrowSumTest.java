package io.minisql.function.aggregate;

import static org.assertj.core.api.Assertions.assertThat;

import io.minisql.type.DataType;
import io.minisql.vector.Vector;
import java.math.BigDecimal;
import org.junit.jupiter.api.Test;

class NarrowSumTest {
  /** Each of these huge values stands for the billions of rows between two checks. */
  @Test
  void periodicCheckKeepsATotalFromWrapping() {
    DataType type = DataType.decimal(28, 0);
    NarrowSum sum = new NarrowSum(type, 2);
    sum.ensureGroups(2);
    for (int i = 0; i < 100; i++) {
      sum.addLong(1, 1L << 60);
    }
    Vector sums = sum.finish(2);
    assertThat(sums.get(0, type)).isNull();
    assertThat(sums.get(1, type))
        .isEqualTo(BigDecimal.valueOf(1L << 60).multiply(BigDecimal.valueOf(100)));
  }
}
