package io.minisql.storage.disk.io;

import java.io.Closeable;
import java.io.IOException;

/** Lets in one writing process or any number of reading ones. It ends with its process. */
public interface ProcessLock extends Closeable {
  /** False if another process writes. */
  boolean tryRead() throws IOException;

  /** False if another process reads or writes. A reader keeps other writers out all the while. */
  boolean tryWrite() throws IOException;
}
