package io.minisql.plan;

import io.minisql.expression.And;
import io.minisql.expression.Attribute;
import io.minisql.expression.Comparison;
import io.minisql.expression.Expression;
import io.minisql.expression.IsNull;
import io.minisql.expression.Or;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The size of a join, from its sides and the pairs of keys that it equates. */
public final class JoinEstimate {
  /** How far a foreign key's distinct count may overshoot, where it is only a range's width. */
  private static final double FOREIGN_KEY_SLACK = 8;

  /** Nobody asks for the rows without a match where there are none. */
  private static final double MIN_UNMATCHED = 0.1;

  private final Statistics left;
  private final Statistics right;
  private int keyCount;
  private double combinations = 1;
  private double widestKey = 1;
  private double rightValues = 1;
  private boolean leftHasKey;
  private boolean rightHasKey;
  private double concentration = 1;
  private double residual = 1;

  public JoinEstimate(Statistics left, Statistics right) {
    this.left = left;
    this.right = right;
  }

  static Statistics of(Join join) {
    LogicalPlan left = join.left();
    LogicalPlan right = join.right();
    JoinEstimate estimate = new JoinEstimate(left.stats(), right.stats());
    Selectivity selectivity =
        new Selectivity(
            column -> ColumnEstimate.of(column, left.outputSet().contains(column) ? left : right));
    for (Expression term : And.split(join.condition())) {
      Comparison key = keyIn(term, left.outputSet(), right.outputSet());
      if (key == null) {
        estimate.addResidual(selectivity.of(term));
      } else {
        estimate.addKey(ColumnEstimate.of(key.left(), left), ColumnEstimate.of(key.right(), right));
      }
    }
    return estimate.result(join.type());
  }

  /** The equality that a term is, or that NOT IN wraps in it; else null. */
  public static @Nullable Comparison equalityIn(Expression term) {
    if (term instanceof Or
        && term.children().size() == 2
        && term.child(1).equals(new IsNull(term.child(0), false))) {
      return equalityIn(term.child(0));
    }
    return term instanceof Comparison comparison && comparison.isEquality() ? comparison : null;
  }

  /**
   * The term as an equality of a value of the left with one of the right, in that order; or null.
   */
  public static @Nullable Comparison keyIn(
      Expression term, Set<Attribute> left, Set<Attribute> right) {
    Comparison equality = equalityIn(term);
    if (equality == null) {
      return null;
    }
    if (reads(equality.left(), left) && reads(equality.right(), right)) {
      return equality;
    }
    return reads(equality.left(), right) && reads(equality.right(), left)
        ? equality.flipped()
        : null;
  }

  private static boolean reads(Expression value, Set<Attribute> side) {
    return !value.references().isEmpty() && side.containsAll(value.references());
  }

  public void addKey(ColumnEstimate leftKey, ColumnEstimate rightKey) {
    boolean leftUnique = leftKey.isKeyOf(left);
    boolean rightUnique = rightKey.isKeyOf(right);
    double values = Math.max(leftKey.domain(), rightKey.domain());
    if (leftUnique && !rightUnique && refersTo(rightKey, leftKey)) {
      values = leftKey.domain();
      concentration *= concentration(rightKey, leftKey);
    } else if (rightUnique && !leftUnique && refersTo(leftKey, rightKey)) {
      values = rightKey.domain();
      concentration *= concentration(leftKey, rightKey);
    }
    keyCount++;
    combinations *= values;
    widestKey = Math.max(widestKey, values);
    rightValues *= rightKey.distinct();
    leftHasKey |= leftUnique;
    rightHasKey |= rightUnique;
  }

  /** Adds a condition that is no key, by the share of pairs that meet it. */
  public void addResidual(double selectivity) {
    residual *= selectivity;
  }

  private static boolean refersTo(ColumnEstimate foreign, ColumnEstimate key) {
    boolean outside =
        foreign.hasRange()
            && key.hasRange()
            && foreign.max() - foreign.min() > 1.1 * (key.max() - key.min());
    return !outside && foreign.domain() <= FOREIGN_KEY_SLACK * key.domain();
  }

  /**
   * A calendar covers far more days than the rows that refer to it. A filter that leaves about as
   * few keys as are in use is taken to have picked those, and not keys from all over the table.
   */
  private static double concentration(ColumnEstimate foreign, ColumnEstimate key) {
    double inUse = key.domain() * (foreign.max() - foreign.min() + 1) / (key.max() - key.min() + 1);
    return 4 * inUse < key.domain() && key.distinct() <= 2 * inUse
        ? key.domain() / Math.max(key.distinct(), inUse)
        : 1;
  }

  public boolean hasKeys() {
    return keyCount > 0;
  }

  /** The pairs of rows whose keys are equal. */
  public double keyMatches() {
    return left.rowCount() * right.rowCount() * concentration / keyValues();
  }

  /**
   * How many values the keys take together. Several columns, of which none is unique alone, are
   * taken for a composite key of the smaller side, and not for independent.
   */
  private double keyValues() {
    boolean leftSmaller = left.unfilteredRowCount() < right.unfilteredRowCount();
    if (keyCount < 2 || (leftSmaller ? leftHasKey : rightHasKey)) {
      return combinations;
    }
    double rows = (leftSmaller ? left : right).unfilteredRowCount();
    return Math.min(combinations, Math.max(widestKey, rows));
  }

  public Statistics result(JoinType type) {
    double pairs = Math.max(1, keyMatches() * residual);
    double unfiltered = left.unfilteredRowCount() * right.unfilteredRowCount() / keyValues();
    return switch (type) {
      case INNER -> new Statistics(pairs, unfiltered);
      case LEFT -> atLeast(left, pairs, unfiltered);
      case RIGHT -> atLeast(right, pairs, unfiltered);
      case FULL -> new Statistics(Math.max(pairs, left.rowCount() + right.rowCount()), unfiltered);
      case LEFT_SEMI -> left.filtered(matchedShare());
      case LEFT_ANTI -> left.filtered(Math.max(MIN_UNMATCHED, 1 - matchedShare()));
      case LEFT_SINGLE, EXISTENCE -> left;
    };
  }

  private static Statistics atLeast(Statistics kept, double rows, double unfiltered) {
    return new Statistics(
        Math.max(rows, kept.rowCount()), Math.max(unfiltered, kept.unfilteredRowCount()));
  }

  /** The share of left rows that have a match. */
  private double matchedShare() {
    double values = Math.max(1, Math.min(rightValues, right.rowCount()));
    double rowsPerValue = Math.max(1, right.rowCount() / values);
    return Math.min(1, values * concentration / keyValues())
        * (1 - Math.pow(1 - residual, rowsPerValue));
  }
}
