package io.minisql;

/**
 * What a jar adds to every database. Name a public class that implements it in the jar's {@code
 * META-INF/services/io.minisql.Extension}.
 */
public interface Extension {
  /** Called once for each database, as it opens. */
  void register(Extensions extensions);
}
