package io.minisql.optimizer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.minisql.expression.SortOrder;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Statistics;
import org.junit.jupiter.api.Test;

class PlanPropertiesTest {
  private final Shop shop = new Shop();

  @Test
  void maxRowsComesFromThePlanAndNeverFromATable() {
    assertThat(shop.analyzed("SELECT * FROM store").maxRows()).isEmpty();
    assertThat(shop.analyzed("SELECT * FROM store LIMIT ?").maxRows()).isEmpty();
    assertThat(shop.analyzed("SELECT count(*) FROM store").maxRows()).hasValue(1);
    assertThat(
            shop.analyzed("SELECT * FROM (VALUES 1, 2) a, (SELECT * FROM store LIMIT 3) b")
                .maxRows())
        .hasValue(6);
    assertThat(
            shop.analyzed("SELECT * FROM (VALUES 1) a FULL JOIN (VALUES 2) b ON FALSE").maxRows())
        .hasValue(2);
  }

  @Test
  void eachBranchOfAUnionIsAPartition() {
    LogicalPlan union =
        shop.analyzed(
            "(SELECT st_id FROM store LIMIT 3) UNION ALL (SELECT i_id FROM item LIMIT 4)");
    assertThat(union.maxRows()).hasValue(7);
    assertThat(union.maxRowsPerPartition()).hasValue(4);
  }

  @Test
  void orderingAndConstraintsFollowAliases() {
    LogicalPlan plan =
        shop.analyzed(
            "SELECT size AS s FROM (SELECT * FROM item WHERE size > 3 AND box = 1 ORDER BY size DESC, box) i");
    assertThat(plan.outputOrdering()).containsExactly(new SortOrder(plan.output().get(0), false));
    assertThat(plan.constraints().toString()).matches("\\[\\(s#\\d+ > 3\\)]");
  }

  @Test
  void paddedRowsMeetNoConstraint() {
    String sql =
        "SELECT * FROM sale LEFT JOIN (SELECT * FROM item WHERE size = 1) i ON i_id = s_item";
    assertThat(shop.analyzed(sql).constraints()).isEmpty();
  }

  @Test
  void theSampleShowsCorrelation() {
    assertRows("SELECT * FROM item WHERE size = 7 AND box = 7", 100);
    assertRows("SELECT * FROM item WHERE size = ? AND box = 7", 1);
  }

  @Test
  void aForeignKeyFindsOneRow() {
    assertRows("SELECT * FROM sale JOIN item ON i_id = s_item", 1_000_000);
    assertRows("SELECT * FROM sale JOIN item ON i_id = s_item WHERE size < 10", 100_000);
    assertRows("SELECT * FROM sale JOIN stock ON k_item = s_item AND k_store = s_store", 1_000_000);
    assertRows(
        "SELECT * FROM sale WHERE s_store IN (SELECT st_id FROM store WHERE region = 0)", 200_000);
  }

  @Test
  void anInferredFilterIsNotCountedTwice() {
    assertRows("SELECT * FROM sale JOIN store ON st_id = s_store WHERE st_id < 10", 100_000);
    assertRows("SELECT * FROM sale JOIN item ON i_id = s_item WHERE size * 2 < 20", 100_000);
  }

  @Test
  void groupsAreTheCombinationsOfTheirKeys() {
    assertRows("SELECT count(*) FROM sale GROUP BY s_store, qty", 5_000);
  }

  @Test
  void aStreamOutweighsEveryTable() {
    assertRows("SELECT * FROM click WHERE c_item = 1 AND c_store = 2", Statistics.STREAM_ROWS);
  }

  @Test
  void samplesAreTakenOnceAndOnlyForJoins() {
    shop.optimized("SELECT size, count(*) FROM item WHERE box = 1 GROUP BY size");
    assertThat(shop.samplesTaken).isZero();
    shop.optimized(
            "SELECT qty FROM sale, item, store WHERE i_id = s_item AND st_id = s_store AND box = 1")
        .stats();
    assertThat(shop.samplesTaken).isEqualTo(1);
  }

  private void assertRows(String sql, double rows) {
    assertThat(shop.optimized(sql).stats().rowCount())
        .as(sql)
        .isCloseTo(rows, withinPercentage(15));
  }
}
