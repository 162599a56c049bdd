package io.minisql.analyzer;

import io.minisql.error.SqlError;
import io.minisql.expression.Alias;
import io.minisql.expression.And;
import io.minisql.expression.Attribute;
import io.minisql.expression.Coalesce;
import io.minisql.expression.Comparison;
import io.minisql.expression.Expression;
import io.minisql.expression.NamedExpression;
import io.minisql.plan.ColumnLookup;
import io.minisql.plan.Join;
import io.minisql.plan.JoinType;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Project;
import io.minisql.plan.Resolver;
import io.minisql.plan.UsingJoin;
import io.minisql.tree.Rule;
import io.minisql.type.DataType;
import io.minisql.type.Field;
import io.minisql.type.Schema;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * USING and NATURAL become a join on equal keys. Each key shows once, before the other columns;
 * each side's own copy stays within reach of a qualified name.
 */
final class ResolveUsingJoin implements Rule<LogicalPlan> {
  private static final Resolver NAMES = Resolver.CASE_INSENSITIVE;

  private final TypeCoercion coercion;

  ResolveUsingJoin(Environment environment) {
    this.coercion = environment.coercion();
  }

  @Override
  public LogicalPlan apply(LogicalPlan node) {
    if (!(node instanceof UsingJoin using)) {
      return node;
    }
    LogicalPlan left = node.children().get(0);
    LogicalPlan right = node.children().get(1);
    Schema keys = keys(using.columns().isEmpty() ? sharedNames(left, right) : using.columns());
    List<Attribute> leftKeys = left.resolve(keys, NAMES);
    List<Attribute> rightKeys = right.resolve(keys, NAMES);
    List<Expression> equalities = new ArrayList<>();
    for (int i = 0; i < keys.size(); i++) {
      equalities.add(coercion.coerce(Comparison.equal(leftKeys.get(i), rightKeys.get(i))));
    }
    LogicalPlan join = new Join(left, right, using.type(), And.of(equalities)).at(node.origin());
    return using.type().yieldsRightColumns()
        ? mergeKeys(join, using.type(), leftKeys, rightKeys)
        : join;
  }

  private LogicalPlan mergeKeys(
      LogicalPlan join, JoinType type, List<Attribute> leftKeys, List<Attribute> rightKeys) {
    List<NamedExpression> merged = new ArrayList<>();
    for (int i = 0; i < leftKeys.size(); i++) {
      Attribute left = leftKeys.get(i);
      Attribute right = rightKeys.get(i);
      if (type == JoinType.FULL) {
        Expression either =
            new Coalesce(List.of(left.withNullable(true), right.withNullable(true)));
        merged.add(new Alias(coercion.coerce(either), left.name()));
      } else {
        merged.add((type == JoinType.RIGHT ? right : left).withQualifier(List.of()));
      }
    }
    Set<Attribute> keys = new HashSet<>(leftKeys);
    keys.addAll(rightKeys);
    List<Attribute> scope = new ArrayList<>(NamedExpression.toAttributes(merged));
    for (Attribute column : join.output()) {
      scope.add(
          keys.contains(column) && !ColumnLookup.isHidden(column)
              ? ColumnLookup.hide(column)
              : column);
    }
    if (type != JoinType.FULL) {
      return new NameScope(scope, join);
    }
    merged.addAll(join.outputSet());
    return new NameScope(scope, new Project(merged, join));
  }

  private static List<String> sharedNames(LogicalPlan left, LogicalPlan right) {
    return ColumnLookup.inScope(left.output(), List.of(), NAMES).stream()
        .map(Attribute::name)
        .filter(name -> right.resolve(List.of(name), NAMES).isPresent())
        .toList();
  }

  private static Schema keys(List<String> names) {
    Set<String> seen = new HashSet<>();
    List<Field> keys = new ArrayList<>();
    for (String name : names) {
      if (!seen.add(Resolver.fold(name))) {
        throw SqlError.DUPLICATE_COLUMN.with(name);
      }
      keys.add(new Field(name, DataType.NULL));
    }
    return new Schema(keys);
  }
}
