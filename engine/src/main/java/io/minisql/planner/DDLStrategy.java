package io.minisql.planner;

import io.minisql.exec.PhysicalPlan;
import io.minisql.exec.basic.CommandExec;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.RunnableCommand;
import org.jspecify.annotations.Nullable;

/** Runs a command. */
final class DDLStrategy implements Strategy {
  @Override
  public @Nullable PhysicalPlan plan(LogicalPlan plan, Planner planner) {
    return plan instanceof RunnableCommand command ? new CommandExec(command) : null;
  }
}
