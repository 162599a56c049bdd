package io.minisql.storage.definition;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A stored view.
 *
 * @param sql its query
 * @param columnNames the names given to the query's columns; empty to keep the query's own
 * @param dependencies the stored tables and views that the query names
 */
public record ViewDefinition(
    QualifiedName name,
    String sql,
    List<String> columnNames,
    List<QualifiedName> dependencies,
    @Nullable String comment)
    implements Definition {}
