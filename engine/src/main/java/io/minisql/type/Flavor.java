package io.minisql.type;

/**
 * What sets a type apart from others of its {@link TypeKind}. Values of every flavor are stored,
 * compared and hashed as the kind's are, so each value has exactly one form.
 */
public enum Flavor {
  PLAIN,
  /**
   * CHAR(n), padded with spaces, or BINARY(n), padded with zeros. A CHAR of no length, in which
   * unlike strings are compared, has no trailing spaces.
   */
  FIXED,
  /** CLOB or BLOB, which differ from VARCHAR and VARBINARY in name alone. */
  LARGE,
  /** A VARCHAR of 36 characters: lower-case hexadecimal digits and four hyphens. */
  UUID,
  /** A VARCHAR that holds valid JSON with no white space between its tokens. */
  JSON,
  /** An ARRAY of (key, value) structs in ascending order of key. Keys are unique and not NULL. */
  MAP
}
