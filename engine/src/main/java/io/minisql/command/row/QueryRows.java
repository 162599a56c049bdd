package io.minisql.command.row;

import io.minisql.expression.Alias;
import io.minisql.expression.Attribute;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Project;
import io.minisql.plan.statement.ColumnList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** New rows that come from a query. */
final class QueryRows implements NewRows {
  private final int[] columns;
  private final InnerQuery query;

  QueryRows(LogicalPlan written, ColumnList list, Target target, Planning planning) {
    int[] listed = target.positions(list.names());
    LogicalPlan source = planning.analyzer().analyze(written);
    Target.requireCount(source.output().size(), listed.length, "The query", written.origin());
    IntStream.Builder taken = IntStream.builder();
    List<Alias> values = new ArrayList<>();
    for (int index = 0; index < listed.length; index++) {
      Attribute value = source.output().get(index).at(written.origin());
      if (!target.takesDefault(listed[index], value, list.overriding())) {
        taken.add(listed[index]);
        String name = target.table.schema().field(listed[index]).name();
        values.add(new Alias(target.cast(value, listed[index]), name));
      }
    }
    columns = taken.build().toArray();
    query = planning.query(new Project(values, source));
  }

  InnerQuery query() {
    return query;
  }

  @Override
  public int[] columns() {
    return columns;
  }

  @Override
  public List<InnerQuery> queries() {
    return List.of(query);
  }

  @Override
  public long forEach(RowScope scope, Consumer<RowScope> action) {
    long[] count = {0};
    query.forEachRow(
        scope,
        () -> {
          action.accept(scope);
          count[0]++;
        });
    return count[0];
  }
}
