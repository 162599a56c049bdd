package io.minisql.exec.scan;

import io.minisql.expression.Attribute;
import io.minisql.expression.Expression;
import java.util.List;

/**
 * One way into an index.
 *
 * @param condition the terms on the index's columns, which bound the keys
 * @param joinKeys those of its columns whose values a join gives once it has read its other side
 */
public record IndexProbe(String index, Expression condition, List<Attribute> joinKeys) {
  @Override
  public String toString() {
    return index + (joinKeys.isEmpty() ? "" : " for each of the join's " + joinKeys);
  }
}
