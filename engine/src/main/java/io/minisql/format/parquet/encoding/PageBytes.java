package io.minisql.format.parquet.encoding;

/** The unread part of a page. Every step checks that it stays inside. */
public final class PageBytes {
  /** How far past the end a decoder may read, though it never uses what it finds there. */
  public static final int PADDING = 16;

  private final byte[] array;
  private final int end;
  private int position;

  public PageBytes(byte[] array, int from, int to) {
    this.array = array;
    this.position = from;
    this.end = to;
  }

  byte[] array() {
    return array;
  }

  int position() {
    return position;
  }

  public int remaining() {
    return end - position;
  }

  PageBytes copy() {
    return new PageBytes(array, position, end);
  }

  /** Moves past some bytes, and returns where they start. */
  int take(long length) {
    MalformedException.check(length >= 0 && length <= remaining(), "a page ends before its values");
    int start = position;
    position += (int) length;
    return start;
  }

  /** Moves past some bytes, and returns them. */
  public PageBytes slice(int length) {
    int start = take(length);
    return new PageBytes(array, start, position);
  }

  public int readByte() {
    return array[take(1)] & 0xFF;
  }

  public int readInt() {
    return LittleEndian.getInt(array, take(Integer.BYTES));
  }

  long readVarint() {
    long value = 0;
    for (int shift = 0; shift < Long.SIZE; shift += 7) {
      int next = readByte();
      value |= (long) (next & 0x7F) << shift;
      if (next < 0x80) {
        return value;
      }
    }
    throw new MalformedException("a number is too long");
  }

  int readCount() {
    long count = readVarint();
    MalformedException.check(count >= 0 && count <= Integer.MAX_VALUE, "a count is out of range");
    return (int) count;
  }

  long readZigZag() {
    long value = readVarint();
    return (value >>> 1) ^ -(value & 1);
  }
}
