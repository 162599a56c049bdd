package io.minisql.format;

import io.minisql.error.MiniSqlException;
import io.minisql.error.SqlError;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** A file as it was at one moment: its identity, size, and times of modification and change. */
public final class FileVersion {
  private static final boolean HAS_CHANGE_TIME =
      FileSystems.getDefault().supportedFileAttributeViews().contains("unix");
  private static final String ATTRIBUTES =
      (HAS_CHANGE_TIME ? "unix:ctime," : "")
          + "size,lastModifiedTime,fileKey,isDirectory,isRegularFile";

  /** The longest step of any file system's clock. */
  private static final long COARSE_TICK_MILLIS = 2000;

  /** The longest step of a clock that has fractions of a second. */
  private static final long FINE_TICK_MILLIS = 20;

  private final Path path;
  private final long size;
  private final FileTime modified;
  private final FileTime changed;
  private final Object identity;
  private final boolean folder;
  private final boolean regular;
  private final boolean settled;

  private FileVersion(Path path, boolean neverRewritten) throws IOException {
    long now = System.currentTimeMillis();
    Map<String, Object> attributes = Files.readAttributes(path, ATTRIBUTES);
    this.path = path;
    size = (Long) Objects.requireNonNull(attributes.get("size"));
    modified = (FileTime) Objects.requireNonNull(attributes.get("lastModifiedTime"));
    changed = (FileTime) attributes.getOrDefault("ctime", modified);
    Object key = attributes.get("fileKey");
    identity = key == null ? path : key;
    folder = Boolean.TRUE.equals(attributes.get("isDirectory"));
    regular = Boolean.TRUE.equals(attributes.get("isRegularFile"));
    settled = neverRewritten || now - changed.toMillis() > COARSE_TICK_MILLIS;
  }

  /** What is at the path now, following links; null if nothing is. */
  static @Nullable FileVersion of(Path path) {
    try {
      return new FileVersion(path, false);
    } catch (NoSuchFileException missing) {
      return null;
    } catch (IOException failure) {
      if (failure instanceof AccessDeniedException || Files.exists(path)) {
        throw unreadable(path, failure);
      }
      // A file where the path has a folder, or a loop of links.
      return null;
    }
  }

  /** A file that is written once, such as a database's own, and so is settled at once. */
  public static FileVersion ofFinished(Path path) throws IOException {
    return new FileVersion(path, true);
  }

  static MiniSqlException unreadable(Path path, IOException failure) {
    String reason =
        failure instanceof AccessDeniedException ? "permission denied" : failure.getMessage();
    return SqlError.FILE_UNREADABLE.with(path, reason).causedBy(failure);
  }

  public Path path() {
    return path;
  }

  public long size() {
    return size;
  }

  /**
   * Whether the file is old enough for any rewrite to give another version. Nothing read from a
   * younger file may be kept.
   */
  public boolean isSettled() {
    return settled;
  }

  Object identity() {
    return identity;
  }

  boolean isFolder() {
    return folder;
  }

  boolean isRegularFile() {
    return regular;
  }

  /**
   * Waits for the file system's clock to move on from the last write. Until it has, a rewrite could
   * keep this version, and a scan could mix two contents unawares.
   */
  void awaitNextTick() {
    if (settled) {
      return;
    }
    boolean coarse = isWholeSecond(changed) && isWholeSecond(modified);
    long tick = coarse ? COARSE_TICK_MILLIS : FINE_TICK_MILLIS;
    long wait = changed.toMillis() + tick - System.currentTimeMillis();
    // A longer wait means that the file system keeps another time, and waiting would not help.
    while (wait > 0 && wait <= tick) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(wait));
      wait = changed.toMillis() + tick - System.currentTimeMillis();
    }
  }

  private static boolean isWholeSecond(FileTime time) {
    return time.to(TimeUnit.NANOSECONDS) % TimeUnit.SECONDS.toNanos(1) == 0;
  }

  void requireUnchanged() {
    if (!equals(of(path))) {
      throw SqlError.FILE_CHANGED.with(path);
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other == this
        || (other instanceof FileVersion version
            && size == version.size
            && changed.equals(version.changed)
            && modified.equals(version.modified)
            && identity.equals(version.identity)
            && path.equals(version.path));
  }

  @Override
  public int hashCode() {
    return path.hashCode() * 31 + Long.hashCode(changed.toMillis());
  }

  @Override
  public String toString() {
    return path.toString();
  }
}
