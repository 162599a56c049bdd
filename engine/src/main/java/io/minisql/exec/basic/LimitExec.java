package io.minisql.exec.basic;

import io.minisql.exec.ExecutionContext;
import io.minisql.exec.OrderPreservingExec;
import io.minisql.exec.Partitioning;
import io.minisql.exec.PhysicalPlan;
import io.minisql.exec.RuntimeFilter;
import io.minisql.exec.task.Lane;
import io.minisql.exec.task.Lanes;
import io.minisql.exec.task.Operator;
import io.minisql.expression.Expression;
import io.minisql.expression.Literal;
import io.minisql.expression.Row;
import io.minisql.expression.RowCount;
import io.minisql.vector.Batch;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Skips some rows, passes on at most so many, and then stops its input. */
public final class LimitExec extends OrderPreservingExec {
  private final Expression count;
  private final Expression offset;

  public LimitExec(Expression count, Expression offset, PhysicalPlan child) {
    super(child);
    this.count = count;
    this.offset = offset;
  }

  /** The number of rows that a LIMIT or OFFSET gives in this run. */
  public static long rows(Expression amount, ExecutionContext context) {
    return RowCount.checked(context.bind(amount, List.of()).eval(Row.NONE), amount.origin());
  }

  @Override
  public Partitioning requiredPartitioning() {
    return Partitioning.SINGLE;
  }

  @Override
  protected Lanes doExecute(ExecutionContext context, List<RuntimeFilter> filters) {
    long wanted = rows(count, context);
    long skipped = rows(offset, context);
    Lanes input = child().execute(context);
    return Lanes.single(
        lane -> {
          Lane inner = new Lane(0);
          lane.onClose(inner::close);
          return new Window(input.open(inner), inner, lane, skipped, wanted);
        });
  }

  /** The input has a lane of its own, which closes as soon as enough rows have come. */
  private static final class Window implements Operator {
    private final Operator input;
    private final Lane inner;
    private final Lane outer;
    private long toSkip;
    private long toPass;

    Window(Operator input, Lane inner, Lane outer, long toSkip, long toPass) {
      this.input = input;
      this.inner = inner;
      this.outer = outer;
      this.toSkip = toSkip;
      this.toPass = toPass;
    }

    @Override
    public @Nullable Batch next() {
      Batch batch = toPass == 0 ? null : input.next();
      outer.followBlocker(inner);
      if (batch == null) {
        return null;
      }
      int from = (int) Math.min(toSkip, batch.rowCount());
      int passed = (int) Math.min(toPass, batch.rowCount() - from);
      toSkip -= from;
      toPass -= passed;
      if (toPass == 0) {
        inner.close();
      }
      return batch.slice(from, from + passed);
    }
  }

  @Override
  protected PhysicalPlan withNewChild(PhysicalPlan newChild) {
    return new LimitExec(count, offset, newChild);
  }

  @Override
  protected String details() {
    return count + (offset.equals(Literal.of(0)) ? "" : ", offset " + offset);
  }
}
