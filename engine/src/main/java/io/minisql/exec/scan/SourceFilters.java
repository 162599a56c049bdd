package io.minisql.exec.scan;

import io.minisql.expression.And;
import io.minisql.expression.BoundReference;
import io.minisql.expression.Comparison;
import io.minisql.expression.Expression;
import io.minisql.expression.InSet;
import io.minisql.expression.IsNull;
import io.minisql.expression.Literal;
import io.minisql.source.SourceFilter;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds the parts of a bound condition that a table source can understand. */
final class SourceFilters {
  private SourceFilters() {}

  static List<SourceFilter> of(Expression condition) {
    return And.split(condition).stream()
        .map(SourceFilters::translate)
        .filter(Objects::nonNull)
        .toList();
  }

  private static @Nullable SourceFilter translate(Expression term) {
    if (term instanceof Comparison comparison) {
      return translate(comparison.left() instanceof Literal ? comparison.flipped() : comparison);
    } else if (term instanceof InSet set && set.value() instanceof BoundReference column) {
      return new SourceFilter.OneOf(column.ordinal(), set.values());
    } else if (term instanceof IsNull test && test.child(0) instanceof BoundReference column) {
      return new SourceFilter.Missing(column.ordinal(), test.negated());
    } else if (term instanceof BoundReference column) {
      return new SourceFilter.OneOf(column.ordinal(), List.of(true));
    }
    return null;
  }

  private static @Nullable SourceFilter translate(Comparison comparison) {
    if (!(comparison.left() instanceof BoundReference column
        && comparison.right() instanceof Literal literal)) {
      return null;
    }
    Object value = literal.value();
    // A source may compare with equals, so the value must have the column's own form.
    if (value == null || literal.dataType().scale() != column.dataType().scale()) {
      return null;
    }
    int ordinal = column.ordinal();
    return switch (comparison.operator()) {
      case EQUAL, NOT_DISTINCT -> new SourceFilter.OneOf(ordinal, List.of(value));
      case NOT_EQUAL -> null;
      case LESS -> new SourceFilter.Range(ordinal, null, false, value, false);
      case LESS_OR_EQUAL -> new SourceFilter.Range(ordinal, null, false, value, true);
      case GREATER -> new SourceFilter.Range(ordinal, value, false, null, false);
      case GREATER_OR_EQUAL -> new SourceFilter.Range(ordinal, value, true, null, false);
    };
  }
}
