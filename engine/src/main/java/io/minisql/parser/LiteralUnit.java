package io.minisql.parser;

import io.minisql.type.DataType;
import io.minisql.type.IntervalUnit;
import java.util.Arrays;
import java.util.Optional;
import org.antlr.v4.runtime.Token;

/** The units of an interval literal, from the largest. */
enum LiteralUnit {
  YEAR(12),
  QUARTER(3),
  MONTH(1),
  WEEK(604_800_000_000L),
  DAY(86_400_000_000L),
  HOUR(3_600_000_000L),
  MINUTE(60_000_000),
  SECOND(1_000_000),
  MILLISECOND(1000),
  MICROSECOND(1);

  /** In months or in microseconds, as its type counts. */
  final long size;

  LiteralUnit(long size) {
    this.size = size;
  }

  /** The unit of this name, singular or plural, if there is one. */
  static Optional<LiteralUnit> named(String word) {
    return Arrays.stream(values())
        .filter(
            unit ->
                word.equalsIgnoreCase(unit.name())
                    || word.equalsIgnoreCase(unit.name().concat("S")))
        .findFirst();
  }

  static LiteralUnit of(Token timeUnit) {
    return named(timeUnit.getText()).orElseThrow();
  }

  DataType type() {
    return to(this);
  }

  DataType to(LiteralUnit last) {
    return DataType.interval(field(), last.field());
  }

  private IntervalUnit field() {
    return switch (this) {
      case QUARTER -> IntervalUnit.MONTH;
      case WEEK -> IntervalUnit.DAY;
      case MILLISECOND, MICROSECOND -> IntervalUnit.SECOND;
      default -> IntervalUnit.valueOf(name());
    };
  }
}
