package io.minisql.storage.disk.io;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.zip.CRC32C;

/** Writes a whole file from its start. Unless it is finished, closing deletes it. */
public final class NewFile extends OutputStream {
  private final Disk disk;
  private final Path path;
  private final DiskFile file;
  private final CRC32C checksum = new CRC32C();
  private long length;
  private boolean finished;

  /** The caller makes sure that the path holds nothing of value. */
  public NewFile(Disk disk, Path path) throws IOException {
    this.disk = disk;
    this.path = path;
    disk.delete(path);
    this.file = disk.open(path);
  }

  @Override
  public void write(int value) throws IOException {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int count) throws IOException {
    file.write(length, bytes, offset, count);
    checksum.update(bytes, offset, count);
    length += count;
  }

  public long length() {
    return length;
  }

  /** The CRC-32C of what has been written. */
  public int checksum() {
    return (int) checksum.getValue();
  }

  /** Syncs the bytes. The name is not durable until the folder is synced. */
  public void finish() throws IOException {
    file.sync();
    file.close();
    finished = true;
  }

  /** Syncs the bytes, and puts the file in the target's place in one step. */
  public void finishAs(Path target) throws IOException {
    file.sync();
    file.close();
    disk.rename(path, target);
    finished = true;
  }

  @Override
  public void close() throws IOException {
    if (!finished) {
      try {
        file.close();
      } finally {
        disk.delete(path);
      }
    }
  }
}
