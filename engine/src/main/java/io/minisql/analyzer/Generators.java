package io.minisql.analyzer;

import io.minisql.error.SqlError;
import io.minisql.expression.Alias;
import io.minisql.expression.Attribute;
import io.minisql.expression.Expression;
import io.minisql.expression.GetField;
import io.minisql.expression.Literal;
import io.minisql.expression.NamedExpression;
import io.minisql.expression.UnresolvedAliases;
import io.minisql.expression.UnresolvedFunction;
import io.minisql.plan.Columns;
import io.minisql.plan.Generate;
import io.minisql.plan.LocalRelation;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Project;
import io.minisql.type.DataType;
import io.minisql.type.Field;
import io.minisql.type.Flavor;
import io.minisql.type.TypeKind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Resolves {@code unnest} and {@code explode}, and takes them out into {@link Generate} nodes. */
final class Generators {
  static final String UNNEST = "unnest";

  /** The columns of one node: an element for each array, and the position if it is read. */
  private static final class Step {
    final Map<Expression, Attribute> elements = new LinkedHashMap<>();
    @Nullable Attribute position;
  }

  private final Map<GeneratedValue.Group, Step> steps =
      new TreeMap<>(
          Comparator.comparingInt(GeneratedValue.Group::depth)
              .thenComparingLong(GeneratedValue.Group::id));

  static boolean isGenerator(String function) {
    return function.equalsIgnoreCase(UNNEST) || UnresolvedAliases.namesItsColumns(function);
  }

  /** A generator's columns under their own names, from its resolved arguments. */
  static List<Alias> columns(
      String function, List<Expression> inputs, boolean ordinality, Analysis analysis) {
    String name = function.toLowerCase(Locale.ROOT);
    boolean unnest = name.equals(UNNEST);
    if (inputs.isEmpty() || (!unnest && inputs.size() > 1)) {
      throw SqlError.TYPE_MISMATCH.with(function + " takes 1 argument, not " + inputs.size());
    }
    int depth =
        inputs.stream()
            .flatMap(input -> input.collect(GeneratedValue.class).stream())
            .mapToInt(inner -> inner.group().depth() + 1)
            .max()
            .orElse(0);
    // All the calls of unnest in a select list go side by side, but each explode multiplies the
    // rows.
    GeneratedValue.Group group =
        new GeneratedValue.Group(
            depth, unnest ? -1 : NamedExpression.newId(), name.endsWith("_outer"));
    FunctionResolver functions = new FunctionResolver(analysis);
    List<Alias> columns = new ArrayList<>();
    for (Expression input : inputs) {
      if (input.dataType().is(Flavor.MAP) && name.contains("explode")) {
        for (String part : List.of("key", "value")) {
          Expression array =
              functions.resolve(UnresolvedFunction.of("map_" + part + "s", Columns.renew(input)));
          columns.add(new Alias(new GeneratedValue(array, group, false), part));
        }
      } else {
        Expression element =
            new GeneratedValue(array(function, input, analysis), group, false).at(input.origin());
        columns.add(new Alias(element, unnest ? "C" + (columns.size() + 1) : "col"));
      }
    }
    Expression position = new GeneratedValue(columns.get(0).unaliased().child(0), group, true);
    if (name.startsWith("inline")) {
      columns = fields(columns.get(0).unaliased());
    } else if (name.startsWith("pos")) {
      columns.add(
          0,
          new Alias(functions.resolve(UnresolvedFunction.of("-", position, Literal.of(1))), "pos"));
    }
    if (ordinality) {
      columns.add(new Alias(position, "NORD"));
    }
    return columns;
  }

  private static Expression array(String function, Expression input, Analysis analysis) {
    if (input.dataType().is(TypeKind.NULL)) {
      return analysis.coercion().cast(input, DataType.array(DataType.NULL));
    }
    if (!input.dataType().is(TypeKind.ARRAY)) {
      throw SqlError.TYPE_MISMATCH
          .with(function + " takes an ARRAY, not " + input.dataType())
          .at(input.origin());
    }
    return input;
  }

  private static List<Alias> fields(Expression struct) {
    if (!struct.dataType().is(TypeKind.STRUCT)) {
      throw SqlError.TYPE_MISMATCH.with(
          "inline takes an ARRAY of STRUCT, not of " + struct.dataType());
    }
    List<Alias> columns = new ArrayList<>();
    for (Field field : struct.dataType().fields()) {
      columns.add(new Alias(new GetField(struct, columns.size()), field.name()));
    }
    return columns;
  }

  /** The same value, read from the columns that {@link #addTo} adds. */
  Expression rewrite(Expression expression) {
    return expression.transformUp(GeneratedValue.class, this::column);
  }

  private Attribute column(GeneratedValue value) {
    Step step = steps.computeIfAbsent(value.group(), group -> new Step());
    Attribute element =
        step.elements.computeIfAbsent(
            value.child(0), array -> Attribute.of("element", array.dataType().element(), true));
    if (!value.isPosition()) {
      return element;
    }
    if (step.position == null) {
      step.position = Attribute.of("position", DataType.INTEGER, true);
    }
    return step.position;
  }

  LogicalPlan addTo(LogicalPlan input) {
    LogicalPlan plan = input;
    for (Map.Entry<GeneratedValue.Group, Step> entry : steps.entrySet()) {
      Step step = entry.getValue();
      List<Attribute> columns = new ArrayList<>(step.elements.values());
      if (step.position != null) {
        columns.add(step.position);
      }
      plan =
          new Generate(List.copyOf(step.elements.keySet()), columns, entry.getKey().outer(), plan);
    }
    return plan;
  }

  /** The rows of a generator that stands in FROM. */
  static LogicalPlan table(List<Alias> columns) {
    Generators generators = new Generators();
    List<NamedExpression> items =
        columns.stream().map(column -> (NamedExpression) generators.rewrite(column)).toList();
    return new Project(items, generators.addTo(LocalRelation.oneRow()));
  }
}
