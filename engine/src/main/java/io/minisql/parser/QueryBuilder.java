package io.minisql.parser;

import io.minisql.expression.Expression;
import io.minisql.expression.Literal;
import io.minisql.expression.NamedExpression;
import io.minisql.expression.SortOrder;
import io.minisql.expression.Star;
import io.minisql.expression.UnresolvedAlias;
import io.minisql.expression.UnresolvedAttribute;
import io.minisql.expression.UnresolvedField;
import io.minisql.expression.UnresolvedOrdinal;
import io.minisql.parser.grammar.SqlGrammar.ExpressionContext;
import io.minisql.parser.grammar.SqlGrammar.GroupByContext;
import io.minisql.parser.grammar.SqlGrammar.NamedQueryContext;
import io.minisql.parser.grammar.SqlGrammar.QueryContext;
import io.minisql.parser.grammar.SqlGrammar.QueryTermContext;
import io.minisql.parser.grammar.SqlGrammar.RowLimitContext;
import io.minisql.parser.grammar.SqlGrammar.SelectContext;
import io.minisql.parser.grammar.SqlGrammar.SelectItemContext;
import io.minisql.parser.grammar.SqlGrammar.SetOperandContext;
import io.minisql.parser.grammar.SqlGrammar.SortItemContext;
import io.minisql.parser.grammar.SqlGrammar.TopContext;
import io.minisql.parser.grammar.SqlGrammar.WithClauseContext;
import io.minisql.plan.Distinct;
import io.minisql.plan.Filter;
import io.minisql.plan.Limit;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Project;
import io.minisql.plan.Qualify;
import io.minisql.plan.Sort;
import io.minisql.plan.Subquery;
import io.minisql.plan.UnresolvedAggregate;
import io.minisql.plan.With;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds queries: WITH, set operations, the clauses of SELECT, ORDER BY and row limits. */
final class QueryBuilder {
  private final Source source;
  private final ExpressionBuilder expressions;
  private final RelationBuilder relations;

  QueryBuilder(Source source) {
    this.source = source;
    this.expressions = new ExpressionBuilder(source, this::query);
    this.relations = new RelationBuilder(source, expressions, this::query);
  }

  ExpressionBuilder expressions() {
    return expressions;
  }

  RelationBuilder relations() {
    return relations;
  }

  LogicalPlan query(QueryContext tree) {
    LogicalPlan plan = setOperations(tree);
    if (tree.orderBy() != null) {
      List<SortOrder> order = new ArrayList<>();
      for (SortItemContext item : tree.orderBy().sortItem()) {
        order.add(sortItem(item));
      }
      plan = new Sort(order, plan).at(source.origin(tree.orderBy()));
    }
    plan =
        limited(tree.setOperand().isEmpty() ? top(plan, tree.queryTerm()) : plan, tree.rowLimit());
    return tree.withClause() == null ? plan : with(tree.withClause(), plan);
  }

  SortOrder sortItem(SortItemContext item) {
    return sortOrder(item, keyOrOrdinal(item.expression()));
  }

  static SortOrder sortOrder(SortItemContext item, Expression key) {
    boolean ascending = item.DESC() == null;
    boolean nullsFirst = item.NULLS() == null ? ascending : item.FIRST() != null;
    return new SortOrder(key, ascending, nullsFirst);
  }

  private LogicalPlan with(WithClauseContext tree, LogicalPlan body) {
    if (tree.RECURSIVE() != null) {
      throw source.unsupported("WITH RECURSIVE", tree);
    }
    List<Subquery> definitions = new ArrayList<>();
    for (NamedQueryContext named : tree.namedQuery()) {
      LogicalPlan query = relations.renamed(query(named.query()), named.nameList());
      definitions.add(
          (Subquery)
              new Subquery(List.of(source.name(named.identifier())), query)
                  .at(source.origin(named.identifier())));
    }
    return new With(definitions, body).at(source.origin(tree));
  }

  private LogicalPlan setOperations(QueryContext tree) {
    List<SetOperandContext> operands = tree.setOperand();
    LogicalPlan first = term(tree.queryTerm());
    if (operands.isEmpty()) {
      return first;
    }
    SetOperationChain chain = new SetOperationChain(source, top(first, tree.queryTerm()));
    for (SetOperandContext operand : operands) {
      chain.add(operand, top(term(operand.queryTerm()), operand.queryTerm()));
    }
    return chain.build();
  }

