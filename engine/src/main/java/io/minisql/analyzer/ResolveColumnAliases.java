package io.minisql.analyzer;

import io.minisql.error.SqlError;
import io.minisql.expression.Alias;
import io.minisql.expression.Attribute;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Project;
import io.minisql.plan.UnresolvedColumnAliases;
import io.minisql.tree.Rule;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** {@code t (a, b)} becomes a projection under those names. */
final class ResolveColumnAliases implements Rule<LogicalPlan> {
  @Override
  public LogicalPlan apply(LogicalPlan node) {
    if (!(node instanceof UnresolvedColumnAliases aliases)) {
      return node;
    }
    LogicalPlan input = node.children().get(0);
    List<Attribute> columns = input.output();
    if (columns.size() != aliases.names().size()) {
      throw SqlError.COLUMN_COUNT.with("The query", columns.size(), aliases.names().size());
    }
    Set<String> seen = new HashSet<>();
    List<Alias> renamed = new ArrayList<>();
    for (String name : aliases.names()) {
      if (!seen.add(name)) {
        throw SqlError.DUPLICATE_COLUMN.with(name);
      }
      renamed.add(new Alias(columns.get(renamed.size()), name));
    }
    return new Project(renamed, input);
  }
}
