package io.minisql.optimizer.subquery;

import io.minisql.expression.AggregateCall;
import io.minisql.expression.Alias;
import io.minisql.expression.Attribute;
import io.minisql.expression.CaseWhen;
import io.minisql.expression.Coalesce;
import io.minisql.expression.Expression;
import io.minisql.expression.Literal;
import io.minisql.expression.NamedExpression;
import io.minisql.function.Accumulator;
import io.minisql.function.BoundAggregate;
import io.minisql.plan.Aggregate;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An aggregate without keys has a row even for no input; once grouped by the correlated columns it
 * has none. This restores that row after an outer join, where {@code count} must be 0 and not NULL.
 *
 * @param grouped the aggregate under new columns and a constant key, so that it has no such row
 * @param restored the value of each original column, from those of {@code grouped} or their NULLs
 */
record Totals(Aggregate grouped, List<Expression> restored) {
  static Totals of(Aggregate aggregate) {
    Alias present = new Alias(Literal.TRUE, "present");
    List<Alias> calls = new ArrayList<>();
    List<Expression> restored = new ArrayList<>();
    for (NamedExpression column : aggregate.aggregates()) {
      AggregateCall call = (AggregateCall) column.unaliased();
      Alias renamed = new Alias(call, column.name());
      calls.add(renamed);
      Attribute value = renamed.toAttribute().withNullable(true);
      Literal empty = new Literal(resultOfNoRows(call.function()), call.dataType());
      if (empty.value() == null) {
        restored.add(value);
      } else if (call.nullable()) {
        restored.add(CaseWhen.of(present.toAttribute().withNullable(true), value, empty));
      } else {
        restored.add(new Coalesce(List.of(value, empty)));
      }
    }
    return new Totals(new Aggregate(List.of(present), calls, aggregate.child()), restored);
  }

  private static @Nullable Object resultOfNoRows(BoundAggregate function) {
    if (function.implementation() instanceof BoundAggregate.Derived derived) {
      return derived
          .finish()
          .invoke(derived.parts().stream().map(Totals::resultOfNoRows).toArray());
    }
    Accumulator accumulator =
        ((BoundAggregate.Accumulated) function.implementation()).complete().get();
    accumulator.ensureGroups(1);
    return accumulator.finish(1).get(0, function.returnType());
  }
}
