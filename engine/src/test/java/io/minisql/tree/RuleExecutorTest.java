package io.minisql.tree;

import static org.assertj.core.api.Assertions.assertThat;

import io.minisql.expression.Expression;
import io.minisql.expression.Literal;
import java.util.List;
import org.junit.jupiter.api.Test;

class RuleExecutorTest {
  private static final Rule<Expression> COUNT_DOWN =
      tree -> valueOf(tree) == 0 ? tree : Literal.of(valueOf(tree) - 1);

  private boolean gaveUp;

  @Test
  void aBatchThatRunsOnceMakesOnePass() {
    assertThat(run(RuleBatch.once("down", List.of(COUNT_DOWN)), 5)).isEqualTo(4);
    assertThat(gaveUp).isFalse();
  }

  @Test
  void aFixedPointRunsUntilNothingChanges() {
    assertThat(run(RuleBatch.fixedPoint("down", List.of(COUNT_DOWN)), 5)).isZero();
    assertThat(gaveUp).isFalse();
  }

  @Test
  void aFixedPointStopsAfterAHundredPasses() {
    assertThat(run(RuleBatch.fixedPoint("down", List.of(COUNT_DOWN)), 150)).isEqualTo(50);
    assertThat(gaveUp).isTrue();
  }

  private long run(RuleBatch<Expression> batch, long start) {
    RuleExecutor<Expression> executor =
        new RuleExecutor<>() {
          @Override
          protected List<RuleBatch<Expression>> batches() {
            return List.of(batch);
          }

          @Override
          protected void notConverged(RuleBatch<Expression> unfinished, Expression tree) {
            gaveUp = true;
          }
        };
    return valueOf(executor.execute(Literal.of(start)));
  }

  private static long valueOf(Expression literal) {
    return (Long) ((Literal) literal).value();
  }
}
