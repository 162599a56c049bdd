package io.minisql.format;

import io.minisql.error.SqlError;
import io.minisql.source.StatementContext;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.PatternSyntaxException;

/** One walk over the files that a path names. */
final class FileFinder {
  private final Predicate<String> isData;
  private final StatementContext context;
  private final AllowedPaths allowed;
  private final Map<Path, FileVersion> found = new TreeMap<>();

  /** The folders being walked, so that a link back to one of them ends the walk there. */
  private final Set<Object> ancestors = new HashSet<>();

  FileFinder(Predicate<String> isData, StatementContext context) {
    this.isData = isData;
    this.context = context;
    this.allowed = new AllowedPaths(context.settings().allowedPaths());
  }

  FileListing find(Path path) {
    allowed.require(path);
    Path base = path;
    FileVersion start = FileVersion.of(base);
    while (start == null && hasWildcard(base.toString()) && base.getParent() != null) {
      base = base.getParent();
      start = FileVersion.of(base);
    }
    if (start != null && start.isFolder()) {
      TableFormats.refuseAround(base);
      match(start, path, base.getNameCount());
    } else if (start != null && base.equals(path)) {
      if (!start.isRegularFile()) {
        throw SqlError.FILE_UNREADABLE.with(path, "it is neither a file nor a folder");
      }
      return new FileListing(path, List.of(start));
    }
    if (found.isEmpty()) {
      throw start != null && base.equals(path)
          ? SqlError.FILE_NOT_FOUND.with(path).hint("The folder holds no data files.")
          : SqlError.FILE_NOT_FOUND.with(path);
    }
    return new FileListing(base, List.copyOf(found.values()));
  }

  /** Adds what lies at or under an entry and matches the pattern's names from {@code depth} on. */
  private void match(FileVersion entry, Path pattern, int depth) {
    if (depth == pattern.getNameCount()) {
      addAll(entry);
      return;
    }
    String name = pattern.getName(depth).toString();
    if (name.equals("**")) {
      if (depth + 1 == pattern.getNameCount()) {
        addAll(entry);
      } else if (entry.isFolder() && ancestors.add(entry.identity())) {
        match(entry, pattern, depth + 1);
        children(entry, child -> !isHidden(child)).forEach(child -> match(child, pattern, depth));
        ancestors.remove(entry.identity());
      }
    } else if (entry.isFolder()) {
      children(entry, matcher(entry.path(), name))
          .forEach(child -> match(child, pattern, depth + 1));
    }
  }

  private void addAll(FileVersion entry) {
    allowed.require(entry.path());
    if (entry.isRegularFile()) {
      found.put(entry.path(), entry);
    } else if (entry.isFolder() && ancestors.add(entry.identity())) {
      for (FileVersion child : children(entry, name -> !isHidden(name))) {
        if (child.isFolder() || isData.test(nameOf(child.path()))) {
          addAll(child);
        }
      }
      ancestors.remove(entry.identity());
    }
  }

  private List<FileVersion> children(FileVersion folder, Predicate<String> wanted) {
    context.throwIfStopped();
    allowed.require(folder.path());
    List<FileVersion> children = new ArrayList<>();
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder.path())) {
      for (Path entry : entries) {
        String name = nameOf(entry);
        TableFormats.refuseIfMarker(folder.path(), name);
        FileVersion child = wanted.test(name) ? FileVersion.of(entry) : null;
        if (child != null) {
          children.add(child);
        }
      }
    } catch (IOException failure) {
      throw FileVersion.unreadable(folder.path(), failure);
    } catch (DirectoryIteratorException failure) {
      throw FileVersion.unreadable(folder.path(), Objects.requireNonNull(failure.getCause()));
    }
    return children;
  }

  private static Predicate<String> matcher(Path folder, String pattern) {
    if (!hasWildcard(pattern) || Files.exists(folder.resolve(pattern))) {
      return pattern::equals;
    }
    try {
      PathMatcher glob = folder.getFileSystem().getPathMatcher("glob:" + pattern);
      return name -> (!isHidden(name) || isHidden(pattern)) && glob.matches(Path.of(name));
    } catch (PatternSyntaxException invalid) {
      throw SqlError.FILE_NOT_FOUND
          .with(folder.resolve(pattern))
          .hint("It is not a valid pattern either: " + invalid.getDescription() + ".");
    }
  }

  private static boolean hasWildcard(String text) {
    return text.chars().anyMatch(character -> "*?[{".indexOf(character) >= 0);
  }

  /** Writers keep markers and unfinished files under such names, but {@code _key=1} holds data. */
  private static boolean isHidden(String name) {
    return name.startsWith(".") || (name.startsWith("_") && !name.contains("="));
  }

  static String nameOf(Path path) {
    return String.valueOf(path.getFileName());
  }
}
