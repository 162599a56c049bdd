package io.minisql.command.ddl;

import io.minisql.analyzer.Analyzer;
import io.minisql.catalog.Catalog;
import io.minisql.command.row.RowScope;
import io.minisql.command.row.TableExpressions;
import io.minisql.error.MiniSqlException;
import io.minisql.error.SqlError;
import io.minisql.plan.BatchStream;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.TableName;
import io.minisql.plan.UnresolvedRelation;
import io.minisql.plan.View;
import io.minisql.source.StatementContext;
import io.minisql.storage.SchemaEditor;
import io.minisql.storage.StoreCatalog;
import io.minisql.storage.StoreStatement;
import io.minisql.storage.Table;
import io.minisql.storage.definition.QualifiedName;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/** What one DDL statement works with. */
public record Scope(
    Catalog catalog,
    StatementContext context,
    Function<StatementContext, Analyzer> analyzers,
    Function<LogicalPlan, BatchStream> runner) {

  StoreStatement statement() {
    return StoreStatement.of(context);
  }

  LogicalPlan analyze(LogicalPlan query) {
    return analyzers.apply(context).analyze(query);
  }

  /** Whether a view has a meaning now. The statement itself still reads tables as they were. */
  boolean isValidView(QualifiedName view) {
    try (StatementContext later = new StatementContext(context.settings(), List.of())) {
      statement().transaction().startStatement(later);
      return analyzers.apply(later).analyze(new UnresolvedRelation(written(view))).resolved();
    } catch (MiniSqlException broken) {
      return false;
    }
  }

  TableExpressions expressionsOf(Table table) {
    return new TableExpressions(table, analyzers.apply(context), statement());
  }

  /** What a table's expressions are computed in. */
  RowScope newRowScope() {
    return new RowScope(context, null);
  }

  SchemaEditor editor() {
    return statement().editor();
  }

  /** The stored objects, with this statement's changes so far. */
  StoreCatalog objects() {
    return statement().catalog();
  }

  Table table(TableName name) {
    return catalog.table(name, objects());
  }

  QualifiedName qualify(TableName name) {
    return catalog.qualify(name, objects());
  }

  /** The name within its schema or the current one, which need not exist. */
  QualifiedName locate(TableName name) {
    return new QualifiedName(
        Objects.requireNonNullElse(name.schema(), catalog.currentSchema()), name.name());
  }

  /** A new name for an object, in the same schema unless it gives one. */
  QualifiedName renamed(QualifiedName old, TableName name) {
    return name.schema() == null ? old.sibling(name.name()) : qualify(name);
  }

  /** Whether a shared table or view has this name. */
  boolean isTaken(QualifiedName name) {
    View found = catalog.findView(written(name));
    return found != null && !found.temporary();
  }

  static TableName written(QualifiedName name) {
    return new TableName(name.schema(), name.name());
  }

  /**
   * Creates an object, and tells whether it did. With IF NOT EXISTS it is no error that another
   * transaction was first.
   */
  static boolean create(boolean ifNotExists, SqlError taken, Runnable creation) {
    try {
      creation.run();
      return true;
    } catch (MiniSqlException failure) {
      if (ifNotExists && failure.error() == taken) {
        return false;
      }
      throw failure;
    }
  }
}
