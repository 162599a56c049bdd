package io.minisql.format;

import io.minisql.error.SqlError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The {@code allowed_paths} setting, which is judged on where links really lead. */
final class AllowedPaths {
  private final boolean confined;
  private final List<Path> roots = new ArrayList<>();

  AllowedPaths(List<String> setting) {
    confined = !setting.isEmpty();
    for (String root : setting) {
      if (!LocalPaths.isRemote(root)) {
        roots.add(realPath(LocalPaths.parse(root)));
      }
    }
  }

  boolean allows(Path path) {
    return !confined || roots.stream().anyMatch(realPath(path)::startsWith);
  }

  /** Fails alike whether or not the path exists, so that it tells nothing of what lies outside. */
  void require(Path path) {
    if (!allows(path)) {
      throw SqlError.PATH_NOT_ALLOWED.with(path);
    }
  }

  /** The path with the links resolved in the part of it that exists. */
  static Path realPath(Path path) {
    Path existing = path;
    while (existing.getParent() != null && !Files.exists(existing)) {
      existing = existing.getParent();
    }
    try {
      return existing.toRealPath().resolve(existing.relativize(path));
    } catch (IOException failure) {
      throw FileVersion.unreadable(path, failure);
    }
  }
}
