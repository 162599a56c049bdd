package io.minisql.storage.definition;

import java.util.List;

/**
 * An index, or a key constraint. Its name is unique in its table's schema.
 *
 * @param descending one flag for each column
 */
public record IndexDefinition(
    String name, IndexKind kind, List<Integer> columnIds, List<Boolean> descending) {}
