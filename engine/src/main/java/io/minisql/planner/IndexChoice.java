package io.minisql.planner;

import io.minisql.exec.scan.IndexAccess;
import io.minisql.exec.scan.IndexProbe;
import io.minisql.exec.scan.IndexScanExec;
import io.minisql.exec.scan.ScanExec;
import io.minisql.expression.And;
import io.minisql.expression.Attribute;
import io.minisql.expression.Expression;
import io.minisql.expression.Literal;
import io.minisql.expression.Or;
import io.minisql.expression.SortOrder;
import io.minisql.plan.ColumnEstimate;
import io.minisql.plan.Filter;
import io.minisql.plan.Limit;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.SourceRelation;
import io.minisql.storage.StoredSource;
import io.minisql.storage.StoredStatistics;
import io.minisql.storage.definition.IndexDefinition;
import io.minisql.storage.definition.TableDefinition;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Picks the indexes that a scan of a stored table tries, by the rows that each should find. */
final class IndexChoice {
  /** For fewer rows than this, handing work to other threads takes longer than doing it. */
  private static final int ROWS_FOR_ONE_LANE = 256;

  private record Candidate(IndexAccess access, double rows, boolean mayBeFewer) {}

  private final ScanExec scan;
  private final SourceRelation relation;
  private final TableDefinition table;
  private final double mostRows;

  private IndexChoice(ScanExec scan, TableDefinition table) {
    this.scan = scan;
    this.relation = scan.relation();
    this.table = table;
    this.mostRows = IndexScanExec.mostRowsWorthFinding(relation.stats().rowCount());
  }

  /** Null unless the scan is of a table that has indexes. */
  static @Nullable IndexChoice of(ScanExec scan) {
    return scan.relation().source() instanceof StoredSource
            && scan.relation().tableStatistics() instanceof StoredStatistics stored
            && !stored.definition().indexes().isEmpty()
        ? new IndexChoice(scan, stored.definition())
        : null;
  }

  /** The scan with the best index for its own condition, if any is worth trying. */
  ScanExec byCondition() {
    List<IndexMatch> matches = matches(scan.condition(), List.of());
    for (IndexMatch match : matches) {
      // This spares the commonest statements all statistics.
      if (match.findsOneRow()) {
        return with(byKeys(match), true, true);
      }
    }
    List<Candidate> candidates = new ArrayList<>();
    for (IndexMatch match : matches) {
      if (match.narrows()) {
        candidates.add(
            new Candidate(byKeys(match), rows(And.of(match.terms())), match.hasUnknownRange()));
      }
    }
    for (Expression term : And.split(scan.condition())) {
      if (term instanceof Or) {
        addAlternatives(term, candidates);
      }
    }
    Candidate best = best(candidates);
    return best == null ? scan : with(best.access, true, true);
  }

  /** An OR can be answered if each of its sides can. */
  private void addAlternatives(Expression or, List<Candidate> candidates) {
    List<IndexProbe> probes = new ArrayList<>();
    boolean mayBeFewer = false;
    for (Expression side : Or.split(or)) {
      Optional<IndexMatch> match =
          matches(side, List.of()).stream()
              .filter(IndexMatch::narrows)
              .max(
                  Comparator.comparing(IndexMatch::findsOneRow)
                      .thenComparing(IndexMatch::listedColumns));
      if (match.isEmpty() || probes.size() > mostRows) {
        return;
      }
      probes.add(match.get().probe());
      mayBeFewer |= match.get().hasUnknownRange();
    }
    Expression found = Or.of(probes.stream().map(IndexProbe::condition).toList());
    candidates.add(new Candidate(new IndexAccess.ByKeys(probes), rows(found), mayBeFewer));
  }

  /** The scan with an index for the keys of a join's other side, if that has few enough rows. */
  ScanExec byJoin(List<Attribute> keys, double otherRows) {
    List<Candidate> candidates = new ArrayList<>();
    for (IndexMatch match : matches(scan.condition(), keys)) {
      if (!match.joinKeys().isEmpty() && otherRows <= mostRows) {
        candidates.add(new Candidate(byKeys(match), otherRows * rowsPerKey(match), false));
      }
    }
    Candidate best = best(candidates);
    if (best == null
        || matches(scan.condition(), List.of()).stream().anyMatch(IndexMatch::findsOneRow)) {
      return scan;
    }
    return with(best.access, true, best.rows < ROWS_FOR_ONE_LANE);
  }

