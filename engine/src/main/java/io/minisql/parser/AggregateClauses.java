package io.minisql.parser;

import io.minisql.expression.And;
import io.minisql.expression.Comparison;
import io.minisql.expression.Expression;
import io.minisql.expression.IsNull;
import io.minisql.expression.Literal;
import io.minisql.expression.Or;
import io.minisql.expression.SortOrder;
import io.minisql.expression.UnresolvedCast;
import io.minisql.expression.UnresolvedFunction;
import io.minisql.parser.grammar.SqlGrammar.CallContext;
import io.minisql.parser.grammar.SqlGrammar.OrderByContext;
import io.minisql.type.DataType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * Builds the calls that have ORDER BY or WITHIN GROUP. An aggregate's sort keys follow its
 * arguments, as {@link SortOrder} inputs.
 */
final class AggregateClauses {
  private static final Set<String> RANKS =
      Set.of("rank", "dense_rank", "percent_rank", "cume_dist");

  private final Source source;
  private final CallContext tree;
  private final UnresolvedFunction call;
  private final List<SortOrder> order;

  AggregateClauses(
      Source source,
      ExpressionBuilder expressions,
      CallContext tree,
      UnresolvedFunction call,
      OrderByContext orderBy) {
    this.source = source;
    this.tree = tree;
    this.call = call;
    this.order =
        orderBy.sortItem().stream()
            .map(item -> QueryBuilder.sortOrder(item, expressions.build(item.expression())))
            .toList();
  }

  Expression build() {
    String name = call.functionName().toLowerCase(Locale.ROOT);
    if (RANKS.contains(name)) {
      return rank(name);
    }
    List<Expression> inputs = new ArrayList<>(call.inputs());
    boolean mode = name.equals("mode");
    if (mode || name.equals("percentile_cont") || name.equals("percentile_disc")) {
      // H2 lets mode repeat its sort key as an argument.
      inputs.removeIf(input -> mode && input.equals(order.get(0).key()));
      if (order.size() != 1 || inputs.size() != (mode ? 0 : 1)) {
        throw source.syntaxError(
            name + " takes " + (mode ? "no argument" : "a fraction") + " and one sort key", tree);
      }
      inputs.add(0, order.get(0).key());
      // The flag of mode asks for the least value, and that of a percentile for descending order.
      inputs.add(Literal.of(order.get(0).ascending() == mode));
    } else {
      inputs.addAll(order);
    }
    return new UnresolvedFunction(call.functionName(), inputs, call.distinct(), call.filter());
  }

  /**
   * The rank that a row of the arguments would have in the group, from counts of the rows before
   * it.
   */
  private Expression rank(String name) {
    if (call.inputs().size() != order.size() || tree.over() != null) {
      throw source.syntaxError(
          name + " WITHIN GROUP takes an argument for each sort key, and no OVER", tree);
    }
    Expression before = name.equals("cume_dist") ? Literal.TRUE : Literal.FALSE;
    for (int i = order.size() - 1; i >= 0; i--) {
      Expression tied =
          new Comparison(
              Comparison.Operator.NOT_DISTINCT, order.get(i).key(), call.inputs().get(i));
      before = Or.of(List.of(precedes(order.get(i), call.inputs().get(i)), And.of(tied, before)));
    }
    boolean dense = name.equals("dense_rank");
    List<Expression> counted =
        dense
            ? List.of(new UnresolvedFunction("struct", order.stream().map(SortOrder::key).toList()))
            : List.of();
    Expression ahead =
        new UnresolvedFunction("count", counted, dense, And.of(call.filter(), before));
    Expression all = new UnresolvedFunction("count", List.of(), false, call.filter());
    return switch (name) {
      case "percent_rank" -> share(ahead, UnresolvedFunction.of("greatest", all, Literal.of(1)));
      case "cume_dist" -> share(plusOne(ahead), plusOne(all));
      default -> plusOne(ahead);
    };
  }

  private static Expression precedes(SortOrder key, Expression value) {
    return Or.of(
        List.of(
            new Comparison(
                key.ascending() ? Comparison.Operator.LESS : Comparison.Operator.GREATER,
                key.key(),
                value),
            And.of(new IsNull(key.key(), !key.nullsFirst()), new IsNull(value, key.nullsFirst()))));
  }

  private static Expression plusOne(Expression count) {
    return UnresolvedFunction.of("+", count, Literal.of(1));
  }

  private static Expression share(Expression part, Expression whole) {
    return UnresolvedFunction.of("/", new UnresolvedCast(part, DataType.DOUBLE, false), whole);
  }
}
