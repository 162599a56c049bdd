package io.minisql.command;

import io.minisql.analyzer.Analyzer;
import io.minisql.cache.CacheManager;
import io.minisql.catalog.Catalog;
import io.minisql.config.SessionSettings;
import io.minisql.expression.Expression;
import io.minisql.function.FunctionRegistry;
import io.minisql.plan.BatchStream;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.statement.Explain;
import io.minisql.plan.statement.Statement;
import io.minisql.source.StatementContext;
import java.nio.file.Path;

/** What commands need of the session and the statement that run them. */
public interface CommandHost {
  Catalog catalog();

  FunctionRegistry functions();

  CacheManager cacheManager();

  SessionSettings settings();

  Analyzer analyzer(StatementContext statement);

  /** Analyzes a query inside the statement. */
  LogicalPlan analyze(LogicalPlan query);

  /** The text of a path or an option, which is a constant or a parameter. */
  String text(Expression written, String role, Statement statement);

  /** Starts an analyzed query inside the statement. */
  BatchStream stream(LogicalPlan analyzed);

  /** The text of {@code EXPLAIN}. */
  String explain(Explain statement);

  void checkpoint();

  /** Copies the stored tables into a new database in a folder. */
  void backUp(Path folder);

  /** Ends the database and all its sessions. */
  void shutdown();
}
