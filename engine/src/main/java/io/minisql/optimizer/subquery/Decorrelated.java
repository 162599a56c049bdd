package io.minisql.optimizer.subquery;

import io.minisql.expression.Expression;
import io.minisql.plan.LogicalPlan;
import java.util.List;

/**
 * A subquery without references to the outer query. Its rows for one outer row are those of the
 * plan that meet the conditions with that row.
 */
record Decorrelated(LogicalPlan plan, List<Expression> conditions) {}
