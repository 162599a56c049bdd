package io.minisql.expression;

import io.minisql.type.DataType;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The value after the first true condition. No other value is evaluated. */
public final class CaseWhen extends Expression {
  /** Takes condition, value, condition, value and so on, and last the ELSE value. */
  public CaseWhen(List<? extends Expression> parts) {
    super(parts);
  }

  public static CaseWhen of(Expression condition, Expression value, Expression otherwise) {
    return new CaseWhen(List.of(condition, value, otherwise));
  }

  public int branchCount() {
    return children().size() / 2;
  }

  public Expression condition(int branch) {
    return child(2 * branch);
  }

  public Expression value(int branch) {
    return child(2 * branch + 1);
  }

  public Expression otherwise() {
    return child(children().size() - 1);
  }

  @Override
  public DataType dataType() {
    return otherwise().dataType();
  }

  @Override
  public boolean nullable() {
    return otherwise().nullable()
        || IntStream.range(0, branchCount()).anyMatch(branch -> value(branch).nullable());
  }

  @Override
  public @Nullable Object eval(Row row) {
    for (int branch = 0; branch < branchCount(); branch++) {
      if (Boolean.TRUE.equals(condition(branch).eval(row))) {
        return value(branch).eval(row);
      }
    }
    return otherwise().eval(row);
  }

  @Override
  protected Expression copy(List<Expression> newChildren) {
    return new CaseWhen(newChildren);
  }

  @Override
  public String describe() {
    StringBuilder text = new StringBuilder("CASE");
    for (int branch = 0; branch < branchCount(); branch++) {
      text.append(" WHEN ").append(condition(branch)).append(" THEN ").append(value(branch));
    }
    return text + " ELSE " + otherwise() + " END";
  }
}
