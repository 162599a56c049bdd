package io.minisql.command;

import io.minisql.cache.CacheManager;
import io.minisql.cache.CacheName;
import io.minisql.cache.CacheStatus;
import io.minisql.catalog.Catalog;
import io.minisql.command.Command.Column;
import io.minisql.error.MiniSqlException;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.TableName;
import io.minisql.plan.statement.CacheTable;
import io.minisql.plan.statement.ClearCache;
import io.minisql.plan.statement.CreateView;
import io.minisql.plan.statement.RefreshTable;
import io.minisql.plan.statement.ShowCache;
import io.minisql.plan.statement.Statement;
import io.minisql.plan.statement.UncacheTable;
import io.minisql.source.StatementContext;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The commands that fill, empty and list the cache. */
final class CacheCommands {
  private final CommandHost host;
  private final Catalog catalog;
  private final CacheManager cache;

  CacheCommands(CommandHost host) {
    this.host = host;
    this.catalog = host.catalog();
    this.cache = host.cacheManager();
  }

  @Nullable Command find(Statement statement) {
    if (statement instanceof CacheTable table) {
      return Command.action(table, context -> cacheTable(table, context));
    }
    if (statement instanceof UncacheTable table) {
      return Command.action(table, context -> uncacheTable(table, context));
    }
    if (statement instanceof RefreshTable table) {
      return Command.action(table, context -> catalog.refreshTable(table.name()));
    }
    if (statement instanceof ClearCache) {
      return Command.action(statement, context -> cache.clear());
    }
    if (statement instanceof ShowCache) {
      return Command.listing(
          statement,
          () -> cache.status(catalog),
          List.of(
              Column.text("name", CacheStatus::name),
              Column.flag("in_memory", CacheStatus::loaded),
              Column.number("row_count", CacheStatus::rows),
              Column.number("bytes", CacheStatus::bytes),
              Column.number("hits", CacheStatus::hits),
              Column.number("loads", CacheStatus::loads)));
    }
    return null;
  }

  private void cacheTable(CacheTable statement, StatementContext context) {
    LogicalPlan query = statement.query();
    if (query == null) {
      cacheView(statement.name(), statement.lazy(), context);
      return;
    }
    catalog.createTemporaryView(
        new CreateView(statement.name(), query, null, true, false, false), host::analyze);
    TableName temporary = TableName.of(statement.name().name());
    try {
      cacheView(temporary, statement.lazy(), context);
    } catch (RuntimeException | Error e) {
      catalog.unregisterTable(temporary);
      throw e;
    }
  }

  private void cacheView(TableName name, boolean lazy, StatementContext context) {
    cache.cache(CacheName.of(catalog.view(name), catalog), analyze(name), context, lazy);
  }

  private void uncacheTable(UncacheTable statement, StatementContext context) {
    if (statement.ifExists() && !catalog.tableExists(statement.name())) {
      return;
    }
    cache.uncache(CacheName.of(catalog.view(statement.name()), catalog));
    try {
      // Other names for the same rows would go on answering for this one.
      cache.uncache(analyze(statement.name()), context, catalog);
    } catch (MiniSqlException unreadable) {
      // A table whose files are gone is answered from no entry, and must still be able to free its
      // own.
      context.throwIfStopped();
    }
  }

  private LogicalPlan analyze(TableName name) {
    return host.analyze(catalog.lookupRelation(name));
  }
}
