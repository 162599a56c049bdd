package io.minisql.function;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

/** Edge cases that H2 lacks, or answers differently on purpose. */
class BeyondH2Test {
  private final FunctionRegistry registry = new FunctionRegistry();

  @Test
  void decimalsAreExactTo38Digits() {
    assertThat(text("2.5 / 0.7")).isEqualTo("3.571428571429");
    assertThat(text("2.5 % 3")).isEqualTo("2.5");
    assertThat(text("CAST(2 AS DECIMAL(38,2)) * CAST(3 AS DECIMAL(38,2))")).isEqualTo("6.0000");
    assertThat(text("CAST('1e-999999999' AS DECIMAL(5,2))")).isEqualTo("0.00");
    assertThatThrownBy(() -> text("9".repeat(38) + " + 1")).hasMessageContaining("22003");
    assertThatThrownBy(() -> text("CAST('1e999999999' AS DECIMAL(5,2))"))
        .hasMessageContaining("22003");
  }

  @Test
  void stringsCountCodePoints() {
    assertThat(text("length('a😀b')")).isEqualTo("3");
    assertThat(text("substring('a😀b', -2, 1) || right('a😀', 1) || CAST('😀b' AS VARCHAR(1))"))
        .isEqualTo("😀😀😀");
    assertThat(text("split('a😀', '')")).isEqualTo("[a, 😀]");
    assertThat(text("substring('abc', 2, 9223372036854775807)")).isEqualTo("bc");
  }

  @Test
  void splittingKeepsEmptyParts() {
    assertThat(text("split(',a,', ',')")).isEqualTo("[, a, ]");
    assertThat(text("split_part('a,,c', ',', -1)")).isEqualTo("c");
    assertThat(
            text(
                "split_part('a,,c', ',', 2) || split_part('a', ',', 2) || split_part('a', ',', -2)"))
        .isEmpty();
  }

  @Test
  void weeksBeginOnMondayAndNamesAreEnglish() {
    assertThat(text("date_trunc('week', DATE '2024-03-03')")).isEqualTo("2024-02-26");
    assertThat(text("day_of_week(DATE '2024-03-03') || dayname(DATE '2024-03-03')"))
        .isEqualTo("1Sunday");
  }

  @Test
  void anInstantIsShownInTheSessionZone() {
    String noon = "CAST('2024-03-31 12:00:00Z' AS TIMESTAMP WITH TIME ZONE)";
    assertThat(text(noon)).isEqualTo("2024-03-31 14:00:00+02");
    assertThat(text("date_trunc('day', " + noon + ")")).isEqualTo("2024-03-31 00:00:00+01");
  }

  @Test
  void datesNeverWrapAround() {
    for (String unit : List.of("year", "day", "second")) {
      assertThatThrownBy(
              () -> text("dateadd('" + unit + "', 9223372036854775807, DATE '2024-01-01')"))
          .hasMessageContaining("22008");
    }
    assertThatThrownBy(() -> text("INTERVAL '1-0' YEAR TO MONTH / 0"))
        .hasMessageContaining("22012");
  }

  private String text(String sql) {
    return TestExpressions.text(registry, sql);
  }
}
