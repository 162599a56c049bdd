package io.minisql.command.row;

import io.minisql.analyzer.Analyzer;
import io.minisql.catalog.NextValue;
import io.minisql.error.SqlError;
import io.minisql.expression.And;
import io.minisql.expression.Attribute;
import io.minisql.expression.BoundReference;
import io.minisql.expression.Expression;
import io.minisql.expression.Literal;
import io.minisql.expression.Parameter;
import io.minisql.parser.SqlParser;
import io.minisql.plan.LocalRelation;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Subquery;
import io.minisql.plan.UnresolvedNextValue;
import io.minisql.storage.Sequence;
import io.minisql.storage.StoreCatalog;
import io.minisql.storage.StoreStatement;
import io.minisql.storage.Table;
import io.minisql.storage.definition.CheckDefinition;
import io.minisql.storage.definition.ColumnDefinition;
import io.minisql.storage.definition.QualifiedName;
import io.minisql.storage.definition.TableDefinition;
import io.minisql.type.DataType;
import io.minisql.type.TypeKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The defaults and CHECK constraints of one version of a table, compiled from their text. */
public final class TableRules {
  private record Check(String name, String sql, Expression condition) {}

  private final TableDefinition table;
  private final Expression[] defaults;
  private final Check[] checks;
  private final Expression[] fits;

  /** Throws if a default or a CHECK has no meaning. */
  public TableRules(Table table, Analyzer analyzer, StoreStatement statement) {
    this.table = table.definition();
    Assignments assignments = new Assignments(statement.settings().timeZone(), List.of());
    List<ColumnDefinition> columns = this.table.columns();
    defaults = new Expression[columns.size()];
    fits = new Expression[columns.size()];
    for (int position = 0; position < defaults.length; position++) {
      ColumnDefinition column = columns.get(position);
      Sequence identity = table.identity(position);
      Expression value = identity == null ? Literal.nullOf(column.type()) : Formulas.next(identity);
      if (column.defaultSql() != null) {
        Expression written = parse(column.defaultSql(), statement.catalog());
        value = compile(written, LocalRelation.oneRow(), analyzer);
      }
      defaults[position] = assignments.cast(value, column);
      fits[position] =
          assignments.cast(new BoundReference(position, unbounded(column.type())), column);
    }
    LogicalPlan row =
        new Subquery(
            List.of(table.name().schema(), table.name().name()),
            LocalRelation.empty(Attribute.of(table.schema())));
    checks = new Check[this.table.checks().size()];
    for (int index = 0; index < checks.length; index++) {
      CheckDefinition check = this.table.checks().get(index);
      Expression condition = new And(List.of(parse(check.sql(), statement.catalog())));
      checks[index] = new Check(check.name(), check.sql(), compile(condition, row, analyzer));
    }
  }

  /** A column's default or next identity value, in its type. */
  public Expression defaultOf(int column) {
    return defaults[column];
  }

  boolean hasChecks() {
    return checks.length > 0;
  }

  /** Throws if a row makes a CHECK false. It becomes the scope's current row. */
  public void check(RowScope scope, @Nullable Object[] row) {
    scope.row = row;
    for (Check check : checks) {
      if (Boolean.FALSE.equals(check.condition.eval(scope))) {
        throw SqlError.CHECK_VIOLATED.with(table.name(), check.name, check.sql);
      }
    }
  }

  /** Throws if a value that came from another column of its family is too large for its own. */
  void checkSizes(RowScope scope, @Nullable Object[] row) {
    scope.row = row;
    for (Expression cast : fits) {
      Object unused = cast.eval(scope);
    }
  }

  /** A sequence's name means the same whatever the session's current schema is. */
  private Expression parse(String sql, StoreCatalog objects) {
    return SqlParser.parseExpression(sql)
        .transformUp(
            UnresolvedNextValue.class,
            next -> NextValue.resolve(next.sequence(), homeSchema(), objects));
  }

  private String homeSchema() {
    return table.name().isTemporary() ? QualifiedName.DEFAULT_SCHEMA : table.name().schema();
  }

  private static Expression compile(Expression written, LogicalPlan row, Analyzer analyzer) {
    Expression value = analyzer.resolve(written, row);
    if (!Formulas.canInterpret(value) || value.contains(Parameter.class)) {
      throw SqlError.UNSUPPORTED
          .with("A subquery, parameter or shared random value in a DEFAULT or CHECK")
          .at(written.origin());
    }
    return Formulas.bind(value, row.output());
  }

  private static DataType unbounded(DataType type) {
    if (type.isInteger()) {
      return DataType.BIGINT;
    }
    if (type.isDecimal()) {
      return DataType.decimal(DataType.MAX_PRECISION, type.scale());
    }
    return type.is(TypeKind.VARCHAR) && type.precision() > 0 ? DataType.VARCHAR : type;
  }
}
