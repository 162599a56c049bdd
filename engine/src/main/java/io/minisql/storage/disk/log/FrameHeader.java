package io.minisql.storage.disk.log;

import java.nio.ByteBuffer;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * What precedes a frame's changes. Its own checksum also covers the database's id and the frame's
 * position, so that stored values which look like a frame are never taken for one.
 *
 * @param number counts frames from 1 over the database's life
 */
record FrameHeader(long number, long length, int checksum) {
  static final int BYTES = 24;
  private static final int FIELD_BYTES = BYTES - Integer.BYTES;

  /** Puts the header at the start of an array. */
  void write(byte[] target, long databaseId, long position) {
    ByteBuffer bytes = ByteBuffer.wrap(target).putLong(number).putLong(length).putInt(checksum);
    bytes.putInt(seal(bytes, 0, databaseId, position));
  }

  /** Null if the bytes are not a header that was written at this position. */
  static @Nullable FrameHeader read(ByteBuffer source, int offset, long databaseId, long position) {
    long number = source.getLong(offset);
    if (number <= 0
        || source.getInt(offset + FIELD_BYTES) != seal(source, offset, databaseId, position)) {
      return null;
    }
    long length = source.getLong(offset + Long.BYTES);
    // The limits keep chance from making a header out of the many positions in a torn frame.
    return length >>> 48 == 0 && number >>> 48 == 0
        ? new FrameHeader(number, length, source.getInt(offset + 2 * Long.BYTES))
        : null;
  }

  private static int seal(ByteBuffer fields, int offset, long databaseId, long position) {
    CRC32C checksum = new CRC32C();
    checksum.update(fields.slice(offset, FIELD_BYTES));
    checksum.update(
        ByteBuffer.allocate(2 * Long.BYTES).putLong(databaseId).putLong(position).array());
    return (int) checksum.getValue();
  }
}
