package io.minisql.exec.basic;

import io.minisql.exec.ExecutionContext;
import io.minisql.exec.PhysicalPlan;
import io.minisql.exec.RuntimeFilter;
import io.minisql.exec.task.Lane;
import io.minisql.exec.task.Lanes;
import io.minisql.exec.task.Operator;
import io.minisql.expression.Attribute;
import io.minisql.vector.Batch;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Yields each child's rows in turn; or, if one may never end, all of them side by side. */
public final class UnionExec extends PhysicalPlan {
  /** One lane of a child, and the number that the union gives to that child's first morsel. */
  private record Part(Lanes lanes, int index, int firstMorsel) {}

  private final List<Attribute> columns;

  public UnionExec(List<Attribute> columns, List<PhysicalPlan> children) {
    super(children);
    this.columns = columns;
  }

  @Override
  protected Lanes doExecute(ExecutionContext context, List<RuntimeFilter> filters) {
    List<Lanes> inputs = new ArrayList<>();
    for (PhysicalPlan child : children()) {
      List<RuntimeFilter> below = new ArrayList<>();
      filters.forEach(
          filter -> below.addAll(filter.on(child.output().get(columns.indexOf(filter.column())))));
      inputs.add(child.execute(context, below));
    }
    boolean unbounded = inputs.stream().anyMatch(Lanes::unbounded);
    int laneCount =
        unbounded
            ? inputs.stream().mapToInt(Lanes::count).sum()
            : inputs.stream().mapToInt(Lanes::count).max().orElseThrow();
    List<Deque<Part>> work =
        Stream.<Deque<Part>>generate(ArrayDeque::new).limit(laneCount).toList();
    int morsels = 0;
    int nextLane = 0;
    for (Lanes input : inputs) {
      for (int index = 0; index < input.count(); index++) {
        work.get(nextLane++ % laneCount).add(new Part(input, index, morsels));
      }
      morsels += input.morsels();
    }
    return new Lanes(
        laneCount, morsels, unbounded, lane -> new Sequence(work.get(lane.index()), lane));
  }

  /** Runs its parts one after another, each in a lane of its own. */
  private static final class Sequence implements Operator {
    private final Deque<Part> parts;
    private final Lane outer;
    private Lane inner = new Lane(0);
    private @Nullable Operator current;

    Sequence(Deque<Part> parts, Lane outer) {
      this.parts = parts;
      this.outer = outer;
      outer.onClose(() -> inner.close());
    }

    @Override
    public @Nullable Batch next() {
      Part part = parts.peek();
      if (part == null) {
        return null;
      }
      if (current == null) {
        inner = new Lane(part.index);
        current = part.lanes.open(inner);
      }
      Batch batch = current.next();
      outer.startMorsel(part.firstMorsel + inner.morsel());
      outer.followBlocker(inner);
      if (batch == null) {
        inner.close();
        current = null;
        parts.remove();
      }
      return batch == null ? Batch.EMPTY : batch;
    }
  }

  @Override
  protected List<Attribute> computeOutput() {
    return columns;
  }

  @Override
  protected PhysicalPlan withNewChildren(List<PhysicalPlan> newChildren) {
    return new UnionExec(columns, newChildren);
  }

  @Override
  protected String details() {
    return columns.toString();
  }
}
