package io.minisql.command.row;

import io.minisql.error.SqlError;
import io.minisql.expression.Attribute;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Project;
import io.minisql.plan.statement.InsertInto;
import io.minisql.plan.statement.RowAction;
import io.minisql.storage.Index;
import io.minisql.storage.definition.IndexDefinition;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code MERGE INTO ... KEY}: updates the row with each new row's key, or else inserts. */
final class MergeByKey extends WriteCommand {
  private final NewRows rows;
  private final int[] keySlots;
  private final @Nullable Index index;
  private final @Nullable InnerQuery allKeys;
  private final RowChange insert;
  private final RowChange update;

  private MergeByKey(
      Target target, NewRows rows, int[] key, @Nullable Index index, @Nullable InnerQuery allKeys) {
    super(
        target.table, Stream.concat(rows.queries().stream(), Stream.ofNullable(allKeys)).toList());
    List<Integer> given = Arrays.stream(rows.columns()).boxed().toList();
    this.rows = rows;
    this.keySlots = Arrays.stream(key).map(given::indexOf).toArray();
    this.index = index;
    this.allKeys = allKeys;
    this.insert = rows.change(target, RowAction.Kind.INSERT);
    this.update = rows.change(target, RowAction.Kind.UPDATE);
    if (Arrays.stream(keySlots).anyMatch(slot -> slot < 0)) {
      throw SqlError.INVALID_QUERY.with("MERGE needs a value for each column of its key");
    }
  }

  static MergeByKey of(InsertInto statement, Target target, NewRows rows, Planning planning) {
    int[] key = keyOf(statement, target);
    Set<Integer> wanted = Arrays.stream(key).boxed().collect(Collectors.toSet());
    for (Index index : target.table.indexes()) {
      if (index.definition().kind().isUnique() && wanted.equals(Set.copyOf(index.columns()))) {
        int[] ordered = index.columns().stream().mapToInt(Integer::intValue).toArray();
        return new MergeByKey(target, rows, ordered, index, null);
      }
    }
    LogicalPlan stored = planning.analyzer().analyze(statement.target());
    List<Attribute> columns =
        IntStream.concat(Arrays.stream(key), IntStream.of(target.width()))
            .mapToObj(stored.output()::get)
            .toList();
    return new MergeByKey(target, rows, key, null, planning.query(new Project(columns, stored)));
  }

  private static int[] keyOf(InsertInto statement, Target target) {
    if (!statement.key().isEmpty()) {
      return target.positions(statement.key());
    }
    IndexDefinition primaryKey = target.table.definition().primaryKey();
    if (primaryKey == null) {
      throw SqlError.INVALID_QUERY
          .with("MERGE needs a KEY, since the table has no primary key")
          .at(statement.target().origin());
    }
    return target.table.definition().positions(primaryKey.columnIds());
  }

  @Override
  long write(RowScope scope) {
    // A statement does not see its own writes, so of the rows with one key only the last is
    // applied.
    Map<Object, @Nullable Object[]> latest = new LinkedHashMap<>();
    long count = rows.forEach(scope, unused -> latest.put(keyOf(scope.row), scope.row));
    Map<Object, Long> scanned = allKeys == null ? Map.of() : scan(allKeys, latest.keySet(), scope);
    latest.forEach(
        (key, row) -> {
          Long rowId = scanned.get(key);
          if (index != null && key instanceof List<?> values) {
            long found = scope.statement.find(index, values.toArray());
            rowId = found < 0 ? null : found;
          }
          scope.row = row;
          MergeByQuery.apply(rowId == null ? insert : update, rowId, scope, table);
        });
    return count;
  }

  /** A key with a NULL equals no other. */
  private Object keyOf(@Nullable Object[] row) {
    List<@Nullable Object> key = new ArrayList<>(keySlots.length);
    for (int slot : keySlots) {
      key.add(row[slot]);
    }
    return key.contains(null) ? new Object() : key;
  }

  private Map<Object, Long> scan(InnerQuery keys, Set<Object> wanted, RowScope scope) {
    Map<Object, Long> found = new HashMap<>();
    keys.forEachRow(
        scope,
        () -> {
          List<@Nullable Object> key = Arrays.asList(scope.row).subList(0, keySlots.length);
          Long rowId = (Long) Objects.requireNonNull(scope.get(keySlots.length));
          if (wanted.contains(key) && found.put(key, rowId) != null) {
            throw SqlError.MERGE_AMBIGUOUS.with("target", "source");
          }
        });
    return found;
  }
}
