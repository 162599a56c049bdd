package io.minisql.plan;

import io.minisql.expression.Expression;
import io.minisql.expression.Literal;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A file, folder or glob read as a table. Its path and option values are constants or parameters.
 */
public final class UnresolvedFileTable extends UnresolvedPlan {
  private final @Nullable String format;
  private final Expression path;
  private final Map<String, Expression> options;

  /** With no format, the file's name and content decide. */
  public UnresolvedFileTable(
      @Nullable String format, Expression path, Map<String, Expression> options) {
    super(List.of());
    this.format = format;
    this.path = path;
    this.options = Collections.unmodifiableMap(new LinkedHashMap<>(options));
  }

  public UnresolvedFileTable(@Nullable String format, String path) {
    this(format, Literal.of(path), Map.of());
  }

  public @Nullable String format() {
    return format;
  }

  public Expression path() {
    return path;
  }

  public Map<String, Expression> options() {
    return options;
  }

  @Override
  protected List<?> arguments() {
    return Arrays.asList(format, path, options);
  }

  @Override
  protected String details() {
    return (format == null ? "" : format + " ") + path;
  }
}
