package io.minisql;

import io.minisql.expression.NamedExpression;
import io.minisql.plan.UnresolvedAggregate;
import java.util.List;
import java.util.stream.Stream;

/** A {@link DataFrame}'s rows in groups. Each result has the keys and then the aggregates. */
public final class GroupedData {
  private final DataFrame frame;
  private final List<Column> keys;

  GroupedData(DataFrame frame, List<Column> keys) {
    this.frame = frame;
    this.keys = keys;
  }

  /** A row for each group, with these expressions over aggregates. */
  public DataFrame agg(Column... aggregates) {
    List<NamedExpression> items =
        Stream.concat(keys.stream(), Stream.of(aggregates)).map(Column::named).toList();
    return frame.then(plan -> new UnresolvedAggregate(Column.values(keys), items, plan));
  }

  /** The same, in SQL: {@code agg("count(*) AS cars", "avg(speed)")}. */
  public DataFrame agg(String... aggregates) {
    return agg(DataFrame.parse(aggregates));
  }

  /** Each group's number of rows, in a column named {@code count}. */
  public DataFrame count() {
    return agg(Column.count().as("count"));
  }
}
