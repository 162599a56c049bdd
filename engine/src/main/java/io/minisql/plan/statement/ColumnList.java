package io.minisql.plan.statement;

import io.minisql.expression.UnresolvedAttribute;
import java.util.List;

/** The columns that a statement gives values for. No names stand for all columns, in order. */
public record ColumnList(List<UnresolvedAttribute> names, Overriding overriding) {
  public static final ColumnList ALL = of(List.of());

  /** Whose value an identity column gets when the statement has one for it. */
  public enum Overriding {
    /** The statement's, unless the column is GENERATED ALWAYS. */
    NOTHING,
    /** The statement's. */
    SYSTEM_VALUE,
    /** The column's own. */
    USER_VALUE
  }

  public static ColumnList of(List<UnresolvedAttribute> names) {
    return new ColumnList(names, Overriding.NOTHING);
  }

  @Override
  public String toString() {
    return names.toString();
  }
}
