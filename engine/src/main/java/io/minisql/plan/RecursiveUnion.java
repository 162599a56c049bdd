package io.minisql.plan;

import io.minisql.expression.Attribute;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The anchor's rows, and then the step's, round after round until it gives none. In each round the
 * step's {@link WorkingTable} holds the rows of the round before.
 */
public final class RecursiveUnion extends BinaryNode {
  /** How many times its anchor a recursion is taken to yield. */
  private static final double GROWTH = 100;

  private final String name;
  private final List<Attribute> columns;
  private final boolean distinct;

  /** A distinct one drops each row that it has seen before, in any round. */
  public RecursiveUnion(
      String name,
      List<Attribute> columns,
      boolean distinct,
      LogicalPlan anchor,
      LogicalPlan step) {
    super(anchor, step);
    this.name = name;
    this.columns = List.copyOf(columns);
    this.distinct = distinct;
  }

  public String name() {
    return name;
  }

  public boolean distinct() {
    return distinct;
  }

  @Override
  protected List<Attribute> computeOutput() {
    return columns;
  }

  @Override
  public Set<Attribute> references() {
    Set<Attribute> all = new LinkedHashSet<>(left().output());
    all.addAll(right().output());
    return all;
  }

  @Override
  protected Statistics computeStats() {
    return new Statistics(left().stats().rowCount() * GROWTH);
  }

  @Override
  protected LogicalPlan copy(List<LogicalPlan> newChildren) {
    return new RecursiveUnion(name, columns, distinct, newChildren.get(0), newChildren.get(1));
  }

  @Override
  protected List<?> arguments() {
    return List.of(name, columns, distinct);
  }

  @Override
  public String details() {
    return name + (distinct ? " distinct " : " ") + columns;
  }
}
