package io.minisql.exec.basic;

import io.minisql.exec.ExecutionContext;
import io.minisql.exec.OrderPreservingExec;
import io.minisql.exec.PhysicalPlan;
import io.minisql.exec.RuntimeFilter;
import io.minisql.exec.kernel.Projection;
import io.minisql.exec.task.Lanes;
import io.minisql.exec.task.Operator;
import io.minisql.expression.Attribute;
import io.minisql.expression.Expression;
import io.minisql.plan.Generate;
import io.minisql.vector.Batch;
import io.minisql.vector.Vector;
import io.minisql.vector.VectorBuilder;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Repeats each row for each element of an array. */
public final class GenerateExec extends OrderPreservingExec {
  private final Generate generate;

  public GenerateExec(Generate generate, PhysicalPlan child) {
    super(child);
    this.generate = generate;
  }

  @Override
  protected Lanes doExecute(ExecutionContext context, List<RuntimeFilter> filters) {
    List<Expression> array = List.of(context.bind(generate.array(), child().output()));
    List<RuntimeFilter> below = RuntimeFilter.below(child().output(), filters);
    return child()
        .execute(context, below)
        .then(
            (lane, input) ->
                new Explode(
                    input,
                    new Projection(array, context.kernelOptions(this)),
                    context.batchRows()));
  }

  private final class Explode implements Operator {
    private final Operator input;
    private final Projection toArrays;
    private final int batchRows;
    private Batch rows = Batch.EMPTY;
    private Batch arrays = Batch.EMPTY;
    private int row;
    private int element;

    Explode(Operator input, Projection toArrays, int batchRows) {
      this.input = input;
      this.toArrays = toArrays;
      this.batchRows = batchRows;
    }

    @Override
    public @Nullable Batch next() {
      if (row == rows.rowCount()) {
        Batch batch = input.next();
        if (batch == null || batch.isEmpty()) {
          return batch;
        }
        rows = batch;
        arrays = toArrays.apply(batch);
        row = 0;
      }
      int[] sources = new int[batchRows];
      VectorBuilder elements = new VectorBuilder(generate.element().dataType(), 0);
      while (row < rows.rowCount() && elements.size() < batchRows) {
        List<?> values =
            arrays.get(row, 0, generate.array().dataType()) instanceof List<?> list
                ? list
                : List.of();
        if (!values.isEmpty() || generate.outer()) {
          sources[elements.size()] = row;
          elements.append(values.isEmpty() ? null : values.get(element));
        }
        if (++element >= values.size()) {
          element = 0;
          row++;
        }
      }
      Batch repeated = rows.with(rows.rows().pick(sources, elements.size()));
      Vector[] columns = new Vector[output().size()];
      Arrays.setAll(columns, i -> i < columns.length - 1 ? repeated.gather(i) : elements.build());
      return Batch.dense(elements.size(), columns);
    }
  }

  @Override
  protected List<Attribute> computeOutput() {
    return Stream.concat(child().output().stream(), Stream.of(generate.element())).toList();
  }

  @Override
  protected PhysicalPlan withNewChild(PhysicalPlan newChild) {
    return new GenerateExec(generate, newChild);
  }

  @Override
  protected String details() {
    return (generate.outer() ? "outer " : "")
        + "explode("
        + generate.array()
        + ") AS "
        + generate.element();
  }
}
