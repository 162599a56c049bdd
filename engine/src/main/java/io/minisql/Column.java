package io.minisql;

import io.minisql.error.SqlError;
import io.minisql.expression.And;
import io.minisql.expression.Comparison;
import io.minisql.expression.Expression;
import io.minisql.expression.In;
import io.minisql.expression.IsNull;
import io.minisql.expression.Literal;
import io.minisql.expression.NamedExpression;
import io.minisql.expression.Not;
import io.minisql.expression.Or;
import io.minisql.expression.SortOrder;
import io.minisql.expression.Star;
import io.minisql.expression.UnresolvedAlias;
import io.minisql.expression.UnresolvedAttribute;
import io.minisql.expression.UnresolvedCast;
import io.minisql.expression.UnresolvedFunction;
import io.minisql.parser.SqlParser;
import io.minisql.source.application.JavaWriter;
import io.minisql.type.DataType;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * An expression for a {@link DataFrame}. It is immutable, and means what the same SQL would.
 *
 * <p>Wherever an operand is an {@code Object}, it may be a {@code Column} or a Java value. A {@code
 * String} there is a value, never a column's name or SQL.
 */
public final class Column {
  private final Expression expression;
  private final String label;

  private Column(Expression expression, String label) {
    this.expression = expression;
    this.label = label;
  }

  /** A column by its name, {@code [scope.]name[.field...]}. Backticks protect dots. */
  public static Column col(String name) {
    return name.equals("*") ? expr(name) : new Column(UnresolvedAttribute.quoted(name), name);
  }

  /** An item of a select list, in SQL: {@code "price * 2 AS doubled"}. */
  public static Column expr(String sql) {
    NamedExpression item = SqlParser.parseSelectItem(sql);
    return new Column(item, item.name());
  }

  /** A constant, of any class that a record's component may have but a list or a record. */
  public static Column lit(@Nullable Object value) {
    if (value instanceof Column column) {
      return column;
    }
    Literal literal = literal(value);
    return new Column(literal, literal.toString());
  }

  /** A call of any scalar or aggregate function, built in or added. */
  public static Column call(String function, @Nullable Object... arguments) {
    List<Column> columns = Arrays.stream(arguments).map(Column::lit).toList();
    return new Column(
        new UnresolvedFunction(function, values(columns)),
        function + "(" + Expression.join(columns) + ")");
  }

  /** {@code count(*)}. */
  public static Column count() {
    return new Column(UnresolvedFunction.of("count"), "count(*)");
  }

  /** The number of rows in which the column is not NULL. */
  public static Column count(Column column) {
    return call("count", column);
  }

  /** The number of different values other than NULL. */
  public static Column countDistinct(Column column) {
    return new Column(
        new UnresolvedFunction("count", List.of(column.value()), true, Literal.TRUE),
        "count(DISTINCT " + column + ")");
  }

  /** The aggregate {@code sum}. */
  public static Column sum(Column column) {
    return call("sum", column);
  }

  /** The aggregate {@code avg}. */
  public static Column avg(Column column) {
    return call("avg", column);
  }

  /** The aggregate {@code min}. */
  public static Column min(Column column) {
    return call("min", column);
  }

  /** The aggregate {@code max}. */
  public static Column max(Column column) {
    return call("max", column);
  }

  /** SQL's {@code =}. */
  public Column eq(@Nullable Object other) {
    return compare(Comparison.Operator.EQUAL, "=", other);
  }

  /** SQL's {@code <>}. */
  public Column ne(@Nullable Object other) {
    return compare(Comparison.Operator.NOT_EQUAL, "<>", other);
  }

  /** SQL's {@code <}. */
  public Column lt(Object other) {
    return compare(Comparison.Operator.LESS, "<", other);
  }

  /** SQL's {@code <=}. */
  public Column le(Object other) {
    return compare(Comparison.Operator.LESS_OR_EQUAL, "<=", other);
  }

  /** SQL's {@code >}. */
  public Column gt(Object other) {
    return compare(Comparison.Operator.GREATER, ">", other);
  }

