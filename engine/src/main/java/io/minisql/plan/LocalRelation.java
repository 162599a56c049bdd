package io.minisql.plan;

import io.minisql.expression.Attribute;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rows of boxed values that the plan itself holds. */
public final class LocalRelation extends LeafNode {
  private final List<Attribute> columns;
  private final List<List<@Nullable Object>> rows;

  public LocalRelation(List<Attribute> columns, List<List<@Nullable Object>> rows) {
    this.columns = List.copyOf(columns);
    this.rows = List.copyOf(rows);
  }

  /** What a SELECT without FROM reads. */
  public static LocalRelation oneRow() {
    return new LocalRelation(List.of(), List.of(new ArrayList<@Nullable Object>()));
  }

  public static LocalRelation empty(List<Attribute> columns) {
    return new LocalRelation(columns, List.of());
  }

  public List<List<@Nullable Object>> rows() {
    return rows;
  }

  @Override
  protected List<Attribute> computeOutput() {
    return columns;
  }

  @Override
  protected Statistics computeStats() {
    return new Statistics(rows.size());
  }

  @Override
  protected List<?> arguments() {
    return List.of(columns, rows);
  }

  @Override
  protected String details() {
    return columns + ", " + rows.size() + (rows.size() == 1 ? " row" : " rows");
  }
}
