package io.minisql.exec;

import io.minisql.exec.task.Lanes;
import io.minisql.expression.SortOrder;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.QueryPlan;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a query is computed. A plan holds no state, so it can run many times and at once. */
public abstract class PhysicalPlan extends QueryPlan<PhysicalPlan> {
  private @Nullable LogicalPlan logical;

  protected PhysicalPlan(List<? extends PhysicalPlan> children) {
    super(children);
  }

  public Partitioning outputPartitioning() {
    return Partitioning.UNKNOWN;
  }

  /** How each child's rows must be spread. An {@code Exchange} is added where they are not. */
  public Partitioning requiredPartitioning() {
    return Partitioning.UNKNOWN;
  }

  /** The order that each lane of each child must have. A sort is added where it does not. */
  public List<SortOrder> requiredOrdering() {
    return List.of();
  }

  /** Sets up one run, on the statement's own thread. No row is read until a lane is pulled. */
  public final Lanes execute(ExecutionContext context, List<RuntimeFilter> filters) {
    return context.profile(this, doExecute(context, filters));
  }

  public final Lanes execute(ExecutionContext context) {
    return execute(context, List.of());
  }

  /** The filters are on this plan's output columns; it may pass them on, use them or drop them. */
  protected abstract Lanes doExecute(ExecutionContext context, List<RuntimeFilter> filters);

  /** Remembers, once, what this plan was made from, for that plan's estimates. */
  public final PhysicalPlan madeFrom(LogicalPlan source) {
    if (logical == null) {
      logical = source;
    }
    return this;
  }

  public final @Nullable LogicalPlan logical() {
    return logical;
  }

  protected abstract PhysicalPlan withNewChildren(List<PhysicalPlan> newChildren);

  @Override
  protected final PhysicalPlan copy(List<PhysicalPlan> newChildren) {
    PhysicalPlan copy = withNewChildren(newChildren);
    return logical == null ? copy : copy.madeFrom(logical);
  }

  /** What follows the node's name on its line. */
  protected abstract String details();

  @Override
  public String nodeName() {
    String name = super.nodeName();
    return name.endsWith("Exec") ? name.substring(0, name.length() - "Exec".length()) : name;
  }

  @Override
  public final String describe() {
    return (nodeName() + " " + details()).stripTrailing();
  }

  @Override
  protected List<?> arguments() {
    return List.of(details());
  }
}
