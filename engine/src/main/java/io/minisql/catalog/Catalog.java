package io.minisql.catalog;

import io.minisql.error.MiniSqlException;
import io.minisql.error.SqlError;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Resolver;
import io.minisql.plan.Subquery;
import io.minisql.plan.TableName;
import io.minisql.plan.UnresolvedSource;
import io.minisql.plan.View;
import io.minisql.plan.statement.CreateView;
import io.minisql.source.StatementContext;
import io.minisql.source.TableSource;
import io.minisql.storage.Store;
import io.minisql.storage.StoreCatalog;
import io.minisql.storage.StoreStatement;
import io.minisql.storage.StoredSource;
import io.minisql.storage.Table;
import io.minisql.storage.definition.QualifiedName;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One session's view of a database: its temporary views and current schema, over the shared
 * catalog. A temporary view belongs to no schema, and hides a shared one from an unqualified name.
 * Any thread may call it.
 */
public final class Catalog {
  private final SharedCatalog shared;
  private final Supplier<StoreCatalog> stored;
  private final Consumer<LogicalPlan> refresher;
  private final Map<QualifiedName, View> tableViews = new ConcurrentHashMap<>();
  private final Map<String, View> temporaryViews = new ConcurrentHashMap<>();
  private final AtomicLong version = new AtomicLong();
  private volatile String currentSchema = SharedCatalog.DEFAULT_SCHEMA;

  /** A catalog that no session runs queries over. */
  public Catalog(SharedCatalog shared) {
    this(shared, new Store().openSession()::catalog, LogicalPlan::refresh);
  }

  /** The refresher analyzes a table's plan, and drops whatever is remembered of its data. */
  public Catalog(SharedCatalog shared, Supplier<StoreCatalog> stored, Consumer<LogicalPlan> refresher) {
    this.shared = shared;
    this.stored = stored;
    this.refresher = refresher;
  }

  /** Grows whenever a name may have changed its meaning for this session. */
  public long version() {
    return shared.version() + version.get();
  }

  /** The stored objects as the session's next statement would see them. */
  public StoreCatalog stored() {
    return stored.get();
  }

  /** The stored objects as a statement sees them. */
  public StoreCatalog stored(StatementContext context) {
    return context.storeAccess() instanceof StoreStatement statement
        ? statement.catalog()
        : stored();
  }

  /** The stored table that a name finds. It is an error if there is none. */
  public Table table(TableName name, StoreCatalog objects) {
    View view = find(name, null, objects);
    if (view == null) {
      throw unknownTable(name, null);
    }
    Table table = storedId(view) < 0 ? null : objects.table(storedId(view));
    if (table == null) {
      throw SqlError.INVALID_QUERY.with("\"" + name + "\" is a view, not a stored table");
    }
    return table;
  }

  public String currentSchema() {
    return currentSchema;
  }

  public void setCurrentSchema(String name) {
    currentSchema = shared.schemaName(name);
    version.incrementAndGet();
  }

  public List<String> getSchemas() {
    return shared.schemaNames();
  }

  public void createSchema(String name, boolean ifNotExists) {
    shared.createSchema(name, ifNotExists);
  }

  public void dropSchema(String name, boolean ifExists, boolean cascade) {
    shared.dropSchema(name, ifExists, cascade);
    if (Resolver.CASE_INSENSITIVE.matches(currentSchema, name)) {
      setCurrentSchema(SharedCatalog.DEFAULT_SCHEMA);
    }
  }

  /** Makes a plan, analyzed or not, a temporary view, in place of any of that name. */
  public void registerTable(TableName name, LogicalPlan plan) {
    add(define(name, plan, true), true);
  }

  public void registerTable(TableName name, TableSource source) {
    registerTable(name, new UnresolvedSource(source));
  }

  /** Carries out CREATE VIEW, unless the analyzer refuses the view as it would be used. */
  public void createView(CreateView statement, UnaryOperator<LogicalPlan> analyzer) {
    View view = define(statement.name(), statement.query(), statement.temporary());
    if (statement.ifNotExists() && isTaken(view.name())) {
      return;
    }
    LogicalPlan unused = analyzer.apply(view);
    if (!add(view, statement.replace()) && !statement.ifNotExists()) {
      throw SqlError.TABLE_EXISTS
          .with(statement.name())
          .hint("CREATE OR REPLACE VIEW replaces it.");
    }
  }

  /** Drops the view that the name finds. It is an error if there is none. */
  public void unregisterTable(TableName name) {
    TableName found = view(name).name();
    if (found.schema() == null) {
      temporaryViews.remove(Resolver.fold(found.name()));
      version.incrementAndGet();
    } else {
      shared.remove(found.schema(), found.name());
    }
  }

  /** Drops this session's temporary views. */
  public void unregisterAllTables() {
    temporaryViews.clear();
    version.incrementAndGet();
  }

  /** The view that a name finds, or null. */
  public @Nullable View findView(TableName name) {
    return find(name, null, stored());
  }

