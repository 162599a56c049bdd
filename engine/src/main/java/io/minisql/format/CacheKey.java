package io.minisql.format;

import org.jspecify.annotations.Nullable;

/** Names something that was read from one version of a file. */
final class CacheKey {
  private final FileVersion file;
  private final Object part;
  private final int hash;

  CacheKey(FileVersion file, Object part) {
    this.file = file;
    this.part = part;
    this.hash = file.hashCode() * 31 + part.hashCode();
  }

  FileVersion file() {
    return file;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof CacheKey key && file.equals(key.file) && part.equals(key.part);
  }

  @Override
  public int hashCode() {
    return hash;
  }
}
