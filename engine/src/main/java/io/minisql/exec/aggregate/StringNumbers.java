package io.minisql.exec.aggregate;

import io.minisql.memory.Reservation;
import io.minisql.type.DataType;
import io.minisql.vector.Batch;
import io.minisql.vector.BytesVector;
import io.minisql.vector.DictionaryVector;
import io.minisql.vector.LongVector;
import io.minisql.vector.Selection;
import io.minisql.vector.Vector;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Numbers the values of a string key from 0, NULL among them, in order of first appearance. Each
 * entry of a dictionary is looked up once.
 */
final class StringNumbers {
  private static final int PENDING = -1;

  private final GroupKeys strings;
  private final HashedIndex index;
  private final Reservation memory;
  private @Nullable BytesVector dictionary;
  // Each entry's number plus one, and after the entries that of NULL.
  private int[] numberOfEntry = {};
  private int[] numbers = {};

  StringNumbers(int expectedSize, Reservation memory) {
    this.strings = new GroupKeys(List.of(DataType.VARCHAR), expectedSize, memory);
    this.index = new HashedIndex(strings, memory);
    this.memory = memory;
  }

  int size() {
    return strings.size();
  }

  /** The number of each selected row, in an array that the next call overwrites. */
  int[] read(Vector column, Selection rows) {
    int count = rows.count();
    if (numbers.length < count) {
      numbers = new int[count];
    }
    if (!(column instanceof DictionaryVector coded)) {
      lookUp(column, rows, numbers);
      return numbers;
    }
    if (coded.dictionary() != dictionary) {
      dictionary = coded.dictionary();
      memory.grow((dictionary.size() + 1L - numberOfEntry.length) * Integer.BYTES);
      numberOfEntry = new int[dictionary.size() + 1];
    }
    if (!translate(coded, rows)) {
      numberNewEntries(coded, rows);
      translate(coded, rows);
    }
    return numbers;
  }

  /** Gives whether every row's entry had a number. */
  private boolean translate(DictionaryVector coded, Selection rows) {
    int[] target = numbers;
    int[] known = numberOfEntry;
    coded.codes().readInts(rows, target);
    for (int i = 0; coded.nulls() != null && i < rows.count(); i++) {
      target[i] = coded.isNull(rows.row(i)) ? known.length - 1 : target[i];
    }
    int signs = 0;
    for (int i = 0; i < rows.count(); i++) {
      target[i] = known[target[i]] - 1;
      signs |= target[i];
    }
    return signs >= 0;
  }

  private void numberNewEntries(DictionaryVector coded, Selection rows) {
    int[] freshRows = new int[rows.count()];
    int count = 0;
    for (int i = 0; i < rows.count(); i++) {
      if (numbers[i] < 0 && numberOfEntry[entry(coded, rows.row(i))] == 0) {
        numberOfEntry[entry(coded, rows.row(i))] = PENDING;
        freshRows[count++] = rows.row(i);
      }
    }
    lookUp(coded, Selection.of(freshRows, count), numbers);
    for (int i = 0; i < count; i++) {
      numberOfEntry[entry(coded, freshRows[i])] = numbers[i] + 1;
    }
  }

  private int entry(DictionaryVector coded, int row) {
    return coded.isNull(row) ? numberOfEntry.length - 1 : coded.code(row);
  }

  private void lookUp(Vector column, Selection rows, int[] target) {
    Batch batch = new Batch(new Vector[] {column}, rows);
    strings.startBatch(batch);
    index.assign(batch, target);
  }

  /** The strings by their numbers. */
  Vector strings() {
    return strings.stored().column(0);
  }

  /** The strings that some numbers stand for. */
  Vector decode(LongVector coded) {
    int[] positions = new int[coded.size()];
    coded.readInts(Selection.first(positions.length), positions);
    return strings().gather(Selection.of(positions));
  }
}
