package io.minisql.exec.window;

import io.minisql.error.SqlError;
import io.minisql.exec.window.Frames.Piece;
import io.minisql.expression.Expression;
import io.minisql.expression.FrameBound;
import io.minisql.expression.FrameBound.Kind;
import io.minisql.expression.Literal;
import io.minisql.expression.WindowSpec;
import io.minisql.expression.WindowSpec.Unit;
import io.minisql.type.DataType;
import io.minisql.type.Values;
import io.minisql.vector.Vector;
import io.minisql.vector.VectorBuilder;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntToLongFunction;

/** Works out where each row's frame starts and ends. An end is the row after the last. */
final class FrameFinder {
  private static final String OFFSET = "a window frame";

  private final WindowSpec.Frame frame;
  private final Chunk chunk;
  private final Runs partitions;

  FrameFinder(WindowSpec.Frame frame, Chunk chunk) {
    this.frame = frame;
    this.chunk = chunk;
    this.partitions = chunk.partitions();
  }

  Frames find() {
    int[] starts = edges(frame.start(), frame.unit(), 0);
    int[] ends = edges(frame.end(), frame.unit(), 1);
    for (int row = 0; row < ends.length; row++) {
      ends[row] = Math.max(starts[row], ends[row]);
    }
    Piece whole = new Piece(starts, ends);
    if (frame.exclusion() == WindowSpec.Exclusion.NO_OTHERS) {
      return new Frames(List.of(whole));
    }
    Piece excluded =
        currentWithin(
            whole, frame.exclusion() == WindowSpec.Exclusion.CURRENT_ROW ? Unit.ROWS : Unit.GROUPS);
    Piece before = new Piece(starts, excluded.starts());
    Piece after = new Piece(excluded.ends(), ends);
    return new Frames(
        frame.exclusion() == WindowSpec.Exclusion.TIES
            ? List.of(before, currentWithin(whole, Unit.ROWS), after)
            : List.of(before, after));
  }

  /** As much of the current row, or of its peers, as lies in the frame. */
  private Piece currentWithin(Piece whole, Unit unit) {
    chunk.workspace().scratch().grow(2L * Integer.BYTES * chunk.size());
    FrameBound current = new FrameBound(Kind.CURRENT_ROW);
    Piece part = new Piece(edges(current, unit, 0), edges(current, unit, 1));
    for (int row = 0; row < chunk.size(); row++) {
      part.starts()[row] = clamp(part.starts()[row], whole.starts()[row], whole.ends()[row]);
      part.ends()[row] = clamp(part.ends()[row], whole.starts()[row], whole.ends()[row]);
    }
    return part;
  }

  /** The side is 0 for the edge before what the bound names, and 1 for the edge after it. */
  private int[] edges(FrameBound bound, Unit unit, int side) {
    int[] edges = new int[chunk.size()];
    if (bound.kind() == Kind.UNBOUNDED_PRECEDING || bound.kind() == Kind.UNBOUNDED_FOLLOWING) {
      for (int partition = 0; partition < partitions.count(); partition++) {
        Arrays.fill(
            edges,
            partitions.start(partition),
            partitions.end(partition),
            partitions.start(partition + side));
      }
      return edges;
    }
    boolean byValue = unit == Unit.RANGE && bound.hasOffset();
    IntToLongFunction offsets =
        bound.hasOffset() && !byValue ? chunk.amounts(bound.offset(), 0, OFFSET) : row -> 0;
    int sign = bound.kind() == Kind.PRECEDING ? -1 : 1;
    Runs peers = unit == Unit.ROWS ? null : chunk.peers();
    int group = 0;
    for (int partition = 0; partition < partitions.count(); partition++) {
      int first = partitions.start(partition);
      int end = partitions.end(partition);
      for (int row = first; row < end; row++) {
        long distance = sign * Math.min(offsets.applyAsLong(row), edges.length) + side;
        if (peers == null) {
          edges[row] = clamp(row + distance, first, end);
        } else {
          group += row == peers.end(group) ? 1 : 0;
          edges[row] = clamp(peers.start(clamp(group + distance, 0, peers.count())), first, end);
        }
      }
    }
    if (byValue) {
      checkOffsets(bound.offset());
      moveByValue(bound, side, edges);
    }
    return edges;
  }

  private void checkOffsets(Expression offset) {
    DataType type = offset.dataType();
    Object zero = type.isFloating() ? (Object) 0.0 : Values.fromLong(0, type);
    Vector offsets =
        offset instanceof Literal literal
            ? VectorBuilder.of(type, Collections.singletonList(literal.value()))
            : chunk.values(offset);
    for (int row = 0; row < offsets.size(); row++) {
      Object value = offsets.get(row, type);
      if (Values.compare(value, zero) < 0 || (value instanceof Double number && number.isNaN())) {
        throw SqlError.INVALID_ARGUMENT
            .with(OFFSET, "it must be 0 or more, not " + new Literal(value, type))
            .at(offset.origin());
      }
    }
  }

  /** A row whose key is NULL keeps the edge of its peers. */
  private void moveByValue(FrameBound bound, int side, int[] edges) {
    RangeSearch search =
        new RangeSearch(
            chunk.values(bound.key()),
            chunk.values(bound.movedKey()),
            chunk.order().get(0).withKey(bound.key()),
            side);
    for (int partition = 0; partition < partitions.count(); partition++) {
      search.findEdges(partitions.start(partition), partitions.end(partition), edges);
    }
  }

  private static int clamp(long value, int least, int most) {
    return (int) Math.max(least, Math.min(most, value));
  }
}
