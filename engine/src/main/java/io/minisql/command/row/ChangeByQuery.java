package io.minisql.command.row;

import io.minisql.plan.Relation;
import io.minisql.storage.StoreStatement;
import io.minisql.storage.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An UPDATE or a DELETE of the rows that a query finds, each with its id first. Rows that another
 * transaction changed meanwhile go through the query once more, in their newest version.
 */
final class ChangeByQuery extends WriteCommand {
  private final InnerQuery query;
  private final Relation target;
  private final RowChange change;

  ChangeByQuery(Table table, InnerQuery query, Relation target, RowChange change) {
    super(table, List.of(query));
    this.query = query;
    this.target = target;
    this.change = change;
  }

  @Override
  long write(RowScope scope) {
    return changeAll(query, scope);
  }

  private long changeAll(InnerQuery rows, RowScope scope) {
    long[] count = {0};
    List<List<@Nullable Object>> newer = new ArrayList<>();
    rows.forEachRow(
        scope,
        () -> {
          long outcome = change.change(scope, (Long) Objects.requireNonNull(scope.get(0)), null);
          if (outcome == StoreStatement.DONE) {
            count[0]++;
          } else if (outcome >= 0) {
            newer.add(withId(scope.statement.fetch(table, outcome), outcome));
          }
        });
    // The newer versions are locked, so there is no third round.
    return count[0] + (newer.isEmpty() ? 0 : changeAll(query.over(target, newer), scope));
  }

  private static List<@Nullable Object> withId(@Nullable Object[] row, long rowId) {
    List<@Nullable Object> values = new ArrayList<>(Arrays.asList(row));
    values.add(rowId);
    return values;
  }
}
