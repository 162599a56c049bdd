package io.minisql.exec.kernel;

import io.minisql.expression.Expression;
import io.minisql.expression.Or;
import io.minisql.vector.Selection;
import java.util.ArrayList;
import java.util.List;

/**
 * Selects by an OR that is too large for one generated loop. Each part of it sees the rows that no
 * earlier part took.
 */
final class AnyOfSelector implements Selector {
  private final List<RowFilter> parts = new ArrayList<>();
  private int[] undecided = {};

  AnyOfSelector(Or condition, KernelOptions options) {
    List<Expression> branches = new ArrayList<>();
    int size = 0;
    for (Expression branch : condition.children()) {
      if (!branches.isEmpty() && size + Kernel.size(branch) >= Kernel.MAX_NODES) {
        parts.add(new RowFilter(Or.of(branches), options));
        branches = new ArrayList<>();
        size = 0;
      }
      branches.add(branch);
      size += Kernel.size(branch);
    }
    parts.add(new RowFilter(Or.of(branches), options));
  }

  @Override
  public int select(Columns columns, Selection rows, int[] passed) {
    if (undecided.length < rows.count()) {
      undecided = new int[rows.count()];
    }
    Selection left = rows;
    for (int i = 0; i < parts.size() && left.count() > 0; i++) {
      Selection taken = parts.get(i).apply(columns, left);
      if (taken.count() > 0) {
        left = Selection.of(undecided, subtract(left, taken, undecided));
      }
    }
    return subtract(rows, left, passed);
  }

  /** The removed rows are some of the others, in the same order. */
  private static int subtract(Selection rows, Selection removed, int[] target) {
    int count = 0;
    int next = 0;
    for (int i = 0; i < rows.count(); i++) {
      int row = rows.row(i);
      if (next < removed.count() && removed.row(next) == row) {
        next++;
      } else {
        target[count++] = row;
      }
    }
    return count;
  }
}
