package io.minisql.plan;

import java.util.List;
import java.util.stream.Stream;

/** A WITH clause. Its queries are no children, since they are resolved in a scope of their own. */
public final class With extends UnresolvedPlan {
  private final List<Subquery> definitions;
  private final boolean recursive;
  private final LogicalPlan body;

  /** Each definition may use those before it, and itself if the clause is recursive. */
  public With(List<Subquery> definitions, boolean recursive, LogicalPlan body) {
    super(List.of());
    this.recursive = recursive;
    this.definitions = List.copyOf(definitions);
    this.body = body;
  }

  public List<Subquery> definitions() {
    return definitions;
  }

  public boolean recursive() {
    return recursive;
  }

  public LogicalPlan body() {
    return body;
  }

  @Override
  protected List<LogicalPlan> innerChildren() {
    return Stream.concat(definitions.stream(), Stream.of(body)).toList();
  }

  @Override
  protected List<?> arguments() {
    return List.of(recursive, innerChildren());
  }
}
