package io.minisql.plan.statement;

import io.minisql.plan.LogicalPlan;
import io.minisql.plan.TableName;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code CACHE [LAZY] TABLE name [AS query]}. */
public final class CacheTable extends Statement {
  private final TableName name;
  private final @Nullable LogicalPlan query;
  private final boolean lazy;

  public CacheTable(TableName name, @Nullable LogicalPlan query, boolean lazy) {
    this.name = name;
    this.query = query;
    this.lazy = lazy;
  }

  public TableName name() {
    return name;
  }

  public @Nullable LogicalPlan query() {
    return query;
  }

  public boolean lazy() {
    return lazy;
  }

  @Override
  protected List<?> arguments() {
    return Arrays.asList(name, query, lazy);
  }
}
