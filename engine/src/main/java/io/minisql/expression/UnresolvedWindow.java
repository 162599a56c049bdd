package io.minisql.expression;

import java.util.List;
import java.util.stream.Stream;

/** A call with OVER. The call's children stand in its place in the tree, before the window. */
public final class UnresolvedWindow extends Unresolved {
  private final UnresolvedFunction call;
  private final boolean ignoresNulls;
  private final boolean fromLast;

  public UnresolvedWindow(
      UnresolvedFunction call, boolean ignoresNulls, boolean fromLast, WindowSpec window) {
    super(Stream.concat(call.children().stream(), Stream.of(window)).toList());
    this.call = call;
    this.ignoresNulls = ignoresNulls;
    this.fromLast = fromLast;
  }

  public UnresolvedFunction call() {
    return call;
  }

  public boolean ignoresNulls() {
    return ignoresNulls;
  }

  public boolean fromLast() {
    return fromLast;
  }

  public WindowSpec window() {
    return (WindowSpec) child(children().size() - 1);
  }

  @Override
  protected Expression copy(List<Expression> newChildren) {
    int last = newChildren.size() - 1;
    return new UnresolvedWindow(
        (UnresolvedFunction) call.withChildren(newChildren.subList(0, last)),
        ignoresNulls,
        fromLast,
        (WindowSpec) newChildren.get(last));
  }

  @Override
  protected List<?> arguments() {
    return List.of(call.arguments(), ignoresNulls, fromLast);
  }

  @Override
  public String describe() {
    return call
        + (fromLast ? " FROM LAST" : "")
        + (ignoresNulls ? " IGNORE NULLS" : "")
        + " OVER "
        + window();
  }
}
