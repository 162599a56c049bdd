package io.minisql.plan.statement;

import io.minisql.expression.Expression;
import io.minisql.expression.Literal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What happens to a row: the one action of an UPDATE or a DELETE, or a clause of a MERGE.
 *
 * @param values null for a star, which takes each column from the source's of the same name
 */
public record RowAction(
    Match match,
    Expression condition,
    Kind kind,
    ColumnList columns,
    @Nullable List<Expression> values) {
  /** The action of a DELETE statement. */
  public static final RowAction DELETE =
      new RowAction(Match.MATCHED, Literal.TRUE, Kind.DELETE, ColumnList.ALL, List.of());

  /** The rows that it applies to. */
  public enum Match {
    MATCHED,
    SOURCE_ONLY,
    TARGET_ONLY
  }

  /** The change that it makes. */
  public enum Kind {
    INSERT,
    UPDATE,
    DELETE
  }

  public List<Expression> writtenValues() {
    return values == null ? List.of() : values;
  }

  @Override
  public String toString() {
    return kind + (kind == Kind.DELETE ? "" : " " + columns + " = " + writtenValues());
  }
}
