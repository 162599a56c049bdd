package io.minisql.plan;

import io.minisql.expression.Attribute;
import java.util.List;

/** The last round's rows of the nearest {@link RecursiveUnion} above that has this name. */
public final class WorkingTable extends LeafNode {
  private final String name;
  private final List<Attribute> columns;
  private final double expectedRows;

  public WorkingTable(String name, List<Attribute> columns, double expectedRows) {
    this.name = name;
    this.columns = List.copyOf(columns);
    this.expectedRows = expectedRows;
  }

  public String name() {
    return name;
  }

  public WorkingTable withOutput(List<Attribute> newColumns) {
    return new WorkingTable(name, newColumns, expectedRows);
  }

  @Override
  protected List<Attribute> computeOutput() {
    return columns;
  }

  @Override
  protected Statistics computeStats() {
    return new Statistics(expectedRows);
  }

  @Override
  protected List<?> arguments() {
    return List.of(name, columns);
  }

  @Override
  public String details() {
    return name + " " + columns;
  }
}
