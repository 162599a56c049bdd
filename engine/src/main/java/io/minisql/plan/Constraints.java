package io.minisql.plan;

import io.minisql.expression.Alias;
import io.minisql.expression.And;
import io.minisql.expression.Attribute;
import io.minisql.expression.Expression;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds conditions that are true of every row of a node. */
final class Constraints {
  /** Forgetting a constraint is always safe, and keeps long queries from taking long to plan. */
  private static final int MAX_COUNT = 100;

  private Constraints() {}

  static Set<Expression> of(LogicalPlan plan) {
    Set<Expression> found = new LinkedHashSet<>();
    for (Expression candidate : candidates(plan)) {
      if (found.size() < MAX_COUNT
          && plan.outputSet().containsAll(candidate.references())
          && !candidate.references().isEmpty()
          && candidate.deterministic()) {
        found.add(candidate);
      }
    }
    return Collections.unmodifiableSet(found);
  }

  private static Collection<Expression> candidates(LogicalPlan plan) {
    List<Expression> all = new ArrayList<>();
    if (plan instanceof Filter filter) {
      all.addAll(And.split(filter.condition()));
      all.addAll(filter.child().constraints());
    } else if (plan instanceof Join join) {
      if (!join.type().keepsUnmatchedRight()) {
        all.addAll(join.left().constraints());
      }
      if (!join.type().keepsUnmatchedLeft()) {
        all.addAll(join.right().constraints());
      }
      if (join.type() == JoinType.INNER) {
        all.addAll(And.split(join.condition()));
      }
    } else if (plan instanceof Project || plan instanceof Aggregate) {
      addThroughAliases((UnaryNode) plan, all);
    } else if (plan instanceof OrderPreservingNode
        || plan instanceof Sort
        || plan instanceof Window
        || plan instanceof Generate) {
      all.addAll(plan.children().get(0).constraints());
    }
    return all;
  }

  private static void addThroughAliases(UnaryNode node, List<Expression> all) {
    Map<Attribute, Attribute> renamed = new HashMap<>();
    for (Expression column : node.expressions()) {
      if (column instanceof Alias alias && alias.unaliased() instanceof Attribute source) {
        renamed.putIfAbsent(source, alias.toAttribute());
      }
    }
    for (Expression constraint : node.child().constraints()) {
      all.add(constraint);
      if (!renamed.isEmpty()) {
        all.add(constraint.substitute(renamed));
      }
    }
  }
}
