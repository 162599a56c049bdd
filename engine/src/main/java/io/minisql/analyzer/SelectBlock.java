package io.minisql.analyzer;

import io.minisql.expression.Expression;
import io.minisql.expression.NamedExpression;
import io.minisql.expression.SortOrder;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.UnresolvedPlan;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The clauses of one SELECT that share its aliases and aggregates, and so are resolved together.
 */
final class SelectBlock extends UnresolvedPlan {
  /**
   * @param keys null without GROUP BY and HAVING, though aggregates may still make one group
   */
  record Clauses(
      List<NamedExpression> items,
      @Nullable List<Expression> keys,
      Expression having,
      Expression qualify,
      List<Expression> distinctOn,
      boolean distinct,
      List<SortOrder> order) {}

  private final Clauses clauses;

  SelectBlock(Clauses clauses, LogicalPlan input) {
    super(List.of(input));
    this.clauses = clauses;
  }

  Clauses clauses() {
    return clauses;
  }

  LogicalPlan input() {
    return children().get(0);
  }

  @Override
  protected LogicalPlan copy(List<LogicalPlan> newChildren) {
    return new SelectBlock(clauses, newChildren.get(0));
  }

  @Override
  protected List<?> arguments() {
    return List.of(clauses);
  }
}
