package io.minisql.storage.definition;

/** What happens to the rows that refer to a key when that key is deleted or changed. */
public enum ReferentialAction {
  /** Refuses, unless some row has the key again when the statement ends. */
  NO_ACTION,
  RESTRICT,
  CASCADE,
  SET_NULL,
  SET_DEFAULT
}
