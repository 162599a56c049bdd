package io.minisql.optimizer;

import io.minisql.config.Settings;
import io.minisql.function.FunctionRegistry;
import io.minisql.plan.LogicalPlan;
import io.minisql.tree.Rule;
import io.minisql.tree.RuleBatch;
import io.minisql.tree.RuleExecutor;
import java.util.List;

/** Runs the optimizer's rules in batches, and then an application's own. */
public final class Optimizer extends RuleExecutor<LogicalPlan> {
  private final Settings settings;
  private final List<RuleBatch<LogicalPlan>> batches;

  public Optimizer(Settings settings, FunctionRegistry functions, List<Rule<LogicalPlan>> extraRules) {
    this.settings = settings;
    this.batches = List.of(RuleBatch.fixedPoint("Extra rules", extraRules));
  }

  /** The names of the built-in rules. */
  public static List<String> ruleNames() {
    return List.of();
  }

  @Override
  protected List<RuleBatch<LogicalPlan>> batches() {
    return batches;
  }

  @Override
  protected boolean isEnabled(Rule<LogicalPlan> rule) {
    return rule.required() || !settings.disablesRule(rule.name());
  }
}
