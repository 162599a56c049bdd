package io.minisql.exec.held;

import io.minisql.exec.BinaryExec;
import io.minisql.exec.ExecutionContext;
import io.minisql.exec.Partitioning;
import io.minisql.exec.PhysicalPlan;
import io.minisql.exec.RowBuffer;
import io.minisql.exec.RuntimeFilter;
import io.minisql.exec.aggregate.GroupTable;
import io.minisql.exec.task.Gather;
import io.minisql.exec.task.Lane;
import io.minisql.exec.task.Lanes;
import io.minisql.exec.task.Operator;
import io.minisql.expression.Attribute;
import io.minisql.memory.Reservation;
import io.minisql.plan.RecursiveUnion;
import io.minisql.type.DataType;
import io.minisql.vector.Batch;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Yields each round's rows as they come, so that a LIMIT above can end an endless recursion. */
public final class RecursiveUnionExec extends BinaryExec {
  private final RecursiveUnion union;

  public RecursiveUnionExec(RecursiveUnion union, PhysicalPlan anchor, PhysicalPlan step) {
    super(anchor, step);
    this.union = union;
  }

  @Override
  public Partitioning outputPartitioning() {
    return Partitioning.SINGLE;
  }

  @Override
  protected Lanes doExecute(ExecutionContext context, List<RuntimeFilter> filters) {
    Lanes anchor = left().execute(context);
    return Lanes.single(lane -> new Rounds(anchor, context, lane));
  }

  private final class Rounds implements Operator {
    private final ExecutionContext context;
    private final Lane outer;
    private final Lane inner = new Lane(0);
    private final @Nullable GroupTable seen;
    private RowBuffer previous;
    private RowBuffer found;
    private Operator round;

    Rounds(Lanes anchor, ExecutionContext context, Lane outer) {
      this.context = context;
      this.outer = outer;
      List<DataType> types = RowBuffer.typesOf(output());
      Reservation memory = context.reserve(RecursiveUnionExec.this, outer);
      this.seen = union.distinct() ? new GroupTable(types, memory) : null;
      this.previous = new RowBuffer(types, memory);
      this.found = new RowBuffer(types, memory);
      outer.onClose(inner::close);
      this.round = Gather.of(anchor, context.statement()).open(inner);
    }

    @Override
    public @Nullable Batch next() {
      Batch batch = round.next();
      outer.followBlocker(inner);
      if (batch == null) {
        return startRound() ? Batch.EMPTY : null;
      }
      Batch fresh = seen == null || batch.isEmpty() ? batch : unseen(batch, seen);
      if (!fresh.isEmpty()) {
        found.add(fresh, 0);
      }
      return fresh;
    }

    private boolean startRound() {
      inner.close();
      if (found.rowCount() == 0) {
        return false;
      }
      RowBuffer spare = previous;
      spare.clear();
      previous = found;
      found = spare;
      Lanes step = right().execute(context.forRound(union.name(), previous, inner));
      round = Gather.of(step, context.statement()).open(inner);
      return true;
    }
  }

  private static Batch unseen(Batch batch, GroupTable seen) {
    int next = seen.size();
    int[] groups = seen.assign(batch);
    int[] fresh = new int[batch.rowCount()];
    int count = 0;
    for (int row = 0; row < fresh.length; row++) {
      if (groups[row] == next + count) {
        fresh[count++] = row;
      }
    }
    return batch.with(batch.rows().pick(fresh, count));
  }

  @Override
  protected List<Attribute> computeOutput() {
    return union.output();
  }

  @Override
  protected PhysicalPlan withNewChildren(List<PhysicalPlan> newChildren) {
    return new RecursiveUnionExec(union, newChildren.get(0), newChildren.get(1));
  }

  @Override
  protected String details() {
    return union.details();
  }
}