  private double rowsPerKey(IndexMatch match) {
    if (match.index().kind().isUnique() && match.listedColumns() == match.columns().size()) {
      return 1;
    }
    double rows = rows(And.of(match.terms()));
    for (Attribute key : match.joinKeys()) {
      rows /= ColumnEstimate.of(key, relation).distinct();
    }
    return Math.max(1, rows);
  }

  /** The scan with an index that gives its first rows in an order, if that is worth trying. */
  ScanExec byOrder(List<SortOrder> order, Limit limit) {
    List<IndexMatch> matches = matches(scan.condition(), List.of());
    if (!scan.condition().deterministic() || matches.stream().anyMatch(IndexMatch::findsOneRow)) {
      return scan;
    }
    IndexAccess.InOrder best = null;
    for (IndexMatch match : matches) {
      IndexAccess.InOrder access = inOrder(match, order, limit);
      if (access != null && (best == null || columnsUsed(access) > columnsUsed(best))) {
        best = access;
      }
    }
    if (best == null) {
      return scan;
    }
    double wanted =
        (double) limit.constantCount().orElse(1) + (double) limit.constantOffset().orElse(0);
    Expression probed = best.probe().condition();
    boolean decides = And.split(probed).containsAll(And.split(scan.condition()));
    double visited = decides ? wanted : wanted * rows(probed) / Math.max(1, rows(scan.condition()));
    return visited > mostRows ? scan : with(best, !probed.equals(Literal.TRUE), true);
  }

  private static int columnsUsed(IndexAccess.InOrder access) {
    return access.fixedColumns() + access.orderColumns();
  }

  private static IndexAccess.@Nullable InOrder inOrder(
      IndexMatch match, List<SortOrder> order, Limit limit) {
    int fixed = match.fixedColumns();
    int next = fixed;
    boolean backwards = false;
    for (SortOrder key : order) {
      if (match.columns().subList(0, fixed).contains(key.key())) {
        continue;
      }
      if (next == match.columns().size() || !key.key().equals(match.columns().get(next))) {
        break;
      }
      boolean reversed = key.ascending() == match.index().descending().get(next);
      boolean nullsHigh =
          key.nullsFirst() != key.ascending() && match.columns().get(next).nullable();
      if (nullsHigh || (next > fixed && reversed != backwards)) {
        break;
      }
      backwards = reversed;
      next++;
    }
    return next == fixed || match.listedColumns() > fixed
        ? null
        : new IndexAccess.InOrder(
            match.probe(), fixed, next - fixed, backwards, limit.count(), limit.offset());
  }

  private List<IndexMatch> matches(Expression condition, List<Attribute> joinKeys) {
    List<IndexMatch> matches = new ArrayList<>();
    for (IndexDefinition index : table.indexes()) {
      List<Attribute> columns =
          Arrays.stream(table.positions(index.columnIds()))
              .mapToObj(relation.output()::get)
              .toList();
      matches.add(IndexMatch.of(index, columns, condition, joinKeys));
    }
    return matches;
  }

  private @Nullable Candidate best(List<Candidate> candidates) {
    return candidates.stream()
        .filter(candidate -> candidate.rows <= mostRows || candidate.mayBeFewer)
        .min(Comparator.comparingDouble(Candidate::rows))
        .orElse(null);
  }

  private double rows(Expression condition) {
    return (condition.equals(Literal.TRUE) ? relation : new Filter(condition, relation))
        .stats()
        .rowCount();
  }

  private static IndexAccess byKeys(IndexMatch match) {
    return new IndexAccess.ByKeys(List.of(match.probe()));
  }

  /** The scan with one more access, tried before or after those that it has. */
  private ScanExec with(IndexAccess access, boolean first, boolean oneLane) {
    List<IndexAccess> accesses =
        new ArrayList<>(scan instanceof IndexScanExec indexed ? indexed.accesses() : List.of());
    accesses.add(first ? 0 : accesses.size(), access);
    IndexScanExec indexed = new IndexScanExec(scan, accesses, oneLane);
    LogicalPlan source = scan.logical();
    return source == null ? indexed : (ScanExec) indexed.madeFrom(source);
  }
}
