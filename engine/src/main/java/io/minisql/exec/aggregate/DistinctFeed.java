package io.minisql.exec.aggregate;

import io.minisql.exec.kernel.Accumulation;
import io.minisql.exec.kernel.KernelOptions;
import io.minisql.exec.kernel.Projection;
import io.minisql.exec.kernel.RowFilter;
import io.minisql.expression.BoundReference;
import io.minisql.expression.Expression;
import io.minisql.expression.Literal;
import io.minisql.memory.Reservation;
import io.minisql.type.DataType;
import io.minisql.vector.Batch;
import io.minisql.vector.LongVector;
import io.minisql.vector.Selection;
import io.minisql.vector.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Feeds a DISTINCT aggregate: it passes on each value the first time that a group has it. */
final class DistinctFeed {
  private final RowFilter filter;
  private final Projection toArguments;
  private final List<DataType> types = new ArrayList<>();
  private final Accumulation accumulation;
  private final Reservation memory;
  private @Nullable GroupTable seen;

  DistinctFeed(Accumulation.Feed feed, KernelOptions options, Reservation memory) {
    this.filter = new RowFilter(feed.filter(), options);
    this.toArguments = new Projection(feed.arguments(), options);
    this.memory = memory;
    List<Expression> columns = new ArrayList<>();
    for (Expression argument : feed.arguments()) {
      columns.add(new BoundReference(types.size(), argument.dataType()));
      types.add(argument.dataType());
    }
    types.add(DataType.INTEGER);
    Accumulation.Feed plain =
        new Accumulation.Feed(columns, Literal.TRUE, feed.input(), feed.accumulator());
    this.accumulation = Accumulation.of(List.of(plain), true, options).get(0);
  }

  void add(Batch batch, int[] groups) {
    // Numbering the rows from 0 lets one selection serve both the columns and the groups.
    Vector[] dense = new Vector[batch.columns().length];
    Arrays.setAll(dense, batch::gather);
    Selection passed = filter.apply(ordinal -> dense[ordinal], Selection.first(batch.rowCount()));
    Batch arguments = toArguments.apply(new Batch(dense, passed));
    LongVector group = new LongVector(groups, batch.rowCount(), null, null).gather(passed);
    Vector[] pairs = new Vector[types.size()];
    Arrays.setAll(pairs, i -> i < pairs.length - 1 ? arguments.gather(i) : group);
    if (seen == null) {
      seen = new GroupTable(types, memory);
    }
    seen.assign(Batch.dense(passed.count(), pairs));
    Selection fresh = seen.newRows();
    int[] freshGroups = new int[fresh.count()];
    group.copyTo(fresh, freshGroups, 0);
    accumulation.add(new Batch(pairs, fresh), freshGroups);
  }

  void reset() {
    seen = null;
  }
}
