package io.minisql.storage.disk.io;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The system's locks on two bytes of a file. Readers share the access byte. A writer holds both
 * alone, and takes the writer's byte first, so that a reader can turn into one with no gap.
 */
final class LocalLock implements ProcessLock {
  private static final int WRITER_BYTE = 0;
  private static final int ACCESS_BYTE = 1;

  /**
   * Channels to files that another class loader's minisql has locked, kept for the next attempt.
   * Closing one would release that lock, since POSIX locks belong to the process.
   */
  private static final Map<Path, AsynchronousFileChannel> PARKED = new ConcurrentHashMap<>();

  private final Path file;
  private final AsynchronousFileChannel channel;
  private @Nullable IOException unwritable;
  private @Nullable FileLock access;
  private boolean heldElsewhereInProcess;

  LocalLock(Path file) throws IOException {
    this.file = file;
    AsynchronousFileChannel opened = PARKED.remove(file);
    try {
      if (opened == null) {
        opened = AsynchronousFileChannel.open(file, CREATE, READ, WRITE);
      }
    } catch (IOException failure) {
      if (!Files.exists(file)) {
        throw failure;
      }
      unwritable = failure;
      opened = AsynchronousFileChannel.open(file, READ);
    }
    channel = opened;
  }

  @Override
  public boolean tryRead() throws IOException {
    access = tryLock(ACCESS_BYTE, true);
    return access != null;
  }

  @Override
  public boolean tryWrite() throws IOException {
    if (unwritable != null) {
      throw unwritable;
    }
    if (access != null && !access.isShared()) {
      return true;
    }
    FileLock writer = tryLock(WRITER_BYTE, false);
    if (writer == null) {
      return false;
    }
    FileLock shared = access;
    if (shared != null) {
      shared.release();
    }
    access = tryLock(ACCESS_BYTE, false);
    if (access != null) {
      return true;
    }
    if (shared != null) {
      access = tryLock(ACCESS_BYTE, true);
    }
    writer.release();
    return false;
  }

  private @Nullable FileLock tryLock(int position, boolean shared) throws IOException {
    try {
      FileLock lock = channel.tryLock(position, 1, shared);
      heldElsewhereInProcess = false;
      return lock;
    } catch (OverlappingFileLockException overlap) {
      heldElsewhereInProcess = true;
      return null;
    }
  }

  @Override
  public void close() throws IOException {
    if (heldElsewhereInProcess && access == null) {
      PARKED.put(file, channel);
    } else {
      channel.close();
    }
  }
}
