package io.minisql.format;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileChannel;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The bytes of one version of a file. A handle lasts for one piece of work on one thread, so none
 * outlives a statement and none is shared with a thread that might be interrupted.
 */
public final class FileInput {
  private final FileVersion file;
  private @Nullable FileChannel channel;

  private FileInput(FileVersion file) {
    this.file = file;
  }

  /** Does the work, and returns its result only if the file was still this version afterwards. */
  public static <T> T with(FileVersion file, Function<FileInput, T> work) {
    FileInput input = new FileInput(file);
    T result;
    try {
      result = work.apply(input);
    } catch (RuntimeException failure) {
      // A file that is being rewritten looks damaged, but the change is the cause.
      file.requireUnchanged();
      throw failure;
    } finally {
      input.close();
    }
    if (input.channel != null) {
      file.requireUnchanged();
    }
    return result;
  }

  /** Fills the rest of the buffer with the bytes from a position on. */
  public void read(long position, ByteBuffer target) {
    int start = target.position();
    // An interrupt closes a channel. Statements stop through their context, so it is only passed
    // on.
    boolean interrupted = Thread.interrupted();
    try {
      while (target.hasRemaining()) {
        try {
          if (open().read(target, position + target.position() - start) < 0) {
            throw new EOFException("it ends early");
          }
        } catch (ClosedByInterruptException interrupt) {
          interrupted |= Thread.interrupted();
        }
      }
    } catch (IOException failure) {
      throw FileVersion.unreadable(file.path(), failure);
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private FileChannel open() throws IOException {
    if (channel == null || !channel.isOpen()) {
      channel = FileChannel.open(file.path());
    }
    return channel;
  }

  private void close() {
    try {
      if (channel != null) {
        channel.close();
      }
    } catch (IOException failure) {
      throw FileVersion.unreadable(file.path(), failure);
    }
  }
}
