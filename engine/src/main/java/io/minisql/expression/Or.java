package io.minisql.expression;

import java.util.Collection;
import java.util.List;

/** True when any of its terms is. */
public final class Or extends Junction {
  public Or(List<? extends Expression> terms) {
    super(terms);
  }

  /** The flat disjunction of the terms; FALSE for none. */
  public static Expression of(Collection<? extends Expression> terms) {
    List<Expression> flat = flatten(Or.class, Literal.FALSE, terms);
    return flat.isEmpty() ? Literal.FALSE : flat.size() == 1 ? flat.get(0) : new Or(flat);
  }

  public static Expression of(Expression... terms) {
    return of(List.of(terms));
  }

  /** The terms of which one must hold; none for FALSE. */
  public static List<Expression> split(Expression condition) {
    return flatten(Or.class, Literal.FALSE, List.of(condition));
  }

  @Override
  public boolean decisive() {
    return true;
  }

  @Override
  protected Expression copy(List<Expression> newChildren) {
    return new Or(newChildren);
  }
}
