package io.minisql.plan;

import io.minisql.expression.Attribute;
import io.minisql.expression.Expression;
import java.util.List;
import java.util.stream.IntStream;

/** Makes several rows of each row, one by each list of values, under columns of its own. */
public final class Expand extends UnaryNode {
  private final List<Attribute> columns;
  private final List<List<Expression>> rows;

  /** Each row has a value of the right type for each column. */
  public Expand(List<Attribute> columns, List<List<Expression>> rows, LogicalPlan child) {
    super(child);
    this.columns = List.copyOf(columns);
    this.rows = List.copyOf(rows);
  }

  public List<List<Expression>> rows() {
    return rows;
  }

  @Override
  public List<Expression> expressions() {
    return rows.stream().flatMap(List::stream).toList();
  }

  @Override
  protected List<Attribute> computeOutput() {
    return columns;
  }

  @Override
  protected LogicalPlan withExpressions(List<Expression> newExpressions) {
    int width = columns.size();
    return new Expand(
        columns,
        IntStream.range(0, rows.size())
            .mapToObj(row -> newExpressions.subList(row * width, (row + 1) * width))
            .toList(),
        child());
  }

  @Override
  protected LogicalPlan copy(LogicalPlan newChild) {
    return new Expand(columns, rows, newChild);
  }

  @Override
  protected List<?> arguments() {
    return List.of(columns, rows);
  }

  @Override
  protected String details() {
    return rows + " AS " + columns;
  }
}
