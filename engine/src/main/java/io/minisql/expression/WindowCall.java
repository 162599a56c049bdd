package io.minisql.expression;

import java.util.List;
import java.util.stream.Stream;

/**
 * A value computed for each row from the other rows of its partition. The window is its last child.
 */
public abstract sealed class WindowCall extends Expression
    permits WindowAggregate, WindowFunctionCall {
  WindowCall(List<? extends Expression> operands, WindowSpec window) {
    super(Stream.concat(operands.stream(), Stream.of(window)).toList());
  }

  /** The children before the window. */
  public final List<Expression> operands() {
    return children().subList(0, children().size() - 1);
  }

  public final WindowSpec window() {
    return (WindowSpec) child(children().size() - 1);
  }

  public abstract String name();

  /** The same function of other operands, over another window. */
  public abstract WindowCall with(List<Expression> operands, WindowSpec window);

  @Override
  public final boolean foldable() {
    return false;
  }

  @Override
  protected final Expression copy(List<Expression> newChildren) {
    int last = newChildren.size() - 1;
    return with(newChildren.subList(0, last), (WindowSpec) newChildren.get(last));
  }
}
