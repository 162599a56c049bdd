package io.minisql.analyzer;

import io.minisql.error.MiniSqlException;
import io.minisql.error.SqlError;
import io.minisql.expression.Expression;
import io.minisql.expression.GroupingCall;
import io.minisql.expression.WindowCall;
import io.minisql.plan.Filter;
import io.minisql.plan.Join;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Window;
import java.util.List;

/** Refuses the window functions and GROUPING calls that no SELECT has taken as its own. */
final class CheckWindows {
  private CheckWindows() {}

  static void check(LogicalPlan node) {
    for (Expression expression : node.expressions()) {
      List<WindowCall> windows = expression.collect(WindowCall.class);
      if (!windows.isEmpty() && !(node instanceof Window)) {
        throw misplaced(node).at(windows.get(0).origin());
      }
      List<GroupingCall> groupings = expression.collect(GroupingCall.class);
      if (!groupings.isEmpty()) {
        throw SqlError.MISPLACED_GROUPING.with().at(groupings.get(0).origin());
      }
    }
  }

  private static MiniSqlException misplaced(LogicalPlan node) {
    if (node instanceof Filter) {
      return SqlError.MISPLACED_WINDOW.with("in WHERE or HAVING").hint("Test it in QUALIFY.");
    }
    return SqlError.MISPLACED_WINDOW.with(
        node instanceof Join ? "in a join condition" : "in GROUP BY or inside an aggregate");
  }
}
