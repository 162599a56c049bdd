package io.minisql.storage.disk.log;

import io.minisql.storage.disk.codec.ChangeEncoding;
import io.minisql.storage.disk.codec.Encoder;
import io.minisql.storage.disk.io.Disk;
import io.minisql.storage.disk.io.DiskFile;
import io.minisql.storage.journal.Change;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.zip.CRC32C;

/** Appends frames to one file. One thread uses it at a time. */
public final class LogFile implements Closeable {
  /** Zeros are laid ahead, since a sync is quicker when it need not record a new length. */
  private static final byte[] ROOM = new byte[256 << 10];

  private final Path path;
  private final DiskFile file;
  private final long databaseId;
  private final byte[] buffer = new byte[64 << 10];
  private ChangeEncoding encoding = new ChangeEncoding();

  /** The end of the last durable frame. */
  private long length;

  private long allocated;

  private LogFile(Path path, DiskFile file, long databaseId, long length) {
    this.path = path;
    this.file = file;
    this.databaseId = databaseId;
    this.length = length;
  }

  /** Opens or makes a file, durably keeping its first bytes and nothing after them. */
  public static LogFile open(Disk disk, Path path, long databaseId, long length)
      throws IOException {
    LogFile log = new LogFile(path, disk.open(path), databaseId, length);
    try {
      log.dropUnfinished();
    } catch (IOException failure) {
      log.close();
      throw failure;
    }
    return log;
  }

  Path path() {
    return path;
  }

  /** Writes and syncs a frame, and gives its size. */
  long append(long number, Iterable<Change> changes) throws IOException {
    Frame frame = new Frame();
    try {
      Encoder out = new Encoder(frame);
      changes.forEach(change -> encoding.put(out, change));
      out.flush();
    } catch (UncheckedIOException failure) {
      throw Objects.requireNonNull(failure.getCause());
    }
    long end = frame.finish(number);
    if (end > allocated) {
      makeRoom(end);
    }
    file.sync();
    long size = end - length;
    length = end;
    return size;
  }

  /** Durably cuts off whatever follows the last finished frame. */
  void dropUnfinished() throws IOException {
    encoding = new ChangeEncoding();
    allocated = length;
    file.truncate(length);
    file.sync();
  }

  private void makeRoom(long end) {
    try {
      file.write(end, ROOM, 0, ROOM.length);
      allocated = end + ROOM.length;
    } catch (IOException nearlyFull) {
      // The frame fitted, and it may be the one that drops a table to free the disk.
      allocated = end;
    }
  }

  @Override
  public void close() throws IOException {
    try (file) {
      if (allocated > length) {
        file.truncate(length);
      }
    }
  }

  /** Streams a frame to the file. A small one takes a single write. */
  private final class Frame extends OutputStream {
    private final CRC32C checksum = new CRC32C();
    private long position = length;
    private int size = FrameHeader.BYTES;

    Frame() {
      Arrays.fill(buffer, 0, size, (byte) 0);
    }

    @Override
    public void write(int value) throws IOException {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int count) throws IOException {
      checksum.update(bytes, offset, count);
      for (int done = 0; done < count; ) {
        if (size == buffer.length) {
          drain();
        }
        int step = Math.min(count - done, buffer.length - size);
        System.arraycopy(bytes, offset + done, buffer, size, step);
        size += step;
        done += step;
      }
    }

    /** Gives the position after the frame. */
    long finish(long number) throws IOException {
      long end = position + size;
      if (position > length) {
        drain();
        position = length;
        size = FrameHeader.BYTES;
      }
      new FrameHeader(number, end - length - FrameHeader.BYTES, (int) checksum.getValue())
          .write(buffer, databaseId, length);
      drain();
      return end;
    }

    private void drain() throws IOException {
      file.write(position, buffer, 0, size);
      position += size;
      size = 0;
    }
  }
}
