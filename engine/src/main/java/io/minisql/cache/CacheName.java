package io.minisql.cache;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an entry was cached as.
 *
 * @param parts the name of the {@link Subquery} that the catalog wraps the table in; empty for a
 *     DataFrame
 * @param session the session that a temporary view or a DataFrame belongs to; null for a table that
 *     all sessions see
 */
public record CacheName(List<String> parts, @Nullable Object session) {
  public static CacheName anonymous(Object session) {
    return new CacheName(List.of(), session);
  }

  boolean isAnonymous() {
    return parts.isEmpty();
  }

  boolean visibleTo(Object viewer) {
    return session == null || session == viewer;
  }

  @Override
  public String toString() {
    return String.join(".", parts);
  }
}
