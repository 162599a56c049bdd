package io.minisql.storage.definition;

/** Why an index exists. A key constraint and its index are one object with one name. */
public enum IndexKind {
  PRIMARY_KEY,
  UNIQUE_CONSTRAINT,
  UNIQUE_INDEX,
  INDEX,
  /** Made by the store, to find the rows that refer to a parent. It goes with its foreign key. */
  FOREIGN_KEY;

  public boolean isUnique() {
    return isConstraint() || this == UNIQUE_INDEX;
  }

  public boolean isConstraint() {
    return this == PRIMARY_KEY || this == UNIQUE_CONSTRAINT;
  }
}
