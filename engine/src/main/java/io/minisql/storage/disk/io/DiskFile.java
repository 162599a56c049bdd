package io.minisql.storage.disk.io;

import java.io.Closeable;
import java.io.IOException;

/** A file that is open for writing. One thread uses it at a time. */
public interface DiskFile extends Closeable {
  void write(long position, byte[] bytes, int offset, int length) throws IOException;

  void truncate(long length) throws IOException;

  /** Returns once the file's bytes and length would outlast a power cut. */
  void sync() throws IOException;
}
