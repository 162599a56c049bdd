package io.minisql.command;

import io.minisql.command.ddl.Definitions;
import io.minisql.command.ddl.Scope;
import io.minisql.parser.ddl.DefinitionStatement;
import io.minisql.plan.statement.CreateView;
import io.minisql.plan.statement.Statement;
import io.minisql.plan.statement.UseSchema;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The commands that make, change and drop the catalog's objects. */
final class CatalogCommands {
  private final CommandHost host;

  CatalogCommands(CommandHost host) {
    this.host = host;
  }

  @Nullable Command find(Statement statement) {
    if (statement instanceof CreateView create) {
      return define(create, definitions -> definitions.createView(create));
    }
    if (statement instanceof DefinitionStatement definition) {
      return define(definition, definitions -> definitions.apply(definition.change()));
    }
    if (statement instanceof UseSchema use) {
      return Command.action(use, context -> host.catalog().setCurrentSchema(use.name()));
    }
    return null;
  }

  private Command define(Statement statement, Consumer<Definitions> work) {
    return Command.action(
        statement,
        context -> {
          work.accept(
              new Definitions(new Scope(host.catalog(), context, host::analyzer, host::stream)));
          host.cacheManager().dropOrphans(host.catalog());
        });
  }
}
