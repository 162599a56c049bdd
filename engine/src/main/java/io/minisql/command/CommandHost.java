package io.minisql.command;

import io.minisql.cache.CacheManager;
import io.minisql.catalog.Catalog;
import io.minisql.config.SessionSettings;
import io.minisql.function.FunctionRegistry;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.statement.Explain;

/** What commands need of the session and the statement that run them. */
public interface CommandHost {
  Catalog catalog();

  FunctionRegistry functions();

  CacheManager cacheManager();

  SessionSettings settings();

  /** Analyzes a query inside the statement. */
  LogicalPlan analyze(LogicalPlan query);

  /** The text of {@code EXPLAIN}. */
  String explain(Explain statement);

  /** Ends the database and all its sessions. */
  void shutdown();
}
