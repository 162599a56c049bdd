package io.minisql.command.ddl;

import io.minisql.error.SqlError;
import io.minisql.expression.Alias;
import io.minisql.expression.Attribute;
import io.minisql.expression.BoundReference;
import io.minisql.expression.Call;
import io.minisql.expression.Cast;
import io.minisql.expression.Expression;
import io.minisql.expression.Literal;
import io.minisql.expression.Row;
import io.minisql.expression.StatementTime;
import io.minisql.function.Casts;
import io.minisql.parser.SqlParser;
import io.minisql.plan.LocalRelation;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Project;
import io.minisql.storage.Table;
import io.minisql.storage.definition.CheckDefinition;
import io.minisql.storage.definition.ColumnDefinition;
import io.minisql.type.DataType;
import io.minisql.type.TypeKind;
import java.time.Instant;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Computes defaults, CHECKs and conversions for the rows that a table already has. */
final class RowExpressions {
  private RowExpressions() {}

  static void requireValidDefaults(Scope scope, Table table) {
    table.definition().columns().forEach(column -> defaultOf(scope, table, column));
  }

  static Supplier<@Nullable Object> defaultOf(Scope scope, Table table, ColumnDefinition column) {
    if (column.defaultSql() == null) {
      return () -> null;
    }
    Expression value = compile(scope, List.of(), column.defaultSql(), column.type());
    return () -> value.eval(Row.NONE);
  }

  static Function<@Nullable Object[], @Nullable Object> value(
      Scope scope, Table table, String sql, DataType type) {
    Expression value = compile(scope, Attribute.of(table.schema()), sql, type);
    return row -> value.eval(column -> row[column]);
  }

  static Consumer<@Nullable Object[]> check(Scope scope, Table table, CheckDefinition check) {
    Function<@Nullable Object[], @Nullable Object> test = value(scope, table, check.sql(), DataType.BOOLEAN);
    return row -> {
      if (Boolean.FALSE.equals(test.apply(row))) {
        throw SqlError.CHECK_VIOLATED.with(table.name(), check.name(), check.sql());
      }
    };
  }

  static Expression assigned(Scope scope, Expression value, DataType type) {
    ZoneId zone = scope.context().settings().timeZone();
    return value.dataType().equals(type) || value.dataType().is(TypeKind.NULL)
        ? Cast.to(type, value, zone)
        : new Call(Casts.bindAssignment(value.dataType(), type, zone), List.of(value));
  }

  private static Expression compile(Scope scope, List<Attribute> columns, String sql, DataType type) {
    Alias written = new Alias(SqlParser.parseExpression(sql), "value");
    LogicalPlan plan = scope.analyzer().apply(new Project(List.of(written), LocalRelation.empty(columns)));
    if (!(plan instanceof Project project && project.child() instanceof LocalRelation)) {
      throw SqlError.UNSUPPORTED.with(sql + " in a table's definition");
    }
    long now = ChronoUnit.MICROS.between(Instant.EPOCH, scope.context().startTime());
    return BoundReference.bind(assigned(scope, project.expressions().get(0).unaliased(), type), columns)
        .transformUp(StatementTime.class, time -> new Literal(now, time.dataType()));
  }
}
