package io.minisql.source.compact;

import io.minisql.source.ColumnSummary;
import io.minisql.vector.Vector;

/** One column of one segment. */
record Chunk(Vector values, ColumnSummary summary) {}
