package io.minisql.storage.disk.folder;

import io.minisql.error.SqlError;
import io.minisql.storage.disk.io.Disk;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Names a database's files. Logs and segment files carry the database's id and a number that is
 * never used twice, so no file of anyone else's is taken for one of them.
 */
public final class DatabaseFolder {
  public static final String MANIFEST = "minisql.manifest";
  public static final String NEW_MANIFEST = MANIFEST + ".new";
  public static final String LOCK = "minisql.lock";

  private static final String LOG = "log";
  private static final int MAX_LABEL_LENGTH = 40;
  private static final Pattern NUMBERED =
      Pattern.compile("[a-z0-9_]+-([0-9a-f]{8})-(\\d{6,18})\\.(log|parquet)");

  private final Disk disk;
  private final Path path;
  private final int id;
  private long lastNumber;

  public DatabaseFolder(Disk disk, Path path, int id) throws IOException {
    this.disk = disk;
    this.path = path;
    this.id = id;
    lastNumber = ownFiles().stream().mapToLong(DatabaseFolder::numberOf).max().orElse(0);
  }

  /** The folder of a database that is about to be made. */
  public static DatabaseFolder withNewId(Disk disk, Path path) throws IOException {
    return new DatabaseFolder(disk, path, new SplittableRandom().nextInt());
  }

  /** Whether the folder holds a database. If not, it holds nothing that could be lost. */
  public static boolean holdsDatabase(Disk disk, Path path) throws IOException {
    List<String> names = disk.list(path);
    if (names.contains(MANIFEST)) {
      return true;
    }
    for (String name : names) {
      if (NUMBERED.matcher(name).matches()) {
        throw SqlError.NOT_A_DATABASE
            .with(path, "it has a database's files but no " + MANIFEST)
            .hint("It is damaged, or a backup that was not finished.");
      } else if (!isWorthless(name)) {
        throw SqlError.NOT_A_DATABASE
            .with(path, "it holds \"" + name + "\"")
            .hint("Name an empty or new folder.");
      }
    }
    return false;
  }

  /** Whether a folder that holds only such things counts as empty. */
  public static boolean isWorthless(String name) {
    return Set.of(LOCK, NEW_MANIFEST, "lost+found", ".DS_Store").contains(name);
  }

  public Disk disk() {
    return disk;
  }

  public Path path() {
    return path;
  }

  public int id() {
    return id;
  }

  public Path file(String name) {
    return path.resolve(name);
  }

  /** The names of the logs and segment files that are there, oldest first. */
  public List<String> ownFiles() throws IOException {
    return disk.list(path).stream()
        .filter(this::isOwn)
        .sorted(Comparator.comparingLong(DatabaseFolder::numberOf))
        .toList();
  }

  /** The names of the logs that are there from a number on, oldest first. */
  public List<String> logsFrom(long number) throws IOException {
    return ownFiles().stream()
        .filter(name -> name.endsWith(LOG) && numberOf(name) >= number)
        .toList();
  }

  public String newLogName() {
    return name(LOG, ++lastNumber, LOG);
  }

  public String logName(long number) {
    return name(LOG, number, LOG);
  }

  /** The table's name in it is only a help to people. */
  public String newSegmentName(String table) {
    String label = table.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "_");
    label = label.substring(0, Math.min(label.length(), MAX_LABEL_LENGTH));
    return name(label.isEmpty() ? "_" : label, ++lastNumber, "parquet");
  }

  public static long numberOf(String name) {
    return Long.parseLong(name.substring(name.lastIndexOf('-') + 1, name.lastIndexOf('.')));
  }

  private String name(String label, long number, String extension) {
    return String.format(Locale.ROOT, "%s-%08x-%06d.%s", label, id, number, extension);
  }

  private boolean isOwn(String name) {
    Matcher parts = NUMBERED.matcher(name);
    return parts.matches() && Integer.parseUnsignedInt(parts.group(1), 16) == id;
  }
}
