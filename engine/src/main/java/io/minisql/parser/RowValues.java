package io.minisql.parser;

import io.minisql.error.SqlError;
import io.minisql.expression.And;
import io.minisql.expression.CaseWhen;
import io.minisql.expression.Comparison;
import io.minisql.expression.Comparison.Operator;
import io.minisql.expression.Expression;
import io.minisql.expression.Literal;
import io.minisql.expression.Not;
import io.minisql.expression.Or;
import io.minisql.expression.UnresolvedAttribute;
import io.minisql.expression.UnresolvedFunction;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Project;
import io.minisql.plan.ScalarSubquery;
import io.minisql.plan.UnresolvedColumnAliases;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** {@code (a, b)}. It is a STRUCT, but where SQL looks inside it, its members stand for it. */
final class RowValues {
  private static final String ROW = "row";

  private RowValues() {}

  static Expression of(List<Expression> members) {
    return new UnresolvedFunction(ROW, members);
  }

  /** A row's members, or any other value alone. */
  static List<Expression> members(Expression value) {
    return value instanceof UnresolvedFunction row
            && row.functionName().equalsIgnoreCase(ROW)
            && !row.inputs().isEmpty()
        ? row.inputs()
        : List.of(value);
  }

  /** Rows compare member by member, so that a NULL member can leave the answer unknown. */
  static Expression compare(Operator operator, Expression left, Expression right) {
    List<Expression> lefts = membersBeside(left, right);
    List<Expression> rights = membersBeside(right, left);
    if (lefts.size() == 1 || rights.size() == 1) {
      return new Comparison(operator, left, right);
    }
    if (lefts.size() != rights.size()) {
      throw SqlError.COLUMN_COUNT.with("The row", rights.size(), lefts.size()).at(right.origin());
    }
    List<Expression> pairs = new ArrayList<>();
    for (int i = 0; i < lefts.size(); i++) {
      pairs.add(compare(operator, lefts.get(i), rights.get(i)).at(rights.get(i).origin()));
    }
    return switch (operator) {
      case EQUAL, NOT_DISTINCT -> new And(pairs);
      case NOT_EQUAL -> new Or(pairs);
      default -> ordered(pairs, lefts, rights);
    };
  }

  /** Beside a row, a subquery is a row too, and is read once for each member. */
  private static List<Expression> membersBeside(Expression value, Expression other) {
    int count = members(other).size();
    if (count == 1 || !(value instanceof ScalarSubquery query)) {
      return members(value);
    }
    List<String> names = IntStream.rangeClosed(1, count).mapToObj(number -> "C" + number).toList();
    LogicalPlan row = new UnresolvedColumnAliases(names, query.plan()).at(value.origin());
    return names.stream()
        .map(
            name ->
                new ScalarSubquery(
                        new Project(List.of(new UnresolvedAttribute(List.of(name))), row))
                    .at(value.origin()))
        .toList();
  }

  /** The first pair that is not equal decides, or else the last. */
  private static Expression ordered(
      List<Expression> pairs, List<Expression> lefts, List<Expression> rights) {
    List<Expression> parts = new ArrayList<>();
    for (int i = 0; i < pairs.size() - 1; i++) {
      Expression equal = compare(Operator.EQUAL, lefts.get(i), rights.get(i));
      parts.add(new Not(new Comparison(Operator.NOT_DISTINCT, equal, Literal.TRUE)));
      parts.add(pairs.get(i));
    }
    parts.add(pairs.get(pairs.size() - 1));
    return new CaseWhen(parts);
  }
}
