package io.minisql.exec.sort;

import io.minisql.exec.ExecutionContext;
import io.minisql.expression.Attribute;
import io.minisql.expression.Expression;
import io.minisql.expression.SortOrder;
import io.minisql.vector.Batch;
import io.minisql.vector.Vector;
import io.minisql.vector.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Compares rows whose last columns are their sort keys. */
final class RowOrder {
  private final List<SortOrder> order;
  private final int firstKey;

  RowOrder(List<SortOrder> order, int firstKey) {
    this.order = order;
    this.firstKey = firstKey;
  }

  /** A plan's columns followed by its sort keys, bound. */
  static List<Expression> withKeys(
      List<SortOrder> order, List<Attribute> columns, ExecutionContext context) {
    List<Expression> all = new ArrayList<>(columns);
    order.forEach(key -> all.add(key.key()));
    return context.bind(all, columns);
  }

  int size() {
    return order.size();
  }

  SortOrder key(int index) {
    return order.get(index);
  }

  Vector column(Batch rows, int key) {
    return rows.column(firstKey + key);
  }

  Batch withoutKeys(Batch rows) {
    return new Batch(Arrays.copyOf(rows.columns(), firstKey), rows.rows());
  }

  /** Compares two rows, given by their places in the vectors, from one key onwards. */
  int compare(Batch left, int leftRow, Batch right, int rightRow, int fromKey) {
    for (int index = fromKey; index < order.size(); index++) {
      SortOrder key = order.get(index);
      Vector first = column(left, index);
      Vector second = column(right, index);
      int result;
      if (first.isNull(leftRow) || second.isNull(rightRow)) {
        result =
            Boolean.compare(second.isNull(rightRow), first.isNull(leftRow))
                * (key.nullsFirst() ? 1 : -1);
      } else {
        result =
            Vectors.compare(first, leftRow, second, rightRow, key.dataType())
                * (key.ascending() ? 1 : -1);
      }
      if (result != 0) {
        return result;
      }
    }
    return 0;
  }
}
