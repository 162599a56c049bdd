package io.minisql.plan;

/** Which rows and columns a join yields. */
public enum JoinType {
  INNER("Inner"),
  LEFT("LeftOuter"),
  RIGHT("RightOuter"),
  FULL("FullOuter"),
  /** The left rows that have a match. */
  LEFT_SEMI("LeftSemi"),
  /** The left rows that have none. */
  LEFT_ANTI("LeftAnti"),
  /** A left outer join in which a second match is an error, as a scalar subquery needs. */
  LEFT_SINGLE("LeftSingle"),
  /** Every left row, with one more column, never NULL, that says whether it has a match. */
  EXISTENCE("Existence");

  private final String label;

  JoinType(String label) {
    this.label = label;
  }

  public boolean yieldsRightColumns() {
    return this != LEFT_SEMI && this != LEFT_ANTI && this != EXISTENCE;
  }

  public boolean keepsUnmatchedLeft() {
    return this != INNER && this != RIGHT && this != LEFT_SEMI;
  }

  public boolean keepsUnmatchedRight() {
    return this == RIGHT || this == FULL;
  }

  @Override
  public String toString() {
    return label;
  }
}
