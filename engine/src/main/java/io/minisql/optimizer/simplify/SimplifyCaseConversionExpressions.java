package io.minisql.optimizer.simplify;

import io.minisql.expression.Call;
import io.minisql.expression.Expression;
import java.util.Set;

/**
 * {@code upper(upper(x))} becomes {@code upper(x)}, and likewise for {@code lower}. Mixed pairs
 * stay: {@code lower(upper('ß'))} is {@code 'ss'}.
 */
public final class SimplifyCaseConversionExpressions extends ExpressionRule<Call> {
  private static final Set<String> CONVERSIONS = Set.of("upper", "ucase", "lower", "lcase");

  public SimplifyCaseConversionExpressions() {
    super(Call.class);
  }

  @Override
  Expression rewrite(Call outer) {
    return CONVERSIONS.contains(outer.name())
            && outer.child(0) instanceof Call inner
            && inner.function().method().equals(outer.function().method())
        ? inner
        : outer;
  }
}
