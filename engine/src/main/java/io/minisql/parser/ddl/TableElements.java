package io.minisql.parser.ddl;

import io.minisql.storage.definition.ColumnDefinition;
import java.util.List;

/**
 * Columns and constraints. A constraint that was written on a column is listed like any other. A
 * column written without a type has that of NULL.
 */
public record TableElements(List<ColumnDefinition> columns, List<Constraint> constraints) {}
