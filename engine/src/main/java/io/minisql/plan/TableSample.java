package io.minisql.plan;

import io.minisql.error.MiniSqlException;
import io.minisql.expression.And;
import io.minisql.expression.Attribute;
import io.minisql.expression.BoundReference;
import io.minisql.expression.Comparison;
import io.minisql.expression.Expression;
import io.minisql.vector.Vector;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Tries conditions on a table's sample, which catches the skew and correlation that formulas miss.
 */
final class TableSample {
  /** With fewer matches than this, the sample only bounds the share. */
  private static final int RELIABLE_MATCHES = 10;

  private final SourceRelation table;
  // A relation outlives the rewrites above it, so each condition is tried once for a statement.
  private final Map<Expression, Double> shares = new ConcurrentHashMap<>();

  TableSample(SourceRelation table) {
    this.table = table;
  }

  double selectivity(Expression condition) {
    return shares.computeIfAbsent(condition, this::estimate);
  }

  private double estimate(Expression condition) {
    if (fixesUniqueKey(condition)) {
      return 1 / Math.max(1, table.stats().rowCount());
    }
    List<Expression> known = new ArrayList<>();
    List<Expression> unknown = new ArrayList<>();
    for (Expression term : And.split(condition)) {
      (term.dependsOnlyOnColumns() ? known : unknown).add(term);
    }
    return measure(And.of(known)) * byFormula(And.of(unknown));
  }

  private boolean fixesUniqueKey(Expression condition) {
    Set<Integer> fixed = new HashSet<>();
    for (Expression term : And.split(condition)) {
      if (term instanceof Comparison equality && equality.operator() == Comparison.Operator.EQUAL) {
        for (int side = 0; side < 2; side++) {
          if (equality.child(side) instanceof Attribute column
              && equality.child(1 - side).references().isEmpty()) {
            fixed.add(table.output().indexOf(column));
          }
        }
      }
    }
    return table.tableStatistics().uniqueKeys().stream().anyMatch(fixed::containsAll);
  }

  private double byFormula(Expression condition) {
    return new Selectivity(column -> ColumnEstimate.of(column, table)).of(condition);
  }

  private double measure(Expression condition) {
    List<Attribute> columns = List.copyOf(condition.references());
    Vector[] samples = new Vector[columns.size()];
    for (int i = 0; i < samples.length; i++) {
      Vector sample = table.tableStatistics().sample(table.output().indexOf(columns.get(i)));
      if (sample == null || sample.size() == 0) {
        return byFormula(condition);
      }
      samples[i] = sample;
    }
    int matches = samples.length == 0 ? -1 : countMatches(condition, columns, samples);
    if (matches < 0) {
      return byFormula(condition);
    }
    double size = samples[0].size();
    if (matches >= RELIABLE_MATCHES || size >= table.stats().rowCount()) {
      return matches / size;
    }
    return Math.max(matches / 2.0 / size, Math.min((matches + 2) / size, byFormula(condition)));
  }

  /** Negative if a row raises an error, which is for execution to report. */
  private static int countMatches(Expression condition, List<Attribute> columns, Vector[] samples) {
    Expression bound = BoundReference.bind(condition, columns);
    int matches = 0;
    try {
      for (int i = 0; i < samples[0].size(); i++) {
        int row = i;
        Object met = bound.eval(column -> samples[column].get(row, columns.get(column).dataType()));
        matches += Boolean.TRUE.equals(met) ? 1 : 0;
      }
    } catch (MiniSqlException failure) {
      return -1;
    }
    return matches;
  }
}
