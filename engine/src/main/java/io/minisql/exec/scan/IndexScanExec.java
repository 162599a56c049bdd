package io.minisql.exec.scan;

import io.minisql.exec.ExecutionContext;
import io.minisql.exec.RuntimeFilter;
import io.minisql.source.ScanRequest;
import io.minisql.source.Split;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * A scan of a stored table that first asks indexes for its rows. If, with this run's values, each
 * access finds too many, it reads the whole table after all.
 */
public final class IndexScanExec extends ScanExec {
  /** A scan tests about so many rows in the time that finding and fetching one takes. */
  private static final double SCANNED_PER_FOUND_ROW = 128;

  /** Starting a scan of even the smallest table costs as much as finding a few rows. */
  private static final double SCAN_START_IN_FOUND_ROWS = 32;

  private final List<IndexAccess> accesses;
  private final boolean oneLane;

  /**
   * @param accesses in the order in which they are tried
   * @param oneLane whether so few rows are expected from a join's keys that other threads would
   *     only delay them
   */
  public IndexScanExec(ScanExec scan, List<IndexAccess> accesses, boolean oneLane) {
    super("IndexScan", scan.relation(), scan.output(), scan.condition());
    this.accesses = List.copyOf(accesses);
    this.oneLane = oneLane;
  }

  /** The number of rows beyond which a scan of a table is quicker than an index. */
  public static double mostRowsWorthFinding(double tableRows) {
    return SCAN_START_IN_FOUND_ROWS + tableRows / SCANNED_PER_FOUND_ROW;
  }

  public List<IndexAccess> accesses() {
    return accesses;
  }

  @Override
  Splits narrow(
      List<Split> wholeTable,
      ScanRequest request,
      ExecutionContext context,
      List<RuntimeFilter> filters) {
    Supplier<List<Split>> search = () -> search(wholeTable, request, context, filters);
    if (accesses.stream().noneMatch(IndexAccess::awaitsJoin)) {
      return Splits.of(search.get());
    }
    return new Splits(wholeTable.size(), oneLane ? 1 : wholeTable.size(), search);
  }

  private List<Split> search(
      List<Split> wholeTable,
      ScanRequest request,
      ExecutionContext context,
      List<RuntimeFilter> filters) {
    IndexSearch search = new IndexSearch(this, context, filters);
    for (IndexAccess access : accesses) {
      Split found = search.find(access, request, wholeTable);
      if (found != null) {
        return List.of(found);
      }
    }
    context.metrics(this).note("scanned the table instead");
    return wholeTable;
  }

  @Override
  protected String details() {
    return super.details()
        + accesses.stream()
            .map(Object::toString)
            .collect(Collectors.joining(", else ", ", using ", ""));
  }
}
