package io.minisql.plan;

import io.minisql.expression.Unresolved;
import java.util.List;

/** {@code NEXT VALUE FOR name}, before the sequence is looked up. */
public final class UnresolvedNextValue extends Unresolved {
  private final TableName sequence;

  public UnresolvedNextValue(TableName sequence) {
    super(List.of());
    this.sequence = sequence;
  }

  public TableName sequence() {
    return sequence;
  }

  @Override
  protected List<?> arguments() {
    return sequence.parts();
  }

  @Override
  public String describe() {
    return "NEXT VALUE FOR " + sequence;
  }
}
