package io.minisql.cache;

import io.minisql.expression.Alias;
import io.minisql.expression.Attribute;
import io.minisql.expression.Expression;
import io.minisql.expression.NamedExpression;
import io.minisql.plan.Expand;
import io.minisql.plan.Generate;
import io.minisql.plan.Join;
import io.minisql.plan.LocalRelation;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.OuterReference;
import io.minisql.plan.RecursiveUnion;
import io.minisql.plan.SourceRelation;
import io.minisql.plan.SubqueryExpression;
import io.minisql.plan.Union;
import io.minisql.plan.WorkingTable;
import io.minisql.type.DataType;
import java.util.List;
import java.util.stream.Stream;

/**
 * A plan without its aliases and column ids: two plans with equal forms compute the same columns in
 * the same order. A form is only ever compared, never run.
 */
public final class CanonicalForm {
  /** The columns of the queries around a subquery, innermost first. */
  private final List<Attribute> outer;

  private CanonicalForm(List<Attribute> outer) {
    this.outer = outer;
  }

  public static LogicalPlan of(LogicalPlan plan) {
    return new CanonicalForm(List.of()).form(plan);
  }

  private LogicalPlan form(LogicalPlan wrapped) {
    LogicalPlan plan = Plans.unwrap(wrapped);
    if (plan instanceof SourceRelation relation) {
      return new Form(List.of(relation.source(), relation.schema()), List.of());
    }
    if (plan instanceof LocalRelation local) {
      List<DataType> types = local.output().stream().map(Attribute::dataType).toList();
      return new Form(List.of(types, local.rows()), List.of());
    }
    List<LogicalPlan> children =
        plan instanceof Join join
            ? formsOfSides(join)
            : plan.children().stream().map(this::form).toList();
    List<Attribute> input =
        plan.children().stream().flatMap(child -> child.output().stream()).toList();
    LogicalPlan node = plan.mapExpressions(expression -> form(expression, input));
    // These make columns of their own, whose ids must not count.
    if (node instanceof Union) {
      return new Form(List.of(Union.class), children);
    }
    if (node instanceof Join join) {
      return new Form(List.of(join.type(), join.condition()), children);
    }
    if (node instanceof Expand expand) {
      return new Form(List.of(Expand.class, expand.rows()), children);
    }
    if (node instanceof Generate generate) {
      return new Form(
          List.of(generate.outer(), generate.expressions(), generate.generated().size()), children);
    }
    if (node instanceof RecursiveUnion union) {
      return new Form(List.of(union.name(), union.distinct()), children);
    }
    if (node instanceof WorkingTable table) {
      return new Form(List.of(table.name(), table.schema()), children);
    }
    return node.withChildren(children);
  }

  /** The right side may be lateral. */
  private List<LogicalPlan> formsOfSides(Join join) {
    List<Attribute> around = Stream.concat(join.left().output().stream(), outer.stream()).toList();
    return List.of(form(join.left()), new CanonicalForm(around).form(join.right()));
  }

  private Expression form(Expression expression, List<Attribute> input) {
    Expression value = expression instanceof NamedExpression named ? named.unaliased() : expression;
    Expression positional = value.transformUp(Expression.class, part -> formOfPart(part, input));
    return expression instanceof NamedExpression ? new Alias(positional, "", -1) : positional;
  }

  private Expression formOfPart(Expression part, List<Attribute> input) {
    if (part instanceof Attribute column) {
      return atPosition(column, input);
    }
    if (part instanceof OuterReference reference) {
      return new OuterReference(atPosition(reference.column(), outer));
    }
    if (part instanceof SubqueryExpression subquery) {
      List<Attribute> around = Stream.concat(input.stream(), outer.stream()).toList();
      return subquery.withPlan(new CanonicalForm(around).form(subquery.plan()));
    }
    return part;
  }

  /** A column from outside the plan keeps its id, so a correlated plan equals no cached one. */
  private static Attribute atPosition(Attribute column, List<Attribute> among) {
    int position = among.indexOf(column);
    return position < 0
        ? column
        : new Attribute(-1L - position, "", column.dataType(), true, List.of());
  }

  /** Stands for a node by the values that tell it from others. */
  private static final class Form extends LogicalPlan {
    private final List<?> values;

    Form(List<?> values, List<LogicalPlan> children) {
      super(children);
      this.values = values;
    }

    @Override
    protected List<?> arguments() {
      return values;
    }

    @Override
    protected List<Attribute> computeOutput() {
      return List.of();
    }

    @Override
    protected LogicalPlan copy(List<LogicalPlan> newChildren) {
      return new Form(values, newChildren);
    }
  }
}
