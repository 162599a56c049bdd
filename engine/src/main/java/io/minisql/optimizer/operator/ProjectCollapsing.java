package io.minisql.optimizer.operator;

import io.minisql.expression.Alias;
import io.minisql.expression.Attribute;
import io.minisql.expression.Expression;
import io.minisql.expression.NamedExpression;
import io.minisql.optimizer.support.Plans;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Project;
import io.minisql.tree.Rule;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Merges adjacent projections, and removes one that changes nothing. */
public final class ProjectCollapsing implements Rule<LogicalPlan> {
  @Override
  public LogicalPlan apply(LogicalPlan plan) {
    return plan.transformUp(Project.class, ProjectCollapsing::collapse);
  }

  private static LogicalPlan collapse(Project outer) {
    if (changesNothing(outer)) {
      return outer.child();
    }
    if (!(outer.child() instanceof Project inner)) {
      return outer;
    }
    Map<Attribute, Expression> definitions = Plans.definitions(inner.expressions());
    if (!canInline(definitions, outer)) {
      return outer;
    }
    List<NamedExpression> columns = new ArrayList<>();
    for (NamedExpression column : outer.expressions()) {
      columns.add(Alias.as(column.unaliased().substitute(definitions), column.toAttribute()));
    }
    return collapse(new Project(columns, inner.child()));
  }

  private static boolean changesNothing(Project project) {
    List<Attribute> input = project.child().output();
    return project.expressions().equals(input)
        && IntStream.range(0, input.size())
            .allMatch(i -> input.get(i).name().equals(project.output().get(i).name()));
  }

  /** A value that is used twice must not be computed twice, nor its column be made twice. */
  private static boolean canInline(Map<Attribute, Expression> definitions, Project outer) {
    Set<Attribute> used = new HashSet<>();
    for (NamedExpression column : outer.expressions()) {
      for (Attribute reference : column.collect(Attribute.class)) {
        Expression value = definitions.get(reference);
        if (value == null) {
          continue;
        }
        boolean isFree = value.children().isEmpty() && !(column instanceof Attribute);
        if (!value.deterministic() || (!used.add(reference) && !isFree)) {
          return false;
        }
      }
    }
    return true;
  }
}
