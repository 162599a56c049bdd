package io.minisql.storage.disk.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;

/**
 * Files, with no promise that a change outlasts a power cut until it is synced: a file's bytes by
 * {@link DiskFile#sync}, and its name by {@link #syncFolder}. A sync that fails throws {@link
 * java.io.SyncFailedException}. No operation heeds an interrupt.
 */
public interface Disk {
  Disk LOCAL = new LocalDisk();

  /** Makes a folder and its missing parents, durably. */
  void createFolder(Path folder) throws IOException;

  /** The names in a folder; none if it does not exist. */
  List<String> list(Path folder) throws IOException;

  InputStream read(Path file) throws IOException;

  /** Opens a file for writing, making it if it is missing. */
  DiskFile open(Path file) throws IOException;

  /** Gives a file another name in one step, replacing any file of that name. */
  void rename(Path from, Path to) throws IOException;

  /** Does nothing if the file is missing. */
  void delete(Path file) throws IOException;

  void syncFolder(Path folder) throws IOException;

  /** A lock that is not held yet, on a file that is made if it is missing. */
  ProcessLock openLock(Path file) throws IOException;
}
