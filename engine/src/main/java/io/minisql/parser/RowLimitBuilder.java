package io.minisql.parser;

import io.minisql.expression.Expression;
import io.minisql.expression.Literal;
import io.minisql.parser.grammar.SqlGrammar;
import io.minisql.parser.grammar.SqlGrammar.QueryTermContext;
import io.minisql.parser.grammar.SqlGrammar.RowLimitContext;
import io.minisql.parser.grammar.SqlGrammar.TopContext;
import io.minisql.plan.Fetch;
import io.minisql.plan.Limit;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Sort;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.TerminalNode;

/** Builds TOP, LIMIT, OFFSET and FETCH. */
record RowLimitBuilder(Source source, ExpressionBuilder expressions) {
  /**
   * TOP is written inside its SELECT, but counts rows after an ORDER BY that is that SELECT's
   * alone.
   */
  LogicalPlan top(LogicalPlan plan, QueryTermContext term) {
    if (term.select() == null || term.select().top().isEmpty()) {
      return plan;
    }
    if (term.select().top().size() > 1) {
      throw source.syntaxError("TOP is given twice", term.select().top(1));
    }
    TopContext top = term.select().top(0);
    Expression count;
    if (top.expression() != null) {
      count = expressions.build(top.expression());
    } else {
      Token amount = ((TerminalNode) top.getChild(1)).getSymbol();
      count =
          top.QUESTION() == null
              ? new LiteralBuilder(source).simple(amount)
              : source.parameter(amount);
    }
    return limit(count, Literal.of(0), top, plan).at(source.origin(top));
  }

  private LogicalPlan limit(
      Expression count, Expression offset, ParserRuleContext clause, LogicalPlan plan) {
    boolean percent = clause.getToken(SqlGrammar.PERCENT_WORD, 0) != null;
    boolean ties = clause.getToken(SqlGrammar.TIES, 0) != null;
    if (ties && !(plan instanceof Sort)) {
      throw source.syntaxError("WITH TIES needs ORDER BY", clause);
    }
    return percent || ties
        ? new Fetch(count, offset, percent, ties, plan)
        : new Limit(count, offset, plan);
  }

  LogicalPlan limited(LogicalPlan plan, List<RowLimitContext> clauses) {
    if (clauses.isEmpty()) {
      return plan;
    }
    Expression count = null;
    Expression offset = null;
    RowLimitContext counting = clauses.get(0);
    for (RowLimitContext clause : clauses) {
      boolean skips = clause.OFFSET() != null || clause.rowsAfter != null;
      if ((skips && offset != null) || (clause.OFFSET() == null && count != null)) {
        throw source.syntaxError("a query has at most one OFFSET, and one LIMIT or FETCH", clause);
      }
      Expression unwritten = Literal.of(clause.ALL() == null ? 1 : Limit.ALL);
      Expression rows = clause.rows == null ? unwritten : expressions.build(clause.rows);
      if (skips) {
        offset = rows;
        count = clause.rowsAfter == null ? count : expressions.build(clause.rowsAfter);
      } else {
        count = rows;
        counting = clause;
      }
    }
    return limit(
            count == null ? Literal.of(Limit.ALL) : count,
            offset == null ? Literal.of(0) : offset,
            counting,
            plan)
        .at(source.origin(clauses.get(0)));
  }
}
