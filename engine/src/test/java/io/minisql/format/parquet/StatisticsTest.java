package io.minisql.format.parquet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.minisql.format.Tables;
import io.minisql.source.ColumnStatistics;
import io.minisql.source.ColumnSummary;
import io.minisql.source.Segment;
import io.minisql.source.StatementContext;
import io.minisql.source.TableStatistics;
import io.minisql.type.Bytes;
import io.minisql.type.DataType;
import io.minisql.vector.Bounds;
import io.minisql.vector.LongVector;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.Statistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StatisticsTest {
  @TempDir Path folder;

  @Test
  void summarizesARowGroup() throws IOException {
    assertThat(summary("(3), (9)", footer -> {})).isEqualTo(new ColumnSummary(3L, 9L, false, true));
    assertThat(summary("(NULL::INT)", footer -> {}))
        .isEqualTo(new ColumnSummary(null, null, true, false));
    assertThat(summary("('a'), ('é'), (NULL)", footer -> {}))
        .isEqualTo(new ColumnSummary(Bytes.of("a"), Bytes.of("é"), true, true));
  }

  @Test
  void takesLegacyBoundsOnlyForSignedNumbers() throws IOException {
    Consumer<FileMetaData> legacy =
        footer -> {
          Statistics stored = statistics(footer);
          Footers.chunk(footer, 0)
              .setStatistics(
                  new Statistics().setMin(stored.getMin_value()).setMax(stored.getMax_value()));
        };
    assertThat(summary("(-3), (9)", legacy)).isEqualTo(new ColumnSummary(-3L, 9L, true, true));
    for (String values : List.of("('a'), ('b')", "(1::UINTEGER)", "(1::DECIMAL(30,2))")) {
      assertThat(summary(values, legacy)).isEqualTo(ColumnSummary.UNKNOWN);
    }
  }

  @Test
  void ignoresStringBoundsWithoutAStatedOrder() throws IOException {
    assertThat(summary("('a')", FileMetaData::unsetColumn_orders).max()).isNull();
  }

  @Test
  void aMissingNullCountIsUnknown() throws IOException {
    assertThat(
            summary("(1), (NULL)", footer -> statistics(footer).unsetNull_count()).mayHaveNulls())
        .isTrue();
  }

  @Test
  void aFloatingMaximumNeedsProofThatThereIsNoNaN() throws IOException {
    String values = "(1e0), (2e0)";
    assertThat(summary(values, footer -> statistics(footer).unsetNan_count()))
        .isEqualTo(new ColumnSummary(1.0, null, false, true));
    assertThat(summary(values, footer -> statistics(footer).setNan_count(0)).max()).isEqualTo(2.0);
    byte[] nan = {0, 0, 0, 0, 0, 0, (byte) 0xF8, 0x7F};
    assertThat(summary(values, footer -> statistics(footer).setMin_value(nan)).min()).isNull();
  }

  @Test
  void ignoresShortenedOrMisorderedDecimalBounds() throws IOException {
    String values = "(1::DECIMAL(30,2)), (300)";
    assertThat(summary(values, footer -> {}).max()).isEqualTo(new BigDecimal("300.00"));
    assertThat(summary(values, footer -> statistics(footer).setMax_value(new byte[] {1})).max())
        .isNull();
    assertThat(
            summary(values, footer -> footer.setCreated_by("parquet-cpp version 1.5.1-SNAPSHOT"))
                .max())
        .isNull();
  }

  @Test
  void boundsComeFromTheValuesNotTheStatistics() throws IOException {
    Path file = Tables.write(folder.resolve("t.parquet"), "VALUES (1), (70000)");
    Footers.edit(file, footer -> statistics(footer).setMax_value(new byte[] {2, 0, 0, 0}));
    try (StatementContext context = Tables.statement()) {
      Segment segment = Tables.segments(context.snapshot(Tables.open(file)), 0).get(0);
      assertThat(((LongVector) segment.column(0)).bounds()).isEqualTo(new Bounds(1, 70_000));
    }
  }

  @Test
  void estimatesColumnsAndSamplesTheSameRowsOfEach() {
    Path file =
        Tables.write(
            folder.resolve("t.parquet"),
            "SELECT i, i // 4 * 32, (hash(i) % 30000)::INT * 7, 'k' || hash(i) % 25, 'v' || i, i // 1000, if(i % 4 = 0, NULL, i % 3) FROM range(200000) t(i)",
            "ROW_GROUP_SIZE 20480");
    try (StatementContext context = Tables.statement()) {
      TableStatistics statistics = context.snapshot(Tables.open(file)).statistics();
      assertThat(statistics.rowCount()).isEqualTo(200_000);
      long[] distinct = {200_000, 50_000, 30_000, 25, 200_000, 200, 3};
      for (int column = 0; column < distinct.length; column++) {
        assertThat(statistics.column(column).distinctCount())
            .isCloseTo(distinct[column], withinPercentage(10));
      }
      assertThat(statistics.column(6)).isEqualTo(new ColumnStatistics(0L, 2L, 3, 0.25));
      List<Object> numbers = Tables.values(statistics.sample(0), DataType.BIGINT);
      assertThat(numbers).hasSizeBetween(1000, 1100).doesNotHaveDuplicates();
      assertThat((Long) numbers.get(numbers.size() - 1) - (Long) numbers.get(0))
          .isGreaterThan(150_000);
      assertThat(Tables.values(statistics.sample(4), DataType.VARCHAR))
          .isEqualTo(numbers.stream().map(number -> Bytes.of("v" + number)).toList());
      assertThat(statistics.sample(0)).isSameAs(statistics.sample(0));
    }
  }

  private static Statistics statistics(FileMetaData footer) {
    return Footers.chunk(footer, 0).getStatistics();
  }

  private ColumnSummary summary(String values, Consumer<FileMetaData> change) throws IOException {
    Path file = Footers.edit(Tables.write(folder.resolve("t.parquet"), "VALUES " + values), change);
    try (StatementContext context = Tables.statement()) {
      return Tables.segments(context.snapshot(Tables.open(file)), 0).get(0).summary(0);
    }
  }
}
