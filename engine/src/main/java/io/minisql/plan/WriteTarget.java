package io.minisql.plan;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The stored table that a statement changes. It resolves to its columns and, last, its row ids. */
public final class WriteTarget extends UnresolvedPlan {
  private final TableName name;
  private final @Nullable String alias;

  public WriteTarget(TableName name, @Nullable String alias) {
    super(List.of());
    this.name = name;
    this.alias = alias;
  }

  public TableName name() {
    return name;
  }

  public @Nullable String alias() {
    return alias;
  }

  @Override
  protected List<?> arguments() {
    return Arrays.asList(name, alias);
  }

  @Override
  protected String details() {
    return name.toString();
  }
}
