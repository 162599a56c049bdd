package io.minisql.format.parquet.encoding;

import java.util.Arrays;

/** The encodings of byte strings. */
public final class BinaryDecoders {
  /** The most values that a decoder is asked for at once. */
  public static final int BATCH = 1024;

  private BinaryDecoders() {}

  /** PLAIN values of any length. */
  public static BinaryDecoder plain(PageBytes input) {
    return (target, count) -> target.appendPrefixed(input, count);
  }

  /** PLAIN values of one length. */
  public static BinaryDecoder fixed(PageBytes input, int valueBytes) {
    return (target, count) -> target.appendFixed(input, valueBytes, count);
  }

  /** DELTA_LENGTH_BYTE_ARRAY: all the lengths, then all the bytes. */
  public static BinaryDecoder deltaLengths(PageBytes input) {
    DeltaNumbers lengths = DeltaNumbers.takeFrom(input);
    long[] batch = new long[BATCH];
    return (target, count) -> {
      lengths.read(batch, count);
      target.appendSized(input, batch, count);
    };
  }

  /** DELTA_BYTE_ARRAY: how much each value shares with the one before, then what follows that. */
  public static BinaryDecoder sharedPrefixes(PageBytes input) {
    return new SharedPrefixes(input);
  }

  private static final class SharedPrefixes implements BinaryDecoder {
    private final PageBytes input;
    private final DeltaNumbers prefixLengths;
    private final DeltaNumbers suffixLengths;
    private final long[] prefixes = new long[BATCH];
    private final long[] suffixes = new long[BATCH];
    private byte[] value = {};
    private int length;

    SharedPrefixes(PageBytes input) {
      this.input = input;
      prefixLengths = DeltaNumbers.takeFrom(input);
      suffixLengths = DeltaNumbers.takeFrom(input);
    }

    @Override
    public void read(BinaryBuffer target, int count) {
      prefixLengths.read(prefixes, count);
      suffixLengths.read(suffixes, count);
      for (int i = 0; i < count; i++) {
        int prefix = (int) prefixes[i];
        int suffix = (int) suffixes[i];
        MalformedException.check(prefix >= 0 && prefix <= length, "a shared prefix is too long");
        int start = input.take(suffix);
        length = prefix + suffix;
        if (length > value.length) {
          value = Arrays.copyOf(value, Math.max(length, 2 * value.length));
        }
        System.arraycopy(input.array(), start, value, prefix, suffix);
        target.append(value, 0, length);
      }
    }
  }
}
