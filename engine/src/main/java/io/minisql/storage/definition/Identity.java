package io.minisql.storage.definition;

/**
 * How a column numbers its rows.
 *
 * @param always whether statements are refused a value of their own
 * @param counterId names its count of issued values; 0 asks the store for a new count
 */
public record Identity(boolean always, SequenceOptions options, long counterId) {
  public Identity(boolean always, SequenceOptions options) {
    this(always, options, 0);
  }
}
