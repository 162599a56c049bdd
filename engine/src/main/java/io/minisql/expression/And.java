package io.minisql.expression;

import java.util.Collection;
import java.util.List;

/** True when all its terms are. */
public final class And extends Junction {
  public And(List<? extends Expression> terms) {
    super(terms);
  }

  /** The flat conjunction of the terms; TRUE for none. */
  public static Expression of(Collection<? extends Expression> terms) {
    List<Expression> flat = flatten(And.class, Literal.TRUE, terms);
    return flat.isEmpty() ? Literal.TRUE : flat.size() == 1 ? flat.get(0) : new And(flat);
  }

  public static Expression of(Expression... terms) {
    return of(List.of(terms));
  }

  /** The terms that must all hold; none for TRUE. */
  public static List<Expression> split(Expression condition) {
    return flatten(And.class, Literal.TRUE, List.of(condition));
  }

  @Override
  public boolean decisive() {
    return false;
  }

  @Override
  protected Expression copy(List<Expression> newChildren) {
    return new And(newChildren);
  }
}
