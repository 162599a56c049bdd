package io.minisql.expression;

import io.minisql.type.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Compares two values of one type. They need no cast, and get none, when both are integers, both
 * floating, both strings or both decimals, whatever the scales.
 */
public final class Comparison extends Condition {
  /** The ways to compare. */
  public enum Operator {
    EQUAL("="),
    NOT_EQUAL("<>"),
    LESS("<"),
    LESS_OR_EQUAL("<="),
    GREATER(">"),
    GREATER_OR_EQUAL(">="),
    /** Equality under which NULL equals NULL. */
    NOT_DISTINCT("<=>");

    private final String symbol;

    Operator(String symbol) {
      this.symbol = symbol;
    }

    /** The operator that means the same with the operands swapped. */
    public Operator flipped() {
      return switch (this) {
        case LESS -> GREATER;
        case LESS_OR_EQUAL -> GREATER_OR_EQUAL;
        case GREATER -> LESS;
        case GREATER_OR_EQUAL -> LESS_OR_EQUAL;
        default -> this;
      };
    }

    /** Whether it holds for operands that a {@code compare} method put in this order. */
    public boolean accepts(int order) {
      return switch (this) {
        case EQUAL, NOT_DISTINCT -> order == 0;
        case NOT_EQUAL -> order != 0;
        case LESS -> order < 0;
        case LESS_OR_EQUAL -> order <= 0;
        case GREATER -> order > 0;
        case GREATER_OR_EQUAL -> order >= 0;
      };
    }
  }

  private final Operator operator;

  public Comparison(Operator operator, Expression left, Expression right) {
    super(List.of(left, right));
    this.operator = operator;
  }

  public static Comparison equal(Expression left, Expression right) {
    return new Comparison(Operator.EQUAL, left, right);
  }

  public Operator operator() {
    return operator;
  }

  public Expression left() {
    return child(0);
  }

  public Expression right() {
    return child(1);
  }

  /** Whether it is {@code =} or {@code <=>}, which a join can hash. */
  public boolean isEquality() {
    return operator == Operator.EQUAL || operator == Operator.NOT_DISTINCT;
  }

  public Comparison flipped() {
    return new Comparison(operator.flipped(), child(1), child(0));
  }

  @Override
  public boolean nullable() {
    return propagatesNull() && super.nullable();
  }

  @Override
  public boolean propagatesNull() {
    return operator != Operator.NOT_DISTINCT;
  }

  @Override
  public @Nullable Object eval(Row row) {
    Object left = left().eval(row);
    Object right = right().eval(row);
    if (propagatesNull() && (left == null || right == null)) {
      return null;
    }
    return operator.accepts(Values.compare(left, right));
  }

  @Override
  protected Expression copy(List<Expression> newChildren) {
    return new Comparison(operator, newChildren.get(0), newChildren.get(1));
  }

  @Override
  protected List<?> arguments() {
    return List.of(operator);
  }

  @Override
  public String describe() {
    return "(" + left() + " " + operator.symbol + " " + right() + ")";
  }
}
