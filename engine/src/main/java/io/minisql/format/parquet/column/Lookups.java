package io.minisql.format.parquet.column;

import io.minisql.format.parquet.encoding.MalformedException;
import io.minisql.format.parquet.encoding.RleDecoder;
import io.minisql.vector.IntegerArrays;

/** Replaces positions by the values at them. */
final class Lookups {
  private Lookups() {}

  /** Copies the values at some positions of an integer or double array to another of its kind. */
  static void gather(Object source, int[] positions, int count, Object target, int offset) {
    if (source instanceof double[] values) {
      double[] gathered = (double[]) target;
      for (int i = 0; i < count; i++) {
        gathered[offset + i] = values[positions[i]];
      }
    } else {
      IntegerArrays.gather(source, positions, count, target, offset);
    }
  }

  /** Decodes a batch of codes, and puts the table's value for each into the target. */
  static void decode(
      RleDecoder codes, int count, Object table, Object target, int offset, Scratch scratch) {
    codes.read(scratch.codes, count);
    try {
      gather(table, scratch.codes, count, target, offset);
    } catch (ArrayIndexOutOfBoundsException outside) {
      // The JVM checks each index anyway, so a check of our own would only repeat it.
      throw new MalformedException("a code lies outside the dictionary");
    }
  }
}
