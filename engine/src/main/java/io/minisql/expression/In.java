package io.minisql.expression;

import io.minisql.type.Values;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code value IN (a, b, ...)}, where each candidate is typed as for a {@link Comparison}. */
public final class In extends Condition {
  public In(Expression value, List<? extends Expression> candidates) {
    super(Stream.concat(Stream.of(value), candidates.stream()).toList());
  }

  public Expression value() {
    return child(0);
  }

  public List<Expression> candidates() {
    return children().subList(1, children().size());
  }

  @Override
  public @Nullable Object eval(Row row) {
    Object value = value().eval(row);
    if (value == null) {
      return null;
    }
    boolean unknown = false;
    for (Expression candidate : candidates()) {
      Object other = candidate.eval(row);
      if (Values.compare(value, other) == 0) {
        return true;
      }
      unknown |= other == null;
    }
    return unknown ? null : false;
  }

  @Override
  protected Expression copy(List<Expression> newChildren) {
    return new In(newChildren.get(0), newChildren.subList(1, newChildren.size()));
  }

  @Override
  public String describe() {
    return value() + " IN (" + join(candidates()) + ")";
  }
}
