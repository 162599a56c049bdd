package io.minisql.expression;

import io.minisql.type.DataType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A column by its position in an operator's input. Only execution uses positions. */
public final class BoundReference extends LeafExpression {
  private final int ordinal;
  private final DataType type;

  public BoundReference(int ordinal, DataType type) {
    this.ordinal = ordinal;
    this.type = type;
  }

  /** The expression with each column replaced by its position in the input. */
  public static Expression bind(Expression expression, List<Attribute> input) {
    return expression.transformUp(
        Attribute.class,
        column -> {
          int ordinal = input.indexOf(column);
          if (ordinal < 0) {
            throw new IllegalStateException(column + " is not among " + input);
          }
          return new BoundReference(ordinal, column.dataType());
        });
  }

  public int ordinal() {
    return ordinal;
  }

  @Override
  public DataType dataType() {
    return type;
  }

  @Override
  public @Nullable Object eval(Row row) {
    return row.get(ordinal);
  }

  @Override
  protected List<?> arguments() {
    return List.of(ordinal, type);
  }

  @Override
  public String describe() {
    return "input[" + ordinal + "]";
  }
}
