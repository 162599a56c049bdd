package io.minisql.source;

import java.util.List;

/**
 * What a query needs of a table.
 *
 * @param columns the only columns that it will ask a segment for, as positions in the schema
 * @param filters conditions that all wanted rows meet. A source may use them to leave rows out; the
 *     engine tests each row again, so it may also ignore them
 */
public record ScanRequest(List<Integer> columns, List<SourceFilter> filters) {}
