package io.minisql.parser;

import io.minisql.error.Origin;
import io.minisql.expression.And;
import io.minisql.expression.CaseWhen;
import io.minisql.expression.Comparison;
import io.minisql.expression.Comparison.Operator;
import io.minisql.expression.Expression;
import io.minisql.expression.IsNull;
import io.minisql.expression.Literal;
import io.minisql.expression.Not;
import io.minisql.expression.Or;
import io.minisql.expression.UnresolvedAlias;
import io.minisql.expression.UnresolvedAttribute;
import io.minisql.expression.UnresolvedFunction;
import io.minisql.plan.Exists;
import io.minisql.plan.InSubquery;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Project;
import io.minisql.plan.ScalarSubquery;
import io.minisql.plan.UnresolvedColumnAliases;
import io.minisql.type.DataType;
import java.util.ArrayList;
import java.util.List;

/**
 * {@code value < ANY (query)} and its kin, by the query's extremes, so that no row meets every row.
 */
final class QuantifiedComparison {
  private static final String COLUMN = "candidate";

  private final Expression value;
  private final LogicalPlan query;
  private final Origin place;

  QuantifiedComparison(Expression value, LogicalPlan query, Origin place) {
    this.value = value;
    this.query = query;
    this.place = place;
  }

  Expression all(Operator operator) {
    return new Not(any(opposite(operator)).at(place));
  }

  Expression any(Operator operator) {
    if (operator == Operator.EQUAL) {
      return new InSubquery(RowValues.members(value), query);
    }
    List<Expression> ways = new ArrayList<>();
    if (operator.accepts(1)) {
      ways.add(
          new Comparison(operator, value, aggregate(UnresolvedFunction.of("min", candidate())))
              .at(place));
    }
    if (operator.accepts(-1)) {
      ways.add(
          new Comparison(operator, value, aggregate(UnresolvedFunction.of("max", candidate())))
              .at(place));
    }
    // A NULL candidate turns FALSE into unknown, and no candidate at all makes even NULL FALSE.
    Expression hasNull = UnresolvedFunction.of("bool_or", new IsNull(candidate(), false));
    ways.add(aggregate(CaseWhen.of(hasNull, Literal.nullOf(DataType.BOOLEAN), Literal.FALSE)));
    return new And(List.of(new Exists(query), new Or(ways)));
  }

  private static Expression candidate() {
    return new UnresolvedAttribute(List.of(COLUMN));
  }

  private Expression aggregate(Expression result) {
    LogicalPlan candidates = new UnresolvedColumnAliases(List.of(COLUMN), query).at(query.origin());
    return new ScalarSubquery(new Project(List.of(new UnresolvedAlias(result, COLUMN)), candidates))
        .at(place);
  }

  private static Operator opposite(Operator operator) {
    return switch (operator) {
      case EQUAL, NOT_DISTINCT -> Operator.NOT_EQUAL;
      case NOT_EQUAL -> Operator.EQUAL;
      case LESS -> Operator.GREATER_OR_EQUAL;
      case LESS_OR_EQUAL -> Operator.GREATER;
      case GREATER -> Operator.LESS_OR_EQUAL;
      case GREATER_OR_EQUAL -> Operator.LESS;
    };
  }
}