  public boolean tableExists(TableName name) {
    return findView(name) != null;
  }

  /** The table in a {@link Subquery} of its name, and in another for an alias. Analyze it next. */
  public LogicalPlan lookupRelation(TableName name, @Nullable String alias) {
    LogicalPlan relation = lookupRelationFrom(null, name, stored());
    return alias == null ? relation : new Subquery(List.of(alias), relation);
  }

  public LogicalPlan lookupRelation(TableName name) {
    return lookupRelation(name, null);
  }

  /** The table as a view's query sees it; with no view, as the session does. */
  public LogicalPlan lookupRelationFrom(@Nullable View user, TableName name, StoreCatalog objects) {
    View view = find(name, user, objects);
    if (view == null) {
      throw unknownTable(name, user);
    }
    String schema = Objects.requireNonNullElse(view.name().schema(), currentSchema);
    return new Subquery(List.of(schema, view.name().name()), view);
  }

  /** The tables of a schema, or of the current one, in order of name. */
  public List<TableEntry> getTables(@Nullable String schema) {
    String listed = shared.schemaName(schema == null ? currentSchema : schema);
    List<View> views = new ArrayList<>(shared.views(listed));
    if (listed.equals(currentSchema)) {
      views.addAll(temporaryViews.values());
    }
    return views.stream()
        .map(view -> new TableEntry(listed, view.name().name(), view.temporary()))
        .sorted(Comparator.comparing(entry -> Resolver.fold(entry.name())))
        .toList();
  }

  /** Makes every source beneath a table forget what it remembers about its data. */
  public void refreshTable(TableName name) {
    refresher.accept(lookupRelation(name));
    version.incrementAndGet();
  }

  private View define(TableName name, LogicalPlan query, boolean temporary) {
    String home = currentSchema;
    String schema = shared.schemaName(name.schema() == null ? home : name.schema());
    if (temporary && !schema.equals(home)) {
      throw SqlError.INVALID_QUERY.with(
          "The temporary view \"" + name + "\" cannot belong to a schema");
    }
    return new View(new TableName(temporary ? null : schema, name.name()), home, query);
  }

  private boolean isTaken(TableName name) {
    return name.schema() == null
        ? temporaryViews.containsKey(Resolver.fold(name.name()))
        : shared.find(name.schema(), name.name()) != null;
  }

  private boolean add(View view, boolean replace) {
    String schema = view.name().schema();
    if (schema != null) {
      return shared.add(schema, view, replace);
    }
    String key = Resolver.fold(view.name().name());
    View previous = replace ? temporaryViews.put(key, view) : temporaryViews.putIfAbsent(key, view);
    version.incrementAndGet();
    return replace || previous == null;
  }

  /** The view that a name finds. It is an error if there is none. */
  public View view(TableName name) {
    View view = findView(name);
    if (view == null) {
      throw unknownTable(name, null);
    }
    return view;
  }

  private @Nullable View find(TableName name, @Nullable View user, StoreCatalog objects) {
    String home = user == null ? currentSchema : user.homeSchema();
    // A shared view must mean the same in every session.
    View temporary = null;
    if (user == null || user.temporary()) {
      temporary = temporaryViews.get(Resolver.fold(name.name()));
      if (temporary == null) {
        temporary = tableView(QualifiedName.TEMPORARY_SCHEMA, name.name(), objects);
      }
    }
    if (name.schema() == null && temporary != null) {
      return temporary;
    }
    String schema = Objects.requireNonNullElse(name.schema(), home);
    View view = shared.find(schema, name.name());
    view = view != null ? view : tableView(schema, name.name(), objects);
    // Tools qualify a temporary view by the schema that it was listed in.
    return view == null && Resolver.CASE_INSENSITIVE.matches(home, schema) ? temporary : view;
  }

  /** A stored table as a view of its source, and the same object for as long as it is that table. */
  private @Nullable View tableView(String schema, String name, StoreCatalog objects) {
    Table table = objects.table(new QualifiedName(schema, name));
    if (table == null) {
      return null;
    }
    TableName declared =
        new TableName(table.isTemporary() ? null : table.name().schema(), table.name().name());
    return tableViews.compute(
        table.name(),
        (key, known) ->
            known != null && storedId(known) == table.definition().id()
                ? known
                : new View(declared, schema, new UnresolvedSource(table.source())));
  }

  private static long storedId(View view) {
    return view.query() instanceof UnresolvedSource table
            && table.source() instanceof StoredSource source
        ? source.tableId()
        : -1;
  }

  private MiniSqlException unknownTable(TableName name, @Nullable View user) {
    MiniSqlException unknown = SqlError.UNKNOWN_TABLE.with(name);
    if (user != null && temporaryViews.containsKey(Resolver.fold(name.name()))) {
      return unknown.hint("Only a temporary view can read a temporary view.");
    }
    String schema = name.schema() == null && user != null ? user.homeSchema() : name.schema();
    return unknown.suggesting(
        name.name(), getTables(schema).stream().map(TableEntry::name).toList());
  }
}
