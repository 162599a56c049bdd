package io.minisql.format.parquet.encoding;

/** A page's booleans, integers or floating-point bits, each as a sign-extended long. */
public interface NumberDecoder {
  /** Reads the next values into the start of {@code target}. */
  void read(long[] target, int count);
}
