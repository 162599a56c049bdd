package io.minisql;

import java.util.stream.Stream;

/** Short ways to run SQL in tests. */
public final class Frames {
  private Frames() {}

  /** The rows as text, such as {@code [[1, a], [2, b]]}. */
  public static String rows(DataFrame frame) {
    return frame.collect().toString();
  }

  public static String rows(Session session, String sql) {
    return rows(session.sql(sql));
  }

  public static void run(Session session, String... statements) {
    Stream.of(statements).forEach(sql -> session.sql(sql).collect());
  }
}
