package io.minisql.analyzer;

import io.minisql.expression.Attribute;
import io.minisql.plan.Distinct;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.RecursiveUnion;
import io.minisql.plan.Resolver;
import io.minisql.plan.SetOperation;
import io.minisql.plan.Subquery;
import io.minisql.plan.Union;
import io.minisql.plan.UnresolvedColumnAliases;
import io.minisql.plan.With;
import io.minisql.plan.WorkingTable;
import io.minisql.type.DataType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Resolves one query of WITH RECURSIVE, which need not in fact read itself. */
final class Recursion {
  private final Environment environment;
  private final Subquery definition;
  private final String name;
  private final List<String> columnNames = new ArrayList<>();
  private final List<LogicalPlan> branches = new ArrayList<>();
  private boolean distinct;

  Recursion(Environment environment, Subquery definition) {
    this.environment = environment;
    this.definition = definition;
    // The depth tells it from a namesake inside it.
    this.name = definition.name().get(0) + "@" + environment.withClauses().size();
    split(definition.child(), UnaryOperator.identity());
  }

  private void split(LogicalPlan query, UnaryOperator<LogicalPlan> scope) {
    if (query instanceof UnresolvedColumnAliases aliases) {
      columnNames.addAll(aliases.names());
      split(query.children().get(0), scope);
    } else if (query instanceof With with) {
      split(with.body(), body -> scope.apply(new With(with.definitions(), with.recursive(), body)));
    } else if (query instanceof Distinct) {
      distinct = true;
      split(query.children().get(0), scope);
    } else if (query instanceof SetOperation union && union.kind() == SetOperation.Kind.UNION_ALL) {
      union.children().forEach(branch -> branches.add(scope.apply(branch)));
    }
  }

  LogicalPlan resolve() {
    if (branches.isEmpty()) {
      return resolve(definition, new NamedQuery(null));
    }
    LogicalPlan written = branches.get(0);
    LogicalPlan first =
        resolve(
            columnNames.isEmpty()
                ? written
                : new UnresolvedColumnAliases(columnNames, written).at(definition.origin()),
            new NamedQuery(null));
    List<Attribute> columns = roomy(first.output());
    // A step can widen a column, and so another in its next round, as when NULL is the first value.
    for (int round = 0; ; round++) {
      List<LogicalPlan> anchors = new ArrayList<>(List.of(first));
      List<LogicalPlan> steps = new ArrayList<>();
      for (LogicalPlan branch : branches.subList(1, branches.size())) {
        NamedQuery self =
            new NamedQuery(
                new Subquery(
                    definition.name(),
                    new WorkingTable(name, roomy(columns), first.stats().rowCount())));
        LogicalPlan resolved = resolve(branch, self);
        (self.used() ? steps : anchors).add(resolved);
      }
      ResolveSetOperations operations = new ResolveSetOperations(environment);
      List<Attribute> common =
          operations.commonColumns(Stream.concat(anchors.stream(), steps.stream()).toList());
      if (steps.isEmpty()) {
        LogicalPlan all = union(common, anchors);
        return new Subquery(definition.name(), distinct ? ResolveDistinct.distinct(all) : all);
      }
      List<Attribute> wider = widened(columns, roomy(common), round == 0);
      if (wider.equals(columns) || round > columns.size()) {
        return new Subquery(
            definition.name(),
            new RecursiveUnion(
                    name, columns, distinct, union(columns, anchors), union(columns, steps))
                .at(definition.origin()));
      }
      columns = wider;
    }
  }

  /** A DECIMAL could gain places with each round, and so keeps those of the first step. */
  private static List<Attribute> widened(
      List<Attribute> columns, List<Attribute> common, boolean firstRound) {
    List<Attribute> wider = new ArrayList<>();
    for (int i = 0; i < columns.size(); i++) {
      DataType type = columns.get(i).dataType();
      boolean settled =
          type.equals(common.get(i).dataType())
              || (!firstRound && type.isDecimal() && common.get(i).dataType().isDecimal());
      wider.add(settled ? columns.get(i) : common.get(i));
    }
    return wider;
  }

  private static List<Attribute> roomy(List<Attribute> columns) {
    return columns.stream()
        .map(
            column ->
                Attribute.of(column.name(), TypeCoercion.withRoomToGrow(column.dataType()), true))
        .toList();
  }

  private LogicalPlan union(List<Attribute> columns, List<LogicalPlan> inputs) {
    ResolveSetOperations operations = new ResolveSetOperations(environment);
    List<LogicalPlan> cast = inputs.stream().map(input -> operations.cast(input, columns)).toList();
    return cast.size() == 1
        ? cast.get(0)
        : new Union(columns.stream().map(Attribute::withNewId).toList(), cast);
  }

  private LogicalPlan resolve(LogicalPlan query, NamedQuery self) {
    return environment.with(Map.of(Resolver.fold(definition.name().get(0)), self)).resolve(query);
  }
}
