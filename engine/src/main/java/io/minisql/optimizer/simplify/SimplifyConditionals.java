package io.minisql.optimizer.simplify;

import io.minisql.expression.CaseWhen;
import io.minisql.expression.Expression;
import io.minisql.expression.Literal;
import java.util.ArrayList;
import java.util.List;

/** Drops the branches of a CASE that no row can take. */
public final class SimplifyConditionals extends ExpressionRule<CaseWhen> {
  public SimplifyConditionals() {
    super(CaseWhen.class);
  }

  @Override
  Expression rewrite(CaseWhen choice) {
    List<Expression> parts = new ArrayList<>();
    Expression otherwise = choice.otherwise();
    for (int branch = 0; branch < choice.branchCount(); branch++) {
      Expression condition = choice.condition(branch);
      if (condition.equals(Literal.TRUE)) {
        otherwise = choice.value(branch);
        break;
      }
      if (!(condition instanceof Literal)) {
        parts.add(condition);
        parts.add(choice.value(branch));
      }
    }
    parts.add(otherwise);
    return parts.size() == 1 ? otherwise : choice.withChildren(parts);
  }
}
