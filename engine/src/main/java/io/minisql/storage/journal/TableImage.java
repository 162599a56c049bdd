package io.minisql.storage.journal;

import io.minisql.storage.definition.TableDefinition;
import java.util.List;

/** A table in a checkpoint's image, with its parts in row id order. */
public record TableImage(TableDefinition definition, List<TablePart> parts) {}
