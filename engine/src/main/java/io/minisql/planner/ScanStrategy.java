package io.minisql.planner;

import io.minisql.exec.PhysicalPlan;
import io.minisql.exec.basic.ProjectExec;
import io.minisql.exec.scan.ScanExec;
import io.minisql.expression.Expression;
import io.minisql.expression.Literal;
import io.minisql.plan.Filter;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Project;
import io.minisql.plan.SourceRelation;
import io.minisql.plan.Subquery;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes one scan of a relation, the filter over it and the choice of its columns. */
abstract class ScanStrategy implements Strategy {
  /** The scan's name in plans, or null if the relation is another strategy's. */
  abstract @Nullable String scanName(SourceRelation relation);

  /** A quicker way to the same rows, if the table has one. */
  ScanExec refine(ScanExec scan) {
    return scan;
  }

  @Override
  public final @Nullable PhysicalPlan plan(LogicalPlan plan, Planner planner) {
    Project project = plan instanceof Project top ? top : null;
    LogicalPlan below = project == null ? plan : project.child();
    LogicalPlan filtered = skipPruning(below);
    Expression condition = filtered instanceof Filter filter ? filter.condition() : Literal.TRUE;
    LogicalPlan leaf = skipPruning(filtered instanceof Filter filter ? filter.child() : filtered);
    String name = leaf instanceof SourceRelation relation ? scanName(relation) : null;
    if (name == null) {
      return null;
    }
    SourceRelation relation = (SourceRelation) leaf;
    if (project == null || BasicOperators.onlyPrunes(project)) {
      return refine(new ScanExec(name, relation, plan.output(), condition));
    }
    PhysicalPlan scan =
        refine(new ScanExec(name, relation, List.copyOf(project.references()), condition));
    return new ProjectExec(project.expressions(), scan.madeFrom(below));
  }

  private static LogicalPlan skipPruning(LogicalPlan plan) {
    if (plan instanceof Subquery
        || (plan instanceof Project project && BasicOperators.onlyPrunes(project))) {
      return skipPruning(plan.children().get(0));
    }
    return plan;
  }
}
