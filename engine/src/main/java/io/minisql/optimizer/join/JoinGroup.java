package io.minisql.optimizer.join;

import io.minisql.expression.And;
import io.minisql.expression.Attribute;
import io.minisql.expression.Comparison;
import io.minisql.expression.Expression;
import io.minisql.expression.Literal;
import io.minisql.optimizer.support.Plans;
import io.minisql.optimizer.support.Safety;
import io.minisql.plan.Filter;
import io.minisql.plan.Join;
import io.minisql.plan.JoinType;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Project;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Adjacent joins and filters, taken apart into inputs and the conditions between them. */
final class JoinGroup {
  /** Sets of inputs are the bits of a long. */
  private static final int MAX_INPUTS = Long.SIZE;

  final List<LogicalPlan> inputs = new ArrayList<>();

  /** The terms of the filters and inner joins, in the order in which a row meets them. */
  final List<Expression> terms = new ArrayList<>();

  /**
   * The semi, anti, existence and left outer joins, by the position of their right side. Each may
   * be applied anywhere above the inputs that it reads.
   */
  final Map<Integer, Join> attachments = new HashMap<>();

  private final Set<Attribute> compared = new HashSet<>();
  private int joins;

  private JoinGroup() {}

  /** The group whose top is this node, or null if it is no join or filter over one. */
  static @Nullable JoinGroup at(LogicalPlan top) {
    JoinGroup group = new JoinGroup();
    if (top instanceof Filter filter && group.leadsToJoin(filter.child(), filter)) {
      group.add(filter.child());
      group.terms.addAll(And.split(filter.condition()));
    } else if (top instanceof Join && group.leadsToJoin(top)) {
      group.add(top);
    }
    return group.inputs.isEmpty() ? null : group;
  }

  private void add(LogicalPlan plan) {
    if (joins == MAX_INPUTS - 1 || !leadsToJoin(plan)) {
      inputs.add(plan);
    } else if (plan instanceof Join join) {
      joins++;
      add(join.left());
      if (join.type() == JoinType.INNER) {
        add(join.right());
        terms.addAll(And.split(join.condition()));
      } else {
        attachments.put(inputs.size(), join);
        inputs.add(join.right());
      }
    } else {
      add(plan.children().get(0));
      if (plan instanceof Filter filter) {
        terms.addAll(And.split(filter.condition()));
      }
    }
  }

  private boolean leadsToJoin(LogicalPlan plan, Filter above) {
    for (Expression term : And.split(above.condition())) {
      if (term instanceof Comparison && Safety.isMovable(term)) {
        compared.addAll(term.references());
      }
    }
    return leadsToJoin(plan);
  }

  private boolean leadsToJoin(LogicalPlan plan) {
    if (plan instanceof Join join) {
      return switch (join.type()) {
        case INNER -> join.condition().deterministic();
        case LEFT, LEFT_SEMI, LEFT_ANTI, EXISTENCE -> Safety.isMovable(join.condition());
        // An uncorrelated subquery that a filter compares with goes along with that comparison.
        case LEFT_SINGLE ->
            join.condition().equals(Literal.TRUE)
                && !Collections.disjoint(compared, join.right().outputSet());
        case RIGHT, FULL -> false;
      };
    }
    if (plan instanceof Filter filter) {
      return Plans.isDeterministic(filter) && leadsToJoin(filter.child(), filter);
    }
    return plan instanceof Project project
        && Plans.onlySelects(project)
        && leadsToJoin(project.child());
  }
}
