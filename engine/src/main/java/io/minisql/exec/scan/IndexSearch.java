package io.minisql.exec.scan;

import io.minisql.exec.ExecutionContext;
import io.minisql.exec.RuntimeFilter;
import io.minisql.exec.basic.LimitExec;
import io.minisql.exec.kernel.RowFilter;
import io.minisql.expression.Attribute;
import io.minisql.source.ScanRequest;
import io.minisql.source.Segment;
import io.minisql.source.SegmentReader;
import io.minisql.source.SourceFilter;
import io.minisql.source.Split;
import io.minisql.storage.Index;
import io.minisql.storage.IndexCursor;
import io.minisql.storage.KeyRange;
import io.minisql.storage.StoreStatement;
import io.minisql.storage.StoredSource;
import io.minisql.storage.Table;
import io.minisql.type.DataType;
import io.minisql.type.Values;
import io.minisql.vector.Selection;
import io.minisql.vector.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * One run's use of a table's indexes. It gives up when reading the whole table would be quicker.
 */
final class IndexSearch {
  /** Up to so many rows, it is not worth asking how many segments a scan could skip. */
  private static final int FEW_ROWS = 512;

  private final IndexScanExec plan;
  private final ExecutionContext context;
  private final List<RuntimeFilter> joins;
  private final StoreStatement statement;
  private final Table table;
  private final long limit;

  IndexSearch(IndexScanExec plan, ExecutionContext context, List<RuntimeFilter> joins) {
    this.plan = plan;
    this.context = context;
    this.joins = joins;
    this.statement = StoreStatement.of(context.statement());
    this.table = ((StoredSource) plan.relation().source()).tableIn(statement);
    this.limit = (long) IndexScanExec.mostRowsWorthFinding((double) table.estimatedRows());
  }

  /** The rows that an access finds, or null if they are too many. */
  @Nullable Split find(IndexAccess access, ScanRequest request, List<Split> wholeTable) {
    FoundRows found =
        access instanceof IndexAccess.InOrder order
            ? findFirst(order)
            : findAll(((IndexAccess.ByKeys) access).probes(), request, wholeTable);
    return found == null ? null : found.asSplit(statement, table, request.columns());
  }

  private @Nullable FoundRows findAll(
      List<IndexProbe> probes, ScanRequest request, List<Split> wholeTable) {
    FoundRows found = new FoundRows();
    long allowed = limit;
    for (IndexProbe probe : probes) {
      Index index = usable(probe);
      if (index == null) {
        return null;
      }
      for (KeyRange range : ranges(probe, index)) {
        if (range.equals(KeyRange.ALL)) {
          return null;
        }
        IndexCursor rows = statement.scan(index, range, false);
        for (long rowId = rows.next(); rowId != StoreStatement.GONE; rowId = rows.next()) {
          found.add(rowId);
          if (found.count() == FEW_ROWS) {
            double scanned = (double) rowsToScan(wholeTable, request.filters());
            allowed = (long) IndexScanExec.mostRowsWorthFinding(scanned);
          }
          if (found.count() > allowed) {
            return null;
          }
        }
      }
    }
    return found;
  }

  private static long rowsToScan(List<Split> splits, List<SourceFilter> filters) {
    long rows = 0;
    for (Split split : splits) {
      try (SegmentReader reader = split.open()) {
        for (Segment segment = reader.next(); segment != null; segment = reader.next()) {
          rows += ScanOperator.mayMatch(segment, filters) ? segment.rowCount() : 0;
        }
      }
    }
    return rows;
  }

  private @Nullable FoundRows findFirst(IndexAccess.InOrder order) {
    long wanted = LimitExec.rows(order.count(), context) + LimitExec.rows(order.offset(), context);
    Index index = usable(order.probe());
    if (index == null || wanted < 0 || wanted > limit) {
      return null;
    }
    List<KeyRange> ranges = ranges(order.probe(), index);
    if (ranges.isEmpty() || wanted == 0) {
      return new FoundRows();
    }
    if (ranges.size() > 1 || ranges.get(0).prefix().size() < order.fixedColumns()) {
      return null;
    }
    List<Integer> keys =
        index.columns().subList(order.fixedColumns(), order.fixedColumns() + order.orderColumns());
    return takeFirst(statement.scan(index, ranges.get(0), order.backwards()), keys, (int) wanted);
  }

  private @Nullable FoundRows takeFirst(IndexCursor cursor, List<Integer> keys, int wanted) {
    List<Attribute> columns = plan.relation().output();
    Set<Integer> read = new TreeSet<>(keys);
    plan.condition().references().forEach(column -> read.add(columns.indexOf(column)));
    RowFilter filter =
        new RowFilter(context.bind(plan.condition(), columns), context.kernelOptions(plan));
    FoundRows found = new FoundRows();
    List<@Nullable Object> last = List.of();
    long[] ids = new long[wanted + 1];
    for (long visited = 0; visited <= limit; ids = new long[Math.max(ids.length, (int) visited)]) {
      int count = cursor.next(ids);
      visited += count;
      Segment rows = FoundRows.fetch(statement, table, ids, count, List.copyOf(read));
      for (int start = 0; start < count; start += context.batchRows()) {
        Selection batch = Selection.range(start, Math.min(context.batchRows(), count - start));
        Selection passed = filter.apply(rows::column, batch);
        for (int index = 0; index < passed.count(); index++) {
          int row = passed.row(index);
          if (found.count() == wanted - 1) {
            last = keyOf(rows, row, keys);
          } else if (found.count() >= wanted && Values.compare(last, keyOf(rows, row, keys)) != 0) {
            return found;
          }
          found.add(ids[row]);
        }
      }
      if (count < ids.length) {
        return found;
      }
    }
    return null;
  }

  private List<@Nullable Object> keyOf(Segment rows, int row, List<Integer> keys) {
    List<@Nullable Object> key = new ArrayList<>();
    for (int column : keys) {
      key.add(rows.column(column).get(row, table.schema().field(column).type()));
    }
    return key;
  }

  private @Nullable Index usable(IndexProbe probe) {
    Index index = table.index(probe.index());
    return index != null && index.isAffordable() ? index : null;
  }

  private List<KeyRange> ranges(IndexProbe probe, Index index) {
    List<Attribute> columns = plan.relation().output();
    List<SourceFilter> filters =
        new ArrayList<>(SourceFilters.of(context.bind(probe.condition(), columns)));
    for (RuntimeFilter join : joins) {
      Vector keys = probe.joinKeys().contains(join.column()) ? join.values().get() : null;
      if (keys != null && keys.size() <= limit) {
        filters.add(
            new SourceFilter.OneOf(
                columns.indexOf(join.column()), distinct(keys, join.column().dataType())));
      }
    }
    return KeyRanges.of(index.columns(), filters, limit);
  }

  private static List<Object> distinct(Vector keys, DataType type) {
    Set<Object> values = new TreeSet<>(Values::compare);
    for (int row = 0; row < keys.size(); row++) {
      Object value = keys.get(row, type);
      if (value != null) {
        values.add(value);
      }
    }
    return List.copyOf(values);
  }
}
