package io.minisql.expression;

import io.minisql.error.MiniSqlException;
import io.minisql.error.Origin;
import io.minisql.error.SqlError;
import io.minisql.type.DataType;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A computed number of rows, or percentage of them, which is an error if it is out of range. */
public final class RowCount extends Expression {
  private static final BigDecimal WHOLE = BigDecimal.valueOf(100);

  /** An integer counts rows, and a DECIMAL is a percentage. */
  public RowCount(Expression amount) {
    super(List.of(amount));
  }

  /** The value, if a LIMIT or OFFSET can take it. */
  public static long checked(@Nullable Object value, Origin place) {
    if (!(value instanceof Long number) || number < 0) {
      throw invalid(value, "a number of rows").at(place);
    }
    return number;
  }

  private static MiniSqlException invalid(@Nullable Object value, String wanted) {
    return SqlError.INVALID_ARGUMENT.with(
        "LIMIT or OFFSET", (value == null ? "NULL" : value) + " is not " + wanted);
  }

  @Override
  public DataType dataType() {
    return child(0).dataType();
  }

  @Override
  public boolean canFail() {
    return true;
  }

  @Override
  public Object eval(Row row) {
    Object value = child(0).eval(row);
    if (!(value instanceof BigDecimal percent)) {
      return checked(value, child(0).origin());
    }
    if (percent.signum() < 0 || percent.compareTo(WHOLE) > 0) {
      throw invalid(percent.stripTrailingZeros().toPlainString(), "a percentage from 0 to 100")
          .at(child(0).origin());
    }
    return percent;
  }

  @Override
  protected Expression copy(List<Expression> newChildren) {
    return new RowCount(newChildren.get(0));
  }

  @Override
  public String describe() {
    return child(0).describe();
  }
}
