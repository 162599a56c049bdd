package io.minisql.plan;

import java.util.Locale;

/** Decides whether two names are the same. */
@FunctionalInterface
public interface Resolver {
  /** SQL's own rule. */
  Resolver CASE_INSENSITIVE =
      (declared, written) -> declared.equals(written) || fold(declared).equals(fold(written));

  Resolver CASE_SENSITIVE = String::equals;

  boolean matches(String declared, String written);

  /** The form that all spellings of a name share, whatever their case. */
  static String fold(String name) {
    return name.toUpperCase(Locale.ROOT);
  }
}
