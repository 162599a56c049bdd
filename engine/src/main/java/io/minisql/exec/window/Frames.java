package io.minisql.exec.window;

import io.minisql.vector.IntegerArrays;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;

/** Each row's frame, as ranges of rows in order: one, or up to three where EXCLUDE cuts it. */
record Frames(List<Piece> pieces) {
  /** One range of each frame. No end is before its start. */
  record Piece(int[] starts, int[] ends) {}

  int count() {
    return pieces.get(0).starts.length;
  }

  /** Whether no piece ever moves back, as holds unless offsets vary. */
  boolean slides() {
    for (Piece piece : pieces) {
      for (int i = 1; i < count(); i++) {
        if (piece.starts[i] < piece.starts[i - 1] || piece.ends[i] < piece.ends[i - 1]) {
          return false;
        }
      }
    }
    return true;
  }

  /** The rows of each piece of each frame, counted. */
  IntSummaryStatistics lengths() {
    IntSummaryStatistics lengths = new IntSummaryStatistics();
    for (Piece piece : pieces) {
      for (int i = 0; i < count(); i++) {
        lengths.accept(piece.ends[i] - piece.starts[i]);
      }
    }
    return lengths;
  }

  /** The frames that differ from the one before. It notes which of those each row has. */
  Frames withoutRepeats(int[] frameOfRow) {
    int[] kept = new int[count()];
    int count = 0;
    for (int row = 0; row < kept.length; row++) {
      if (row == 0 || !repeats(row)) {
        kept[count++] = row;
      }
      frameOfRow[row] = count - 1;
    }
    List<Piece> fewer = new ArrayList<>();
    for (Piece piece : pieces) {
      Piece copy = new Piece(new int[count], new int[count]);
      IntegerArrays.gather(piece.starts, kept, count, copy.starts, 0);
      IntegerArrays.gather(piece.ends, kept, count, copy.ends, 0);
      fewer.add(copy);
    }
    return new Frames(fewer);
  }

  private boolean repeats(int row) {
    for (Piece piece : pieces) {
      if (piece.starts[row] != piece.starts[row - 1] || piece.ends[row] != piece.ends[row - 1]) {
        return false;
      }
    }
    return true;
  }
}
