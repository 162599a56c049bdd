package io.minisql.function.aggregate;

import io.minisql.function.Accumulator;
import io.minisql.function.value.Utf8;
import io.minisql.type.Bytes;
import io.minisql.type.DataType;
import io.minisql.vector.Vector;
import io.minisql.vector.VectorBuilder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Joins each group's strings. A partial state is a string too, and merges as one more. */
public final class Joined extends Accumulator {
  private static final int ARRAY_BYTES = 16;

  private final Bytes separator;
  private byte[] @Nullable [] texts = {};
  private int[] lengths = {};
  private long bytes;

  Joined(Bytes separator) {
    this.separator = separator;
  }

  @Override
  public void ensureGroups(int groupCount) {
    if (groupCount > lengths.length) {
      lengths = Arrays.copyOf(lengths, Groups.grown(lengths.length, groupCount));
      texts = Arrays.copyOf(texts, lengths.length);
    }
  }

  @Override
  public void addObject(int group, Object value) {
    Bytes part = (Bytes) value;
    byte[] text = texts[group];
    if (text == null) {
      texts[group] = part.toArray();
      lengths[group] = part.length();
      bytes += ARRAY_BYTES + (long) part.length();
      return;
    }
    int needed = Utf8.checkLength((long) lengths[group] + separator.length() + part.length());
    if (needed > text.length) {
      bytes -= text.length;
      text = Arrays.copyOf(text, Groups.grown(text.length, needed));
      bytes += text.length;
      texts[group] = text;
    }
    lengths[group] = Utf8.copy(part, text, Utf8.copy(separator, text, lengths[group]));
  }

  @Override
  public Vector finish(int groupCount) {
    ensureGroups(groupCount);
    VectorBuilder results = new VectorBuilder(DataType.VARCHAR, groupCount);
    for (int group = 0; group < groupCount; group++) {
      byte[] text = texts[group];
      results.append(text == null ? null : new Bytes(text, 0, lengths[group]));
    }
    return results.build();
  }

  @Override
  public long retainedBytes() {
    return bytes + lengths.length * 2L * Integer.BYTES;
  }
}
