package io.minisql.plan;

import io.minisql.expression.Attribute;
import java.util.List;

/** A plan with one child, whose columns it passes on unless it says otherwise. */
public abstract class UnaryNode extends LogicalPlan {
  protected UnaryNode(LogicalPlan child) {
    super(List.of(child));
  }

  public final LogicalPlan child() {
    return children().get(0);
  }

  public final LogicalPlan withChild(LogicalPlan newChild) {
    return withChildren(List.of(newChild));
  }

  protected abstract LogicalPlan copy(LogicalPlan newChild);

  @Override
  protected final LogicalPlan copy(List<LogicalPlan> newChildren) {
    return copy(newChildren.get(0));
  }

  @Override
  protected List<Attribute> computeOutput() {
    return child().output();
  }
}
