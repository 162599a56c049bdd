package io.minisql.plan;

import io.minisql.source.StatementContext;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement that acts on the session or the catalog, and may answer with a few rows. */
public abstract class RunnableCommand extends LeafNode {
  /** Does the work, on the caller's thread, and gives boxed rows that fit {@link #output}. */
  public abstract List<List<@Nullable Object>> run(StatementContext context);

  @Override
  protected List<?> arguments() {
    return List.of(System.identityHashCode(this));
  }
}
