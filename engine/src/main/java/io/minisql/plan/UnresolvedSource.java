package io.minisql.plan;

import io.minisql.source.TableSource;
import java.util.List;

/** An application's table, whose columns each statement asks for afresh. */
public final class UnresolvedSource extends UnresolvedPlan {
  private final TableSource source;

  public UnresolvedSource(TableSource source) {
    super(List.of());
    this.source = source;
  }

  public TableSource source() {
    return source;
  }

  @Override
  protected List<?> arguments() {
    return List.of(source);
  }

  @Override
  protected String details() {
    return source.name();
  }
}
