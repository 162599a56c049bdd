package io.minisql.storage.disk.log;

import io.minisql.storage.disk.codec.ChangeEncoding;
import io.minisql.storage.disk.codec.Decoder;
import io.minisql.storage.disk.io.Disk;
import io.minisql.storage.disk.io.DiskErrors;
import io.minisql.storage.journal.Change;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/** Replays log files in order. Each is read twice, so that a frame of any size is checked first. */
public final class LogReader {
  private static final int BUFFER_BYTES = 64 << 10;

  private final Disk disk;
  private final long databaseId;
  private long nextFrame;

  public LogReader(Disk disk, long databaseId, long firstFrame) {
    this.disk = disk;
    this.databaseId = databaseId;
    this.nextFrame = firstFrame;
  }

  /** The number after that of the last frame read. */
  public long nextFrame() {
    return nextFrame;
  }

  /** Hands over the changes of a file's whole frames, and gives the position after the last. */
  public long replay(Path file, Consumer<Change> target) {
    try {
      long length = checkFrames(file);
      if (hasHeaderAfter(file, length)) {
        throw DiskErrors.damaged(
            file, "the commit at byte " + length + " fails its checksum, and others follow it");
      }
      try (InputStream in = open(file)) {
        Changes changes = new Changes(in, length);
        Decoder decoder = new Decoder(changes);
        ChangeEncoding encoding = new ChangeEncoding();
        while (decoder.hasMore()) {
          target.accept(encoding.get(decoder));
        }
      }
      return length;
    } catch (UncheckedIOException failure) {
      throw DiskErrors.reading(file, Objects.requireNonNull(failure.getCause()));
    } catch (IOException failure) {
      throw DiskErrors.reading(file, failure);
    }
  }

  private InputStream open(Path file) throws IOException {
    return new BufferedInputStream(disk.read(file), BUFFER_BYTES);
  }

  private long checkFrames(Path file) throws IOException {
    byte[] buffer = new byte[BUFFER_BYTES];
    try (InputStream in = open(file)) {
      long position = 0;
      for (FrameHeader header; (header = readHeader(in, position)) != null; nextFrame++) {
        if (header.number() != nextFrame) {
          throw DiskErrors.damaged(
              file, "the commits before byte " + position + " are missing from the log");
        }
        if (!matchesChecksum(in, header, buffer)) {
          break;
        }
        position += FrameHeader.BYTES + header.length();
      }
      return position;
    }
  }

  private @Nullable FrameHeader readHeader(InputStream in, long position) throws IOException {
    byte[] bytes = in.readNBytes(FrameHeader.BYTES);
    return bytes.length < FrameHeader.BYTES
        ? null
        : FrameHeader.read(ByteBuffer.wrap(bytes), 0, databaseId, position);
  }

  private static boolean matchesChecksum(InputStream in, FrameHeader header, byte[] buffer)
      throws IOException {
    CRC32C checksum = new CRC32C();
    for (long left = header.length(); left > 0; ) {
      int count = in.read(buffer, 0, (int) Math.min(left, buffer.length));
      if (count < 0) {
        return false;
      }
      checksum.update(buffer, 0, count);
      left -= count;
    }
    return (int) checksum.getValue() == header.checksum();
  }

  /** Tries every position, since the length in a bad frame's header says nothing. */
  private boolean hasHeaderAfter(Path file, long position) throws IOException {
    ByteBuffer window = ByteBuffer.allocate(BUFFER_BYTES);
    byte[] bytes = window.array();
    try (InputStream in = disk.read(file)) {
      in.skipNBytes(position);
      long start = position;
      for (int kept = 0; ; kept = FrameHeader.BYTES) {
        int last = kept + in.readNBytes(bytes, kept, bytes.length - kept) - FrameHeader.BYTES;
        if (last <= 0) {
          return false;
        }
        for (int offset = 1; offset <= last; offset++) {
          if (FrameHeader.read(window, offset, databaseId, start + offset) != null) {
            return true;
          }
        }
        System.arraycopy(bytes, last, bytes, 0, FrameHeader.BYTES);
        start += last;
      }
    }
  }

  /** The bodies of the checked frames, end to end. */
  private final class Changes extends InputStream {
    private final InputStream in;
    private final long end;
    private long position;
    private long frameEnd;

    Changes(InputStream in, long end) {
      this.in = in;
      this.end = end;
    }

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
      while (position == frameEnd && position < end) {
        FrameHeader header = Objects.requireNonNull(readHeader(in, position));
        position += FrameHeader.BYTES;
        frameEnd = position + header.length();
      }
      if (position == end) {
        return -1;
      }
      int count = in.read(target, offset, (int) Math.min(length, frameEnd - position));
      position += count;
      return count;
    }
  }
}
