package io.minisql.expression;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** An expression that gives a plan a column: an {@link Attribute} or an {@link Alias}. */
public abstract class NamedExpression extends Expression {
  private static final AtomicLong NEXT_ID = new AtomicLong();

  protected NamedExpression(List<? extends Expression> children) {
    super(children);
  }

  /** A column id that no other column in this JVM has. */
  public static long newId() {
    return NEXT_ID.getAndIncrement();
  }

  public abstract String name();

  public abstract Attribute toAttribute();

  /** What it computes: an alias's child, or the column itself. */
  public Expression unaliased() {
    return this;
  }

  @Override
  public final boolean foldable() {
    return false;
  }

  public static List<Attribute> toAttributes(List<? extends NamedExpression> expressions) {
    List<Attribute> attributes = new ArrayList<>(expressions.size());
    for (NamedExpression expression : expressions) {
      attributes.add(expression.toAttribute());
    }
    return Collections.unmodifiableList(attributes);
  }
}
