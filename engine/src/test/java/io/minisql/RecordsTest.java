package io.minisql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.minisql.error.MiniSqlException;
import io.minisql.source.application.Decimal;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Period;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class RecordsTest {
  record Point(double x, BigDecimal weight) {}

  record Everything(
      Boolean flag,
      Byte tiny,
      Short small,
      Integer number,
      Long big,
      Float real,
      String text,
      BigInteger huge,
      UUID uuid,
      DayOfWeek day,
      LocalDate date,
      LocalTime time,
      LocalDateTime local,
      Instant instant,
      Period months,
      Duration duration,
      Point point,
      List<Point> path) {}

  record Total(int carNum, long total, double mean) {}

  record Price(@Decimal(precision = 5, scale = 1) BigDecimal declared, BigDecimal inferred) {}

  record Chain(Chain next) {}

  private final Session session = Session.open();

  @AfterEach
  void close() {
    session.close();
  }

  @Test
  void everyClassComesBackAsItWent() {
    Point point = new Point(1.5, new BigDecimal("-12.250"));
    List<Everything> records =
        List.of(
            new Everything(
                true,
                (byte) -1,
                (short) 2,
                3,
                Long.MIN_VALUE,
                0.1f,
                "京A",
                BigInteger.TEN.pow(30),
                new UUID(1, 2),
                DayOfWeek.MONDAY,
                LocalDate.of(1, 2, 3),
                LocalTime.of(1, 2, 3, 4000),
                LocalDateTime.of(1969, 1, 2, 3, 4, 5, 6000),
                Instant.ofEpochSecond(-1, 1000),
                Period.of(-1, -2, 0),
                Duration.ofMillis(-1500),
                point,
                Arrays.asList(point, null)),
            new Everything(
                null, null, null, null, null, null, null, null, null, null, null, null, null, null,
                null, null, null, null));
    DataFrame frame = session.createDataFrame(records, Everything.class);
    assertThat(frame.collect(Everything.class)).isEqualTo(records);
    Row row = frame.select("point.weight", "date", "path", "X'01' AS bytes").collect().get(0);
    assertThat(row.values())
        .containsExactly(
            point.weight(),
            LocalDate.of(1, 2, 3),
            Arrays.asList(List.of(1.5, point.weight()), null),
            new byte[] {1});
    assertThat(row.get("DATE")).isEqualTo(row.get(1));
  }

  @Test
  void componentsFindColumnsByNameAndNumbersConvertWithoutLoss() {
    assertThat(
            session
                .sql(
                    "SELECT 1.5 AS mean, 'spare', CAST(7 AS BIGINT) AS CAR_NUM, CAST(9 AS DECIMAL(38)) AS total")
                .collect(Total.class))
        .containsExactly(new Total(7, 9, 1.5));
    assertRefused(
        "SELECT 1 AS car_num, 1.5 AS total, 1 AS mean",
        "\"total\" is DECIMAL(2,1), which cannot be read as long");
    assertRefused("SELECT 3000000000 AS car_num, 1 AS total, 1 AS mean", "out of range");
    assertRefused("SELECT 1 AS car_num, NULL AS total, 1 AS mean", "\"total\" holds a NULL");
    assertRefused("SELECT 1 AS car_num, 1 AS totl, 1 AS mean", "Did you mean \"totl\"?");
    assertRefused("SELECT 1 AS car_num, 1 AS total, 2 AS total, 1 AS mean", "ambiguous");
  }

  @Test
  void decimalsTakeTheDigitsThatTheyNeedOrDeclare() {
    DataFrame frame =
        session.createDataFrame(
            List.of(
                new Price(new BigDecimal("1.25"), new BigDecimal("0.001")),
                new Price(BigDecimal.ONE, new BigDecimal("1E+3"))),
            Price.class);
    assertThat(frame.schema()).hasToString("declared DECIMAL(5,1), inferred DECIMAL(7,3)");
    assertThat(Frames.rows(frame)).isEqualTo("[[1.3, 0.001], [1.0, 1000.000]]");
  }

  @Test
  void aListIsCopied() {
    List<Total> records =
        IntStream.range(0, 100_000)
            .mapToObj(i -> new Total(i % 10, i, 0))
            .collect(Collectors.toList());
    session.createDataFrame(records, Total.class).registerTempTable("totals");
    records.clear();
    assertThat(Frames.rows(session, "SELECT count(*), max(total) FROM totals WHERE carNum = 3"))
        .isEqualTo("[[10000, 99993]]");
    assertThat(session.createDataFrame(records, Total.class).count()).isZero();
  }

  @Test
  void aClassWithoutASqlTypeIsNamed() {
    assertThatThrownBy(() -> session.createDataFrame(List.of(), Chain.class))
        .hasMessageContaining("Chain in Chain has no SQL type");
  }

  private void assertRefused(String sql, String message) {
    assertThatThrownBy(() -> session.sql(sql).collect(Total.class))
        .isInstanceOf(MiniSqlException.class)
        .hasMessageContaining(message);
  }
}
