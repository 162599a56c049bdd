package io.minisql.expression;

import io.minisql.type.DataType;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** What follows OVER: how rows are partitioned and ordered, and which of them are a row's frame. */
public final class WindowSpec extends Expression {
  /** What a frame's offsets count. */
  public enum Unit {
    ROWS,
    RANGE,
    GROUPS
  }

  /** The rows that EXCLUDE takes out of a frame. */
  public enum Exclusion {
    NO_OTHERS,
    CURRENT_ROW,
    GROUP,
    TIES
  }

  /** The rows around the current one that an aggregate sees. */
  public record Frame(Unit unit, FrameBound start, FrameBound end, Exclusion exclusion) {
    /** The frame where none is written: all rows up to the current one and its peers. */
    public static Frame standard() {
      return new Frame(
          Unit.RANGE,
          new FrameBound(FrameBound.Kind.UNBOUNDED_PRECEDING),
          new FrameBound(FrameBound.Kind.CURRENT_ROW),
          Exclusion.NO_OTHERS);
    }

    public Frame between(FrameBound newStart, FrameBound newEnd) {
      return new Frame(unit, newStart, newEnd, exclusion);
    }

    private boolean isStandard() {
      return unit == Unit.RANGE
          && start.kind() == FrameBound.Kind.UNBOUNDED_PRECEDING
          && end.kind() == FrameBound.Kind.CURRENT_ROW
          && exclusion == Exclusion.NO_OTHERS;
    }

    @Override
    public String toString() {
      return unit
          + " BETWEEN "
          + start
          + " AND "
          + end
          + (exclusion == Exclusion.NO_OTHERS
              ? ""
              : " EXCLUDE " + exclusion.name().replace('_', ' '));
    }
  }

  private final List<Expression> partition;
  private final List<SortOrder> order;
  private final Frame frame;

  public WindowSpec(List<? extends Expression> partition, List<SortOrder> order, Frame frame) {
    super(
        Stream.of(partition, order, List.of(frame.start, frame.end))
            .<Expression>flatMap(List::stream)
            .toList());
    this.partition = List.copyOf(partition);
    this.order = List.copyOf(order);
    this.frame = frame;
  }

  public List<Expression> partition() {
    return partition;
  }

  public List<SortOrder> order() {
    return order;
  }

  public Frame frame() {
    return frame;
  }

  public WindowSpec withFrame(Frame other) {
    return new WindowSpec(partition, order, other);
  }

  /** Whether each row's frame is its whole partition, in no particular order. */
  public boolean isWholePartition() {
    boolean unbounded =
        frame.start.kind() == FrameBound.Kind.UNBOUNDED_PRECEDING
            && frame.end.kind() == FrameBound.Kind.UNBOUNDED_FOLLOWING;
    return order.isEmpty()
        && (frame.isStandard() || (unbounded && frame.exclusion == Exclusion.NO_OTHERS));
  }

  @Override
  public DataType dataType() {
    return DataType.NULL;
  }

  @Override
  public boolean foldable() {
    return false;
  }

  @Override
  protected Expression copy(List<Expression> newChildren) {
    int bounds = newChildren.size() - 2;
    return new WindowSpec(
        newChildren.subList(0, partition.size()),
        newChildren.subList(partition.size(), bounds).stream().map(SortOrder.class::cast).toList(),
        frame.between(
            (FrameBound) newChildren.get(bounds), (FrameBound) newChildren.get(bounds + 1)));
  }

  @Override
  protected List<?> arguments() {
    return List.of(partition.size(), frame.unit, frame.exclusion);
  }

  @Override
  public String describe() {
    StringJoiner text = new StringJoiner(" ", "(", ")");
    if (!partition.isEmpty()) {
      text.add("PARTITION BY " + join(partition));
    }
    if (!order.isEmpty()) {
      text.add("ORDER BY " + join(order));
    }
    return (frame.isStandard() ? text : text.add(frame.toString())).toString();
  }
}
