package io.minisql.plan;

import io.minisql.expression.Attribute;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** UNION ALL: the rows of each child in turn, matched by position, under columns of its own. */
public final class Union extends LogicalPlan {
  private final List<Attribute> columns;

  /** Each child's columns have the types of these. */
  public Union(List<Attribute> columns, List<? extends LogicalPlan> children) {
    super(children);
    this.columns = List.copyOf(columns);
  }

  @Override
  protected List<Attribute> computeOutput() {
    return columns;
  }

  @Override
  public Set<Attribute> references() {
    Set<Attribute> all = new LinkedHashSet<>();
    children().forEach(child -> all.addAll(child.output()));
    return all;
  }

  @Override
  protected LogicalPlan copy(List<LogicalPlan> newChildren) {
    return new Union(columns, newChildren);
  }

  @Override
  protected List<?> arguments() {
    return columns;
  }

  @Override
  protected String details() {
    return columns.toString();
  }
}
