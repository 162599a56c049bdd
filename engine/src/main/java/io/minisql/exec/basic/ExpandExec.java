package io.minisql.exec.basic;

import io.minisql.exec.ExecutionContext;
import io.minisql.exec.PhysicalPlan;
import io.minisql.exec.RuntimeFilter;
import io.minisql.exec.UnaryExec;
import io.minisql.exec.kernel.KernelOptions;
import io.minisql.exec.kernel.Projection;
import io.minisql.exec.task.Lanes;
import io.minisql.exec.task.Operator;
import io.minisql.expression.Attribute;
import io.minisql.expression.Expression;
import io.minisql.expression.Literal;
import io.minisql.vector.Batch;
import io.minisql.vector.Selection;
import io.minisql.vector.Vector;
import io.minisql.vector.VectorBuilder;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Yields each batch once for each list of values. What the lists share is computed once. */
public final class ExpandExec extends UnaryExec {
  private final List<Attribute> columns;
  private final List<List<Expression>> rows;

  public ExpandExec(List<Attribute> columns, List<List<Expression>> rows, PhysicalPlan child) {
    super(child);
    this.columns = columns;
    this.rows = rows;
  }

  @Override
  protected Lanes doExecute(ExecutionContext context, List<RuntimeFilter> filters) {
    Map<Expression, Integer> slots = new LinkedHashMap<>();
    int[][] slotsOfRows = new int[rows.size()][];
    for (int row = 0; row < slotsOfRows.length; row++) {
      slotsOfRows[row] =
          context.bind(rows.get(row), child().output()).stream()
              .mapToInt(value -> slots.computeIfAbsent(value, unused -> slots.size()))
              .toArray();
    }
    List<Expression> values = List.copyOf(slots.keySet());
    return child()
        .execute(context)
        .then(
            (lane, input) -> new Repeater(input, values, slotsOfRows, context.kernelOptions(this)));
  }

  private static final class Repeater implements Operator {
    private final Operator input;
    private final List<Expression> values;
    private final List<Projection> projections;
    private final int[][] slotsOfRows;
    private final Vector[] slots;
    private int rowCount;
    private int constantRows;
    private int nextRow;

    Repeater(Operator input, List<Expression> values, int[][] slotsOfRows, KernelOptions options) {
      this.input = input;
      this.values = values;
      this.projections =
          values.stream().map(value -> new Projection(List.of(value), options)).toList();
      this.slotsOfRows = slotsOfRows;
      this.slots = new Vector[values.size()];
      this.nextRow = slotsOfRows.length;
    }

    @Override
    public @Nullable Batch next() {
      if (nextRow == slotsOfRows.length) {
        Batch batch = input.next();
        if (batch == null || batch.isEmpty()) {
          return batch;
        }
        load(batch);
      }
      return Batch.dense(
          rowCount,
          Arrays.stream(slotsOfRows[nextRow++])
              .mapToObj(slot -> slots[slot])
              .toArray(Vector[]::new));
    }

    private void load(Batch batch) {
      nextRow = 0;
      rowCount = batch.rowCount();
      for (int slot = 0; slot < slots.length; slot++) {
        if (!(values.get(slot) instanceof Literal constant)) {
          slots[slot] = projections.get(slot).apply(batch).gather(0);
        } else if (rowCount != constantRows) {
          slots[slot] =
              VectorBuilder.of(constant.dataType(), Collections.singletonList(constant.value()))
                  .gather(Selection.of(new int[rowCount]));
        }
      }
      constantRows = rowCount;
    }
  }

  @Override
  protected List<Attribute> computeOutput() {
    return columns;
  }

  @Override
  protected PhysicalPlan withNewChild(PhysicalPlan newChild) {
    return new ExpandExec(columns, rows, newChild);
  }

  @Override
  protected String details() {
    return rows + " AS " + columns;
  }
}
