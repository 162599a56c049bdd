package io.minisql.format;

import io.minisql.config.Settings;
import io.minisql.error.SqlError;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns the paths that users write into paths on this machine. */
public final class LocalPaths {
  // Two letters or more, so that a Windows drive is no scheme.
  private static final Pattern SCHEME = Pattern.compile("([A-Za-z][A-Za-z0-9+.-]+)://");
  private static final Pattern FILE_SCHEME = Pattern.compile("(?i)^file:(//(localhost)?)?(?=/)");

  private LocalPaths() {}

  /** The absolute path without {@code .} and {@code ..}. It may hold wildcards. */
  public static Path parse(String text) {
    String local = withoutFileScheme(text);
    Matcher scheme = SCHEME.matcher(local);
    if (scheme.lookingAt()) {
      // Only the scheme is shown, since the rest may hold credentials.
      throw SqlError.UNSUPPORTED
          .with("Reading from " + scheme.group())
          .hint("Only local files can be read.");
    }
    if (local.isEmpty()) {
      throw SqlError.FILE_NOT_FOUND.with(text);
    }
    try {
      return Path.of(local).toAbsolutePath().normalize();
    } catch (InvalidPathException invalid) {
      throw SqlError.FILE_UNREADABLE.with(text, invalid.getReason());
    }
  }

  /** Where a path that is about to be written really leads, if {@code allowed_paths} lets it. */
  public static Path target(String text, Settings settings) {
    if (isRemote(text)) {
      throw SqlError.UNSUPPORTED.with("Writing anywhere but to a local path");
    }
    Path path = parse(text);
    new AllowedPaths(settings.allowedPaths()).require(path);
    return AllowedPaths.realPath(path);
  }

  static boolean isRemote(String text) {
    return SCHEME.matcher(withoutFileScheme(text)).lookingAt();
  }

  private static String withoutFileScheme(String text) {
    return FILE_SCHEME.matcher(text).replaceFirst("");
  }
}