  /** SQL's {@code >=}. */
  public Column ge(Object other) {
    return compare(Comparison.Operator.GREATER_OR_EQUAL, ">=", other);
  }

  /** SQL's {@code +}. */
  public Column plus(Object other) {
    return operator("+", other);
  }

  /** SQL's {@code -}. */
  public Column minus(Object other) {
    return operator("-", other);
  }

  /** SQL's {@code *}. */
  public Column times(Object other) {
    return operator("*", other);
  }

  /** SQL's {@code /}, which gives an integer for two integers. */
  public Column dividedBy(Object other) {
    return operator("/", other);
  }

  /** SQL's {@code LIKE}. */
  public Column like(Object pattern) {
    return operator("like", pattern);
  }

  /** SQL's {@code AND}. */
  public Column and(Column other) {
    return infix("AND", other, And::of);
  }

  /** SQL's {@code OR}. */
  public Column or(Column other) {
    return infix("OR", other, Or::of);
  }

  /** SQL's {@code NOT}. */
  public Column not() {
    return new Column(new Not(value()), "NOT " + this);
  }

  /** SQL's {@code IS NULL}. */
  public Column isNull() {
    return new Column(new IsNull(value(), false), this + " IS NULL");
  }

  /** SQL's {@code IS NOT NULL}. */
  public Column isNotNull() {
    return new Column(new IsNull(value(), true), this + " IS NOT NULL");
  }

  /** SQL's {@code IN}; false if there is no candidate. */
  public Column in(@Nullable Object... candidates) {
    List<Column> columns = Arrays.stream(candidates).map(Column::lit).toList();
    Expression test = columns.isEmpty() ? Literal.FALSE : new In(value(), values(columns));
    return new Column(test, this + " IN (" + Expression.join(columns) + ")");
  }

  /** A cast to a type as SQL spells it, such as {@code "DECIMAL(10,2)"}. */
  public Column cast(String type) {
    return new Column(
        new UnresolvedCast(value(), SqlParser.parseDataType(type), false),
        "CAST(" + this + " AS " + type + ")");
  }

  /** The same values under this name. */
  public Column as(String name) {
    return new Column(new UnresolvedAlias(value(), name), name);
  }

  /** For {@link DataFrame#orderBy}: rising, with NULLs first. */
  public Column asc() {
    return new Column(new SortOrder(value(), true), this + " ASC");
  }

  /** For {@link DataFrame#orderBy}: falling, with NULLs last. */
  public Column desc() {
    return new Column(new SortOrder(value(), false), this + " DESC");
  }

  /** The name that a result gives it. */
  @Override
  public String toString() {
    return label;
  }

  static Literal literal(@Nullable Object value) {
    if (value == null) {
      return Literal.nullOf(DataType.NULL);
    }
    JavaWriter writer = JavaWriter.forValue(value);
    return new Literal(writer.write(value), writer.type());
  }

  /** What it computes, without its name. */
  Expression value() {
    if (expression instanceof SortOrder) {
      throw SqlError.INVALID_QUERY.with("Only orderBy takes " + label);
    }
    return expression instanceof NamedExpression named ? named.unaliased() : expression;
  }

  NamedExpression named() {
    boolean hasName =
        expression instanceof UnresolvedAlias
            || expression instanceof UnresolvedAttribute
            || expression instanceof Star;
    return hasName ? (NamedExpression) expression : new UnresolvedAlias(value(), label);
  }

  SortOrder order() {
    return expression instanceof SortOrder order ? order : new SortOrder(value(), true);
  }

  static List<Expression> values(List<Column> columns) {
    return columns.stream().map(Column::value).toList();
  }

  private Column compare(Comparison.Operator operator, String symbol, @Nullable Object other) {
    return infix(symbol, lit(other), (left, right) -> new Comparison(operator, left, right));
  }

  private Column operator(String name, Object other) {
    return infix(name, lit(other), (left, right) -> UnresolvedFunction.of(name, left, right));
  }

  private Column infix(
      String symbol, Column other, BiFunction<Expression, Expression, Expression> combine) {
    return new Column(
        combine.apply(value(), other.value()), "(" + this + " " + symbol + " " + other + ")");
  }
}
