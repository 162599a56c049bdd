package io.minisql.command;

import io.minisql.catalog.TableEntry;
import io.minisql.command.Command.Column;
import io.minisql.function.FunctionDoc;
import io.minisql.plan.statement.Describe;
import io.minisql.plan.statement.ShowFunctions;
import io.minisql.plan.statement.ShowSchemas;
import io.minisql.plan.statement.ShowTables;
import io.minisql.plan.statement.Statement;
import io.minisql.type.Field;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code SHOW TABLES}, {@code SHOW SCHEMAS}, {@code SHOW FUNCTIONS} and {@code DESCRIBE}. */
final class ListingCommands {
  private final CommandHost host;

  ListingCommands(CommandHost host) {
    this.host = host;
  }

  @Nullable Command find(Statement statement) {
    if (statement instanceof ShowTables show) {
      return Command.listing(
          show,
          () -> host.catalog().getTables(show.schemaName()),
          List.of(
              Column.text("table_name", TableEntry::name),
              Column.text("table_schema", TableEntry::schema),
              Column.flag("is_temporary", TableEntry::temporary)));
    }
    if (statement instanceof ShowSchemas) {
      return Command.listing(
          statement,
          host.catalog()::getSchemas,
          List.of(Column.<String>text("schema_name", name -> name)));
    }
    if (statement instanceof ShowFunctions) {
      return Command.listing(
          statement,
          host.functions()::docs,
          List.of(
              Column.text("function_name", FunctionDoc::name),
              Column.flag("is_aggregate", FunctionDoc::aggregate),
              Column.text("signatures", (FunctionDoc doc) -> String.join(" or ", doc.signatures())),
              Column.text("description", FunctionDoc::doc)));
    }
    if (statement instanceof Describe describe) {
      return Command.listing(
          describe,
          () -> host.analyze(describe.query()).schema().fields(),
          List.of(
              Column.text("column_name", Field::name),
              Column.text("data_type", (Field field) -> field.type().toString()),
              Column.flag("is_nullable", Field::nullable)));
    }
    return null;
  }
}
