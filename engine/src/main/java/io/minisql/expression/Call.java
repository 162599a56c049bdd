package io.minisql.expression;

import io.minisql.error.MiniSqlException;
import io.minisql.function.BoundFunction;
import io.minisql.type.DataType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A scalar function or an operator, applied to arguments of its parameter types. */
public final class Call extends Expression {
  private final BoundFunction function;

  public Call(BoundFunction function, List<? extends Expression> arguments) {
    super(arguments);
    this.function = function;
  }

  public BoundFunction function() {
    return function;
  }

  public String name() {
    return function.name();
  }

  @Override
  public DataType dataType() {
    return function.returnType();
  }

  @Override
  public boolean nullable() {
    return function.has(BoundFunction.Trait.RETURNS_NULL) || super.nullable();
  }

  @Override
  public boolean propagatesNull() {
    return !function.has(BoundFunction.Trait.ACCEPTS_NULL);
  }

  @Override
  public boolean deterministic() {
    return !function.has(BoundFunction.Trait.NONDETERMINISTIC) && super.deterministic();
  }

  @Override
  public boolean canFail() {
    return !function.has(BoundFunction.Trait.NEVER_FAILS) || super.canFail();
  }

  @Override
  public @Nullable Object eval(Row row) {
    @Nullable Object[] values = new Object[children().size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = child(i).eval(row);
    }
    try {
      return function.invoke(values);
    } catch (MiniSqlException e) {
      throw e.at(origin());
    }
  }

  @Override
  protected Expression copy(List<Expression> newChildren) {
    return new Call(function, newChildren);
  }

  @Override
  protected List<?> arguments() {
    return List.of(name(), dataType(), function.method(), function.constants());
  }

  @Override
  public String describe() {
    return children().size() == 2 && !Character.isLetter(name().charAt(0))
        ? "(" + child(0) + " " + name() + " " + child(1) + ")"
        : name() + "(" + join(children()) + ")";
  }
}
