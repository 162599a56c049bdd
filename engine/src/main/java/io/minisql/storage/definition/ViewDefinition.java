package io.minisql.storage.definition;

import io.minisql.type.DataType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A stored view.
 *
 * @param sql its query, or the USING clause that names its files
 * @param homeSchema the schema of the query's unqualified names
 * @param parameters the values that the query's parameters had when the view was made
 * @param columnNames the names given to the query's columns; empty to keep the query's own
 * @param dependencies the stored tables and views that the query names
 */
public record ViewDefinition(
    QualifiedName name,
    String sql,
    String homeSchema,
    List<Value> parameters,
    List<String> columnNames,
    List<QualifiedName> dependencies,
    @Nullable String comment)
    implements Definition {
  /** A boxed value and its type. */
  public record Value(DataType type, @Nullable Object value) {}

  public ViewDefinition withName(QualifiedName other) {
    return new ViewDefinition(
        other, sql, homeSchema, parameters, columnNames, dependencies, comment);
  }

  public ViewDefinition withComment(@Nullable String other) {
    return new ViewDefinition(name, sql, homeSchema, parameters, columnNames, dependencies, other);
  }
}
