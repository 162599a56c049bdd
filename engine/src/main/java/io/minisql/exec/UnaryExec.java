package io.minisql.exec;

import io.minisql.expression.Attribute;
import java.util.List;

/** A physical plan with one child, whose columns it passes on unless it says otherwise. */
public abstract class UnaryExec extends PhysicalPlan {
  protected UnaryExec(PhysicalPlan child) {
    super(List.of(child));
  }

  public final PhysicalPlan child() {
    return children().get(0);
  }

  protected abstract PhysicalPlan withNewChild(PhysicalPlan newChild);

  @Override
  protected final PhysicalPlan withNewChildren(List<PhysicalPlan> newChildren) {
    return withNewChild(newChildren.get(0));
  }

  @Override
  protected List<Attribute> computeOutput() {
    return child().output();
  }
}
