package io.minisql.cache;

import io.minisql.cache.CacheManager.Entry;
import io.minisql.catalog.Catalog;
import io.minisql.expression.Attribute;
import io.minisql.expression.Expression;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Subquery;
import io.minisql.plan.SubqueryExpression;
import io.minisql.source.StatementContext;
import io.minisql.source.TableStatistics;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Replaces the cached parts of one statement's plan, the largest first. */
final class Substitution {
  private final CacheManager manager;
  private final List<Entry> entries;
  private final StatementContext context;
  private final @Nullable Catalog session;

  Substitution(
      CacheManager manager,
      List<Entry> entries,
      StatementContext context,
      @Nullable Catalog session) {
    this.manager = manager;
    this.entries = entries;
    this.context = context;
    this.session = session;
  }

  LogicalPlan apply(LogicalPlan plan) {
    for (Entry entry : matches(plan)) {
      if (!entry.plan().isKnownTooLarge(context)) {
        TableStatistics statistics = context.snapshot(entry.plan()).statistics();
        return replaceCore(
            plan, core -> new InMemoryRelation(entry.plan(), columnsOf(core, entry), statistics));
      }
    }
    return applyBeneath(plan);
  }

  /** Leaves the plan itself alone, and substitutes in its inputs and subqueries. */
  LogicalPlan applyBeneath(LogicalPlan plan) {
    return replaceCore(
        plan, core -> core.mapChildren(this::apply).mapExpressions(this::applyInside));
  }

  /** The query's own column ids, under the names that the cached table has. */
  private static List<Attribute> columnsOf(LogicalPlan core, Entry entry) {
    List<Attribute> cached = entry.plan().output();
    List<Attribute> columns = new ArrayList<>(cached.size());
    for (Attribute column : core.output()) {
      columns.add(column.withName(cached.get(columns.size()).name()));
    }
    return columns;
  }

  private Expression applyInside(Expression expression) {
    return expression.transformUp(
        SubqueryExpression.class, subquery -> subquery.withPlan(apply(subquery.plan())));
  }

  private static LogicalPlan replaceCore(LogicalPlan plan, UnaryOperator<LogicalPlan> rewrite) {
    return Plans.onlyRenames(plan)
        ? plan.mapChildren(child -> replaceCore(child, rewrite))
        : rewrite.apply(plan);
  }

  /** The entries that can stand for exactly this plan. */
  List<Entry> matches(LogicalPlan plan) {
    List<List<String>> names = new ArrayList<>();
    LogicalPlan core = plan;
    for (; Plans.onlyRenames(core); core = core.children().get(0)) {
      if (core instanceof Subquery subquery) {
        names.add(subquery.name());
      }
    }
    List<Entry> found = new ArrayList<>();
    LogicalPlan form = null;
    for (Entry entry : entries) {
      CachedPlan cached = entry.plan();
      boolean named = entry.name().visibleTo(session) && entry.name().isAmong(names);
      if (named || (cached.resembles(core) && cached.isShareableIn(context))) {
        form = form == null ? CanonicalForm.of(core) : form;
        if (cached.hasForm(form)) {
          found.add(entry);
        } else if (named && follows(entry, core)) {
          found.add(manager.register(entry.name(), core, context));
        }
      }
    }
    return found;
  }

  /** A view stays cached when its files get other columns, or a view beneath it is replaced. */
  private boolean follows(Entry entry, LogicalPlan meaningNow) {
    return session != null
        && entry.name().isUnambiguousIn(session)
        && entry.plan().hasZoneOf(context)
        && !meaningNow.isStreaming();
  }
}
