package io.minisql.optimizer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.minisql.config.Settings;
import io.minisql.expression.Comparison;
import io.minisql.function.FunctionRegistry;
import io.minisql.plan.Join;
import io.minisql.plan.LocalRelation;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.SourceRelation;
import io.minisql.tree.Rule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OptimizerTest {
  private final Shop shop = new Shop();

  @ParameterizedTest
  @ValueSource(ints = {5, 12, 13, 64})
  void aShuffledChainOfTablesHasNoCrossProduct(int count) {
    List<String> tables = new ArrayList<>();
    StringJoiner links = new StringJoiner(" AND ");
    for (int i = 0; i < count; i++) {
      tables.add("item i" + i);
      links.add(i == 0 ? "i0.box = 1" : "i%d.i_id = i%d.size".formatted(i, i - 1));
    }
    Collections.shuffle(tables, new Random(count));
    LogicalPlan plan =
        shop.optimized("SELECT i0.name FROM " + String.join(", ", tables) + " WHERE " + links);
    assertThat(plan.collect(Join.class))
        .hasSize(count - 1)
        .allMatch(join -> join.condition() instanceof Comparison);
  }

  @Test
  void aliasesThatDoubleAtEachLevelAreNotExpanded() {
    String sql = "SELECT size AS n FROM item";
    for (int level = 0; level < 40; level++) {
      sql = "SELECT n + n AS n FROM (" + sql + ") t";
    }
    assertThat(shop.optimized("SELECT n FROM (" + sql + ") t WHERE n > 0").toString())
        .hasSizeLessThan(20_000);
  }

  @Test
  void aRuleThatBreaksThePlanIsNamed() {
    Rule<LogicalPlan> dropsAColumn =
        plan -> plan.transformUp(SourceRelation.class, table -> LocalRelation.oneRow());
    Optimizer optimizer =
        new Optimizer(Settings.DEFAULTS, new FunctionRegistry(), List.of(dropsAColumn));
    assertThatThrownBy(() -> optimizer.execute(shop.analyzed("SELECT size FROM item")))
        .hasMessageContaining("after OptimizerTest")
        .hasMessageContaining("lacks the input [size#");
  }
}
