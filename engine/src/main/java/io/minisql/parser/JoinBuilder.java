package io.minisql.parser;

import io.minisql.error.Origin;
import io.minisql.expression.Literal;
import io.minisql.expression.UnresolvedAliases;
import io.minisql.parser.grammar.SqlGrammar.AliasedRelationContext;
import io.minisql.parser.grammar.SqlGrammar.JoinConditionContext;
import io.minisql.parser.grammar.SqlGrammar.JoinContext;
import io.minisql.parser.grammar.SqlGrammar.JoinTypeContext;
import io.minisql.parser.grammar.SqlGrammar.LateralViewContext;
import io.minisql.parser.grammar.SqlGrammar.RelationContext;
import io.minisql.plan.Join;
import io.minisql.plan.JoinType;
import io.minisql.plan.Lateral;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Subquery;
import io.minisql.plan.UnresolvedColumnAliases;
import io.minisql.plan.UnresolvedTableFunction;
import io.minisql.plan.UsingJoin;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.antlr.v4.runtime.ParserRuleContext;
import org.jspecify.annotations.Nullable;

/** Nests the flat list of joins, conditions and lateral views between two commas of FROM. */
final class JoinBuilder {
  private final Source source;
  private final ExpressionBuilder expressions;
  private final Function<AliasedRelationContext, LogicalPlan> relations;
  private final RelationContext tree;
  private final List<ParserRuleContext> steps;
  // For the position of each join that has a condition, the position of that condition.
  private final Map<Integer, Integer> conditions = new HashMap<>();

  JoinBuilder(
      Source source,
      ExpressionBuilder expressions,
      Function<AliasedRelationContext, LogicalPlan> relations,
      RelationContext tree) {
    this.source = source;
    this.expressions = expressions;
    this.relations = relations;
    this.tree = tree;
    this.steps = tree.getRuleContexts(ParserRuleContext.class);
    Deque<Integer> open = new ArrayDeque<>();
    for (int i = 1; i < steps.size(); i++) {
      if (steps.get(i) instanceof JoinContext join
          && join.CROSS() == null
          && join.NATURAL() == null) {
        open.push(i);
      } else if (steps.get(i) instanceof JoinConditionContext condition) {
        if (open.isEmpty()) {
          throw source.syntaxError(
              "no JOIN is left for this " + condition.start.getText(), condition);
        }
        conditions.put(open.pop(), i);
      }
    }
  }

  /** The relation, crossed with those before its comma. */
  LogicalPlan after(@Nullable LogicalPlan before) {
    LogicalPlan plan = joined(tree.aliasedRelation(), 1, steps.size());
    return before == null
        ? plan
        : new Join(before, plan, JoinType.INNER, Literal.TRUE).at(source.origin(tree));
  }

  private LogicalPlan joined(AliasedRelationContext first, int from, int to) {
    LogicalPlan plan = relations.apply(first);
    int next = from;
    while (next < to) {
      ParserRuleContext step = steps.get(next);
      int last = conditions.getOrDefault(next, next);
      if (step instanceof JoinContext join) {
        plan = join(plan, joined(join.aliasedRelation(), next + 1, last), join, steps.get(last));
      } else {
        plan = new Join(plan, lateralView((LateralViewContext) step), JoinType.INNER, Literal.TRUE);
      }
      plan = plan.at(source.origin(step.start, steps.get(last).stop));
      next = last + 1;
    }
    return plan;
  }

  private LogicalPlan join(
      LogicalPlan left, LogicalPlan right, JoinContext join, ParserRuleContext last) {
    JoinType type = joinType(join.joinType());
    if (!(last instanceof JoinConditionContext condition)) {
      return join.NATURAL() == null
          ? new Join(left, right, type, Literal.TRUE)
          : new UsingJoin(left, right, type, List.of());
    }
    return condition.ON() == null
        ? new UsingJoin(left, right, type, source.names(condition.nameList().identifier()))
        : new Join(left, right, type, expressions.build(condition.expression()));
  }

  private static JoinType joinType(@Nullable JoinTypeContext tree) {
    if (tree == null || tree.INNER() != null) {
      return JoinType.INNER;
    }
    if (tree.SEMI() != null || tree.ANTI() != null) {
      return tree.SEMI() != null ? JoinType.LEFT_SEMI : JoinType.LEFT_ANTI;
    }
    return tree.LEFT() != null
        ? JoinType.LEFT
        : tree.RIGHT() != null ? JoinType.RIGHT : JoinType.FULL;
  }

  private LogicalPlan lateralView(LateralViewContext view) {
    String written = source.name(view.identifier());
    if (!UnresolvedAliases.namesItsColumns(written)) {
      throw source
          .unsupported("LATERAL VIEW " + written, view.identifier())
          .hint("Use explode, posexplode or inline.");
    }
    boolean makeOuter =
        view.OUTER() != null && !written.toLowerCase(Locale.ROOT).endsWith("_outer");
    Origin place = source.origin(view);
    LogicalPlan rows =
        new UnresolvedTableFunction(
                makeOuter ? written + "_outer" : written,
                List.of(expressions.build(view.expression())),
                false)
            .at(place);
    if (!view.columns.isEmpty()) {
      rows =
          new UnresolvedColumnAliases(view.columns.stream().map(source::name).toList(), rows)
              .at(place);
    }
    return new Lateral(
        new Subquery(view.table == null ? List.of() : List.of(source.name(view.table)), rows));
  }
}
