package io.minisql.storage.disk.io;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.io.SyncFailedException;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;

/**
 * The machine's own files. It uses no {@code FileChannel}, which an interrupt of one thread closes
 * for all. An {@code AsynchronousFileChannel} syncs on the caller's thread, and stays open.
 */
final class LocalDisk implements Disk {
  /** Windows cannot open a folder, and journals its entries without being asked. */
  private static final boolean SYNCS_FOLDERS =
      !System.getProperty("os.name", "").startsWith("Windows");

  @Override
  public void createFolder(Path folder) throws IOException {
    Path parent = folder.getParent();
    if (parent != null && !Files.isDirectory(folder)) {
      createFolder(parent);
      Files.createDirectories(folder);
      syncFolder(parent);
    }
  }

  @Override
  public List<String> list(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.map(entry -> entry.getFileName().toString()).sorted().toList();
    } catch (NoSuchFileException missing) {
      return List.of();
    }
  }

  @Override
  public InputStream read(Path file) throws IOException {
    return new FileInputStream(file.toFile());
  }

  @Override
  public DiskFile open(Path file) throws IOException {
    AsynchronousFileChannel channel =
        AsynchronousFileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    try {
      return new LocalFile(new RandomAccessFile(file.toFile(), "rw"), channel);
    } catch (IOException failure) {
      channel.close();
      throw failure;
    }
  }

  @Override
  public void rename(Path from, Path to) throws IOException {
    Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
  }

  @Override
  public void delete(Path file) throws IOException {
    Files.deleteIfExists(file);
  }

  @Override
  public void syncFolder(Path folder) throws IOException {
    if (SYNCS_FOLDERS) {
      try (AsynchronousFileChannel channel = AsynchronousFileChannel.open(folder)) {
        channel.force(true);
      } catch (IOException failure) {
        throw syncFailed(failure);
      }
    }
  }

  @Override
  public ProcessLock openLock(Path file) throws IOException {
    return new LocalLock(file);
  }

  private static SyncFailedException syncFailed(IOException cause) {
    SyncFailedException failure = new SyncFailedException(DiskErrors.reason(cause));
    failure.initCause(cause);
    return failure;
  }

  private record LocalFile(RandomAccessFile file, AsynchronousFileChannel channel)
      implements DiskFile {
    @Override
    public void write(long position, byte[] bytes, int offset, int length) throws IOException {
      file.seek(position);
      file.write(bytes, offset, length);
    }

    @Override
    public void truncate(long length) throws IOException {
      file.setLength(length);
    }

    @Override
    public void sync() throws IOException {
      try {
        // Without the file's times, which would cost a second write for each commit.
        channel.force(false);
      } catch (IOException failure) {
        throw syncFailed(failure);
      }
    }

    @Override
    public void close() throws IOException {
      try (channel) {
        file.close();
      }
    }
  }
}
