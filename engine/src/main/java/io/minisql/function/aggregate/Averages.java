package io.minisql.function.aggregate;

import io.minisql.function.value.DecimalRange;
import java.math.BigDecimal;

/** The last step of AVG. With no rows the sum is NULL, so these never see a count of zero. */
public final class Averages {
  private Averages() {}

  public static double ofIntegers(long sum, long count) {
    return (double) sum / count;
  }

  public static double ofDoubles(double sum, long count) {
    return sum / count;
  }

  public static BigDecimal ofDecimals(DecimalRange result, BigDecimal sum, long count) {
    return result.divide(sum, BigDecimal.valueOf(count));
  }
}
