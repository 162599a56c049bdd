package io.minisql.optimizer;

import io.minisql.expression.Alias;
import io.minisql.expression.Attribute;
import io.minisql.expression.Expression;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Union;
import io.minisql.type.DataType;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks that a rule left a plan that can be executed and has the same columns. */
final class PlanIntegrity {
  private PlanIntegrity() {}

  /** What is wrong with the rewritten plan, or null. */
  static @Nullable String fault(LogicalPlan before, LogicalPlan after) {
    if (!after.resolved()) {
      return "is not resolved";
    }
    if (!columns(before).equals(columns(after))) {
      return "has the columns " + columns(after) + " and not " + columns(before);
    }
    Set<Attribute> made = new HashSet<>();
    for (LogicalPlan node : after.collect(LogicalPlan.class)) {
      Set<Attribute> missing = new HashSet<>(node.references());
      node.children().forEach(child -> missing.removeAll(child.outputSet()));
      if (!missing.isEmpty()) {
        return "lacks the input " + missing + " of " + node.describe();
      }
      for (Attribute column : madeBy(node)) {
        if (!made.add(column)) {
          return "makes " + column + " twice";
        }
      }
      if (node instanceof Union
          && node.children().stream().anyMatch(branch -> !types(branch).equals(types(node)))) {
        return "has a branch that does not fit " + node.describe();
      }
    }
    return null;
  }

  private static Set<Attribute> madeBy(LogicalPlan node) {
    Set<Attribute> made = new HashSet<>(node.output());
    node.children().forEach(child -> made.removeAll(child.outputSet()));
    for (Expression expression : node.expressions()) {
      if (expression instanceof Alias alias) {
        made.add(alias.toAttribute());
      }
    }
    return made;
  }

  private static List<String> columns(LogicalPlan plan) {
    return plan.output().stream().map(column -> column + " " + column.dataType()).toList();
  }

  private static List<DataType> types(LogicalPlan plan) {
    return plan.output().stream().map(Attribute::dataType).toList();
  }
}