  private LogicalPlan term(QueryTermContext tree) {
    if (tree.select() != null) {
      return select(tree.select());
    }
    if (tree.values() != null) {
      return relations.inlineTable(tree.values().expression(), tree);
    }
    return tree.query() != null ? query(tree.query()) : relations.table(tree.qualifiedName());
  }

  private LogicalPlan select(SelectContext tree) {
    List<NamedExpression> items = new ArrayList<>();
    for (SelectItemContext item : tree.selectItem()) {
      items.add(item(item));
    }
    LogicalPlan plan = relations.from(tree.relation());
    if (tree.where != null) {
      plan = new Filter(expressions.build(tree.where), plan).at(source.origin(tree.where));
    }
    if (tree.groupBy() == null && tree.having == null) {
      plan = new Project(items, plan);
    } else {
      Expression having = tree.having == null ? Literal.TRUE : expressions.build(tree.having);
      plan = new UnresolvedAggregate(groupingKeys(tree.groupBy()), items, having, plan);
    }
    plan = plan.at(source.origin(tree));
    if (tree.qualify != null || tree.distinctOn() != null) {
      Expression condition = tree.qualify == null ? Literal.TRUE : expressions.build(tree.qualify);
      List<Expression> keys =
          tree.distinctOn() == null
              ? List.of()
              : tree.distinctOn().expression().stream().map(this::keyOrOrdinal).toList();
      plan = new Qualify(condition, keys, plan).at(source.origin(tree));
    }
    return tree.DISTINCT() == null || tree.distinctOn() != null
        ? plan
        : new Distinct(plan).at(source.origin(tree));
  }

  /** A select item with its label. */
  NamedExpression item(SelectItemContext tree) {
    Expression item = unlabelledItem(tree);
    if (item instanceof Star
        || item instanceof UnresolvedAlias
        || item instanceof UnresolvedAttribute) {
      return (NamedExpression) item;
    }
    String label = item instanceof UnresolvedField field ? field.name() : Labels.of(tree);
    return (NamedExpression) new UnresolvedAlias(item, label).at(source.origin(tree));
  }

  Expression unlabelledItem(SelectItemContext tree) {
    if (tree.STAR() != null) {
      return new Star(source.names(tree.identifier())).at(source.origin(tree));
    }
    Expression value = expressions.build(tree.expression());
    return tree.alias() == null
        ? value
        : new UnresolvedAlias(value, source.name(tree.alias())).at(source.origin(tree));
  }

  private List<Expression> groupingKeys(@Nullable GroupByContext tree) {
    return tree == null ? List.of() : new GroupByBuilder(source, tree, this::keyOrOrdinal).build();
  }

  private Expression keyOrOrdinal(ExpressionContext tree) {
    Expression key = expressions.build(tree);
    return key instanceof Literal literal
            && literal.dataType().isInteger()
            && literal.value() instanceof Long position
        ? new UnresolvedOrdinal(position).at(source.origin(tree))
        : key;
  }

  /**
   * TOP is written inside its SELECT, but counts rows after an ORDER BY that is that SELECT's
   * alone.
   */
  private LogicalPlan top(LogicalPlan plan, QueryTermContext term) {
    if (term.select() == null || term.select().top().isEmpty()) {
      return plan;
    }
    if (term.select().top().size() > 1) {
      throw source.syntaxError("TOP is given twice", term.select().top(1));
    }
    TopContext top = term.select().top(0);
    Expression count =
        top.QUESTION() == null
            ? new LiteralBuilder(source).simple(top.stop)
            : source.parameter(top.stop);
    return new Limit(count, Literal.of(0), plan).at(source.origin(top));
  }

  LogicalPlan limited(LogicalPlan plan, List<RowLimitContext> clauses) {
    if (clauses.isEmpty()) {
      return plan;
    }
    Expression count = null;
    Expression offset = null;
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
      }
    }
    return new Limit(
            count == null ? Literal.of(Limit.ALL) : count,
            offset == null ? Literal.of(0) : offset,
            plan)
        .at(source.origin(clauses.get(0)));
  }
}
