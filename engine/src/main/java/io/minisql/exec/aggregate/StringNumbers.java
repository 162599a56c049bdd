package io.minisql.exec.aggregate;

import io.minisql.memory.Reservation;
import io.minisql.type.DataType;
import io.minisql.vector.Batch;
import io.minisql.vector.BytesVector;
import io.minisql.vector.DictionaryVector;
import io.minisql.vector.Selection;
import io.minisql.vector.StringVector;
import io.minisql.vector.Vector;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Numbers strings from 0, across dictionaries. Each dictionary entry is looked up once. */
final class StringNumbers {
  private final GroupKeys strings;
  private final HashedIndex index;
  private @Nullable BytesVector dictionary;
  private int[] numberOfEntry = {};
  private int unnumberedEntries;

  StringNumbers(Reservation memory) {
    strings = new GroupKeys(List.of(DataType.VARCHAR), memory);
    index = new HashedIndex(strings, memory);
  }

  int size() {
    return strings.size();
  }

  /** Writes the number of each selected string. A NULL gets any number. */
  void read(StringVector column, Selection rows, long[] target) {
    int count = rows.count();
    if (!(column instanceof DictionaryVector coded)) {
      int[] numbers = number(column, rows);
      for (int i = 0; i < count; i++) {
        target[i] = numbers[i];
      }
      return;
    }
    if (coded.dictionary() != dictionary) {
      dictionary = coded.dictionary();
      unnumberedEntries = dictionary.size();
      numberOfEntry = new int[unnumberedEntries];
      Arrays.fill(numberOfEntry, -1);
    }
    coded.codes().read(rows, target);
    if (unnumberedEntries > 0) {
      numberNewEntries(coded.dictionary(), target, count);
    }
    int[] numbers = numberOfEntry;
    for (int i = 0; i < count; i++) {
      target[i] = numbers[(int) target[i]];
    }
  }

  private void numberNewEntries(BytesVector entries, long[] codes, int count) {
    int[] fresh = new int[Math.min(count, unnumberedEntries)];
    int freshCount = 0;
    for (int i = 0; i < count; i++) {
      if (numberOfEntry[(int) codes[i]] < 0) {
        numberOfEntry[(int) codes[i]] = 0;
        fresh[freshCount++] = (int) codes[i];
      }
    }
    if (freshCount > 0) {
      int[] numbers = number(entries, Selection.of(fresh, freshCount));
      for (int i = 0; i < freshCount; i++) {
        numberOfEntry[fresh[i]] = numbers[i];
      }
      unnumberedEntries -= freshCount;
    }
  }

  private int[] number(StringVector column, Selection rows) {
    Batch batch = new Batch(new Vector[] {column}, rows);
    int[] numbers = new int[rows.count()];
    strings.startBatch(batch);
    index.assign(batch, numbers);
    return numbers;
  }
}
