package io.minisql.jdbc.metadata;

import io.minisql.function.BoundFunction;
import io.minisql.function.FunctionRegistry;
import io.minisql.type.Bytes;
import io.minisql.type.DataType;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A metadata call's search pattern: LIKE without case, with a backslash as its escape. */
final class NamePattern {
  static final char ESCAPE = '\\';

  private NamePattern() {}

  /** A null pattern matches every name. */
  static Predicate<String> of(@Nullable String pattern) {
    if (pattern == null) {
      return name -> true;
    }
    List<FunctionRegistry.Argument> arguments =
        Collections.nCopies(2, new FunctionRegistry.Argument(DataType.VARCHAR, null));
    BoundFunction like = new FunctionRegistry().bindScalar("ilike", arguments, ZoneOffset.UTC);
    return name -> Boolean.TRUE.equals(like.invoke(Bytes.of(name), Bytes.of(pattern)));
  }
}
