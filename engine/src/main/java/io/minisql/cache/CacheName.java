package io.minisql.cache;

import io.minisql.catalog.Catalog;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Subquery;
import io.minisql.plan.TableName;
import io.minisql.plan.View;
import io.minisql.storage.definition.QualifiedName;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** What an entry was cached as: a view, or a DataFrame. */
public final class CacheName {
  private static final AtomicLong QUERIES = new AtomicLong();

  private final TableName name;
  private final @Nullable View view;
  private final @Nullable Catalog session;

  private CacheName(TableName name, @Nullable View view, @Nullable Catalog session) {
    this.name = name;
    this.view = view;
    this.session = session;
  }

  public static CacheName of(View view, Catalog session) {
    return new CacheName(view.name(), view, view.temporary() ? session : null);
  }

  /** A new name for a query that has none. */
  public static CacheName forDataFrame(Catalog session) {
    return new CacheName(TableName.of("DataFrame " + QUERIES.incrementAndGet()), null, session);
  }

  /** The plan under this name, as the catalog would give it. */
  public LogicalPlan label(LogicalPlan plan) {
    return new Subquery(List.of(QualifiedName.DEFAULT_SCHEMA, name.name()), plan);
  }

  /** The session that it belongs to; null if all sessions see it. */
  @Nullable Catalog session() {
    return session;
  }

  boolean belongsTo(Catalog owner) {
    return session == owner;
  }

  boolean visibleTo(@Nullable Catalog viewer) {
    return session == null || session == viewer;
  }

  /** Whether one of these {@link Subquery} names is the catalog's for it. An alias has one part. */
  boolean isAmong(List<List<String>> names) {
    for (List<String> parts : names) {
      if (parts.size() == 2
          && parts.get(1).equals(name.name())
          && (name.schema() == null || parts.get(0).equals(name.schema()))) {
        return true;
      }
    }
    return false;
  }

  boolean isOrphanIn(Catalog viewer) {
    return view != null && visibleTo(viewer) && viewer.findView(name) != view;
  }

  /** False if a temporary and a shared view have this name, since their subqueries look alike. */
  boolean isUnambiguousIn(Catalog viewer) {
    View namesake =
        viewer.findView(
            new TableName(name.schema() == null ? viewer.currentSchema() : null, name.name()));
    return namesake == null || namesake == view || (name.schema() != null && !namesake.temporary());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof CacheName that && view == that.view && name.equals(that.name);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  @Override
  public String toString() {
    return name.toString();
  }
}
