package io.minisql.format.parquet.encoding;

/** Bytes that break the format. Whoever knows the file and the column turns it into an error. */
public final class MalformedException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public MalformedException(String reason) {
    super(reason);
  }

  public static void check(boolean holds, String otherwise) {
    if (!holds) {
      throw new MalformedException(otherwise);
    }
  }
}
