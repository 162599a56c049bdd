package io.minisql.parser.ddl;

import io.minisql.plan.statement.Statement;
import java.util.List;

/** A statement that makes, changes or drops objects of the catalog. */
public final class DefinitionStatement extends Statement {
  private final SchemaChange change;

  public DefinitionStatement(SchemaChange change) {
    this.change = change;
  }

  public SchemaChange change() {
    return change;
  }

  @Override
  public String nodeName() {
    return change.getClass().getSimpleName();
  }

  @Override
  protected List<?> arguments() {
    return List.of(change);
  }

  @Override
  protected String details() {
    return change.subject();
  }
}
