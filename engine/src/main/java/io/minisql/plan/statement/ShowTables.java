package io.minisql.plan.statement;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code SHOW TABLES [IN schema]}. */
public final class ShowTables extends Statement {
  private final @Nullable String schemaName;

  public ShowTables(@Nullable String schemaName) {
    this.schemaName = schemaName;
  }

  public @Nullable String schemaName() {
    return schemaName;
  }

  @Override
  protected List<?> arguments() {
    return Arrays.asList(schemaName);
  }
}
