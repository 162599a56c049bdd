package io.minisql;

import static io.minisql.Column.col;
import static io.minisql.Frames.rows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.minisql.error.MiniSqlException;
import io.minisql.format.Tables;
import io.minisql.plan.JoinType;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DataFrameTest {
  record Car(int id, String color, Integer speed) {}

  private final Session session = Session.open();
  private final DataFrame cars =
      session.createDataFrame(
          List.of(
              new Car(1, "red", 90),
              new Car(2, "blue", 130),
              new Car(3, "red", null),
              new Car(4, "it's", 70)),
          Car.class);

  @AfterEach
  void close() {
    session.close();
  }

  @Test
  void countIsAnAggregateOverAScanOfNoColumns(@TempDir Path folder) {
    Path file =
        Tables.write(
            folder.resolve("t.parquet"),
            "SELECT i AS id, 'n' || i AS car_num FROM range(5000) t(i)");
    session.parquetFile(file.toString()).registerTempTable("test");
    DataFrame frame = session.sql("SELECT id, car_num FROM test");
    assertThat(frame.count()).isEqualTo(5000);
    assertThat(
            frame
                .groupBy()
                .count()
                .queryExecution()
                .toString()
                .replace(file.toString(), "t.parquet"))
        .isEqualTo(
            """
            == Parsed Logical Plan ==
            'Aggregate [], ['count() AS count]
            +- 'Project ['id, 'car_num]
               +- 'UnresolvedRelation test

            == Analyzed Logical Plan ==
            count BIGINT
            Project [count#0 AS count#1]
            +- Aggregate [], [count(*) AS count#0]
               +- Project [id#2, car_num#3]
                  +- Subquery PUBLIC.test
                     +- Relation t.parquet [id#2, car_num#3]

            == Optimized Logical Plan ==
            Project [count#0 AS count#1]
            +- Aggregate [], [count(*) AS count#0]
               +- Project []
                  +- Relation t.parquet [id#2, car_num#3]

            == Physical Plan ==
            Project [count#0 AS count#1]
            +- HashAggregate final [], [count(partial_count#4) AS count#0]
               +- Exchange SinglePartition
                  +- HashAggregate partial [], [count(*) AS partial_count#4]
                     +- ParquetScan t.parquet []

            Code generation: auto
            """);
  }

  @Test
  void stepsAndPrintingReadNothing() {
    CountingTable table = new CountingTable(10);
    DataFrame frame =
        session.table(table).filter("n > 2").groupBy("m").count().orderBy("m").limit(2).cache();
    assertThat(frame.schema()).hasToString("m BIGINT, count BIGINT");
    assertThat(frame.queryExecution().toString()).contains("InMemoryRelation");
    assertThat(table.scans).isEmpty();
    assertThat(rows(frame)).isEqualTo("[[0, 3], [1, 2]]");
    assertThat(table.scans).hasSize(1);
  }

  @Test
  void textAndColumnsMeanTheSame() {
    DataFrame text =
        cars.filter("speed >= 80 AND NOT color LIKE 'g%'")
            .select("id", "speed * 2 + 1 AS fast")
            .orderBy("fast DESC");
    DataFrame columns =
        cars.filter(col("speed").ge(80).and(col("color").like("g%").not()))
            .select(col("id"), col("speed").times(2).plus(1).as("fast"))
            .orderBy(col("fast").desc());
    assertThat(rows(text)).isEqualTo("[[2, 261], [1, 181]]").isEqualTo(rows(columns));
    assertThat(columns.schema()).isEqualTo(text.schema());
  }

  @Test
  void everyColumnOperatorWorks() {
    Column id = col("id");
    DataFrame frame =
        cars.filter(id.eq(3))
            .select(
                id.ne(3),
                id.lt(3),
                id.le(3),
                id.gt(3),
                id.minus(1),
                id.dividedBy(2),
                id.in(1, 3),
                id.in(),
                col("speed").isNull(),
                col("speed").isNotNull().or(id.eq(null)),
                id.cast("DECIMAL(4,1)"),
                Column.call("upper", col("color")));
    assertThat(rows(frame))
        .isEqualTo("[[false, false, true, false, 2, 1, true, false, true, null, 3.0, RED]]");
    assertThat(frame.schema().field(4).name()).isEqualTo("(id - 1)");
  }

  @Test
  void aStringOperandStaysText() {
    assertThat(rows(cars.filter(col("color").eq("it's")).select("id"))).isEqualTo("[[4]]");
    assertThat(cars.filter(col("color").eq("x' OR 'a' = 'a")).count()).isZero();
  }

  @Test
  void aggregates() {
    Column speed = col("speed");
    assertThat(
            rows(cars.groupBy("color").agg("count(*)", "max(speed) + 1 AS top").orderBy("color")))
        .isEqualTo("[[blue, 1, 131], [it's, 1, 71], [red, 2, 91]]");
    assertThat(
            rows(
                cars.agg(
                    Column.count(speed),
                    Column.sum(speed),
                    Column.min(speed),
                    Column.max(speed),
                    Column.countDistinct(col("color")))))
        .isEqualTo("[[3, 290, 70, 130, 3]]");
    assertThat(
            rows(
                cars.groupBy("id % 2 AS odd")
                    .agg(Column.avg(speed).cast("INT"))
                    .orderBy(col("odd").asc())))
        .isEqualTo("[[0, 100], [1, 90]]");
    assertThat(cars.select("color").distinct().count()).isEqualTo(3);
  }

  @Test
  void aFrameJoinsAndUnitesWithItself() {
    DataFrame fast = cars.select("id", "color", "speed + 1 AS speed");
    assertThat(
            rows(
                fast.as("a")
                    .join(fast.as("b"), "a.speed < b.speed")
                    .select("a.id", "b.id")
                    .orderBy("a.id", "b.id")))
        .isEqualTo("[[1, 2], [4, 1], [4, 2]]");
    assertThat(fast.join(fast, List.of("color"), JoinType.INNER).count()).isEqualTo(6);
    assertThat(
            rows(
                fast.as("a")
                    .join(fast.as("b"), col("a.id").eq(col("b.id").plus(1)), JoinType.LEFT_ANTI)
                    .select("id")))
        .isEqualTo("[[1]]");
    assertThat(fast.union(fast).union(cars.limit(1)).count()).isEqualTo(9);
    assertThatThrownBy(() -> fast.join(fast, "id = id").count()).hasMessageContaining("ambiguous");
  }

  @Test
  void longChainsWorkAndEndlessOnesAreRefused() {
    DataFrame united = cars;
    DataFrame filtered = cars;
    for (int i = 0; i < 20_000; i++) {
      united = i < 999 ? united.union(cars) : united;
      filtered = filtered.filter(col("id").ne(-i));
    }
    assertThat(united.count()).isEqualTo(4000);
    assertThatThrownBy(filtered::count)
        .isInstanceOf(MiniSqlException.class)
        .hasMessageContaining("54000");
  }

  @Test
  void anOrderSurvivesLaterSteps() {
    assertThat(rows(cars.orderBy("speed DESC NULLS FIRST").filter("id > 1").select("id").limit(2)))
        .isEqualTo("[[3], [2]]");
    assertThat(rows(cars.orderBy("speed").as("c").select("id"))).isEqualTo("[[3], [4], [1], [2]]");
  }

  @Test
  void aFrameMayReplaceTheViewThatItReads() {
    session.sql("SELECT 1 AS x").registerTempTable("t");
    DataFrame first = session.table("t");
    for (int i = 0; i < 3; i++) {
      session
          .sql("WITH u AS (SELECT x FROM t) SELECT x + (SELECT max(x) FROM t) AS x FROM u")
          .registerTempTable("t");
    }
    assertThat(rows(session.table("t"))).isEqualTo("[[8]]");
    assertThat(rows(session, "WITH t AS (SELECT 0) SELECT * FROM t")).isEqualTo("[[0]]");
    session.catalog().unregisterAllTables();
    assertThat(rows(first)).isEqualTo("[[1]]");
  }

  @Test
  void anActionSeesTheFileAsItIsThen(@TempDir Path folder) {
    Path file = Tables.write(folder.resolve("t.parquet"), "SELECT 1 AS a");
    DataFrame frame = session.parquetFile(file.toString());
    assertThat(rows(frame)).isEqualTo("[[1]]");
    Tables.write(file, "SELECT 'x' AS b, 2 AS a");
    assertThat(rows(frame)).isEqualTo("[[x, 2]]");
  }

  @Test
  void aCommandRunsOnceAndAtOnce() {
    DataFrame created = session.sql("CREATE VIEW v AS SELECT 1");
    DataFrame tables = session.sql("SHOW TABLES");
    assertThat(created.collect()).isEmpty();
    assertThat(rows(tables.filter("NOT is_temporary").select("table_name"))).isEqualTo("[[v]]");
  }

  @Test
  void errorsWaitForAnActionAndShowInTheirStage() {
    DataFrame frame = cars.select("colour");
    assertThat(frame.queryExecution().toString())
        .contains("'Project ['colour]", "Error: Unknown column");
    assertThatThrownBy(frame::collect)
        .isInstanceOf(MiniSqlException.class)
        .hasMessageContaining("Did you mean \"color\"?");
    assertThatThrownBy(() -> cars.limit(-1).collect()).isInstanceOf(MiniSqlException.class);
    assertThatThrownBy(() -> cars.select(col("id").desc())).hasMessageContaining("Only orderBy");
    assertThatThrownBy(() -> cars.filter("id = ?").collect()).hasMessageContaining("Parameter 1");
  }

  @Test
  void showAlignsAndSaysWhatItLeavesOut() {
    assertThat(cars.showString(3))
        .isEqualTo(
            """
            +----+-------+-------+
            | id | color | speed |
            +----+-------+-------+
            |  1 | red   |    90 |
            |  2 | blue  |   130 |
            |  3 | red   |  NULL |
            +----+-------+-------+
            Only the first 3 rows are shown.
            """);
    assertThat(cars.showString(4)).doesNotContain("Only");
  }
}
