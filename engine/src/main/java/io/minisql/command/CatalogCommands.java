package io.minisql.command;

import io.minisql.catalog.Catalog;
import io.minisql.plan.View;
import io.minisql.plan.statement.CreateSchema;
import io.minisql.plan.statement.CreateView;
import io.minisql.plan.statement.DropSchema;
import io.minisql.plan.statement.DropView;
import io.minisql.plan.statement.Statement;
import io.minisql.plan.statement.UseSchema;
import org.jspecify.annotations.Nullable;

/** The commands that make and drop views and schemas. */
final class CatalogCommands {
  private final CommandHost host;
  private final Catalog catalog;

  CatalogCommands(CommandHost host) {
    this.host = host;
    this.catalog = host.catalog();
  }

  @Nullable Command find(Statement statement) {
    if (statement instanceof CreateView create) {
      return create.temporary()
          ? Command.action(create, context -> createView(create))
          : Command.change(create, "CREATE VIEW without TEMPORARY", context -> createView(create));
    }
    if (statement instanceof DropView drop) {
      View view = catalog.findView(drop.name());
      return view == null || view.temporary()
          ? Command.action(drop, context -> dropView(drop))
          : Command.change(drop, "DROP VIEW", context -> dropView(drop));
    }
    if (statement instanceof CreateSchema create) {
      return Command.change(
          create,
          "CREATE SCHEMA",
          context -> catalog.createSchema(create.name(), create.ifNotExists()));
    }
    if (statement instanceof DropSchema drop) {
      return Command.change(drop, "DROP SCHEMA", context -> dropSchema(drop));
    }
    if (statement instanceof UseSchema use) {
      return Command.action(use, context -> catalog.setCurrentSchema(use.name()));
    }
    return null;
  }

  private void createView(CreateView statement) {
    catalog.createView(statement, host::analyze);
    host.cacheManager().dropOrphans(catalog);
  }

  private void dropView(DropView statement) {
    if (!statement.ifExists() || catalog.tableExists(statement.name())) {
      catalog.unregisterTable(statement.name());
      host.cacheManager().dropOrphans(catalog);
    }
  }

  private void dropSchema(DropSchema statement) {
    catalog.dropSchema(statement.name(), statement.ifExists(), statement.cascade());
    host.cacheManager().dropOrphans(catalog);
  }
}
