package io.minisql;

import io.minisql.catalog.Catalog;
import io.minisql.plan.Lateral;
import io.minisql.plan.LocalRelation;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Resolver;
import io.minisql.plan.Subquery;
import io.minisql.plan.SubqueryExpression;
import io.minisql.plan.UnresolvedRelation;
import io.minisql.plan.View;
import io.minisql.plan.With;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * A DataFrame's plan. It stays unresolved, so that each action sees the files as they are then and
 * each use in a query gets columns of its own. Its table names, though, keep the meaning that they
 * had when it was made: a frame may replace the very view that it reads.
 */
final class FramePlan {
  private final LogicalPlan parsed;
  private final IdentityHashMap<UnresolvedRelation, Subquery> meanings;

  private FramePlan(LogicalPlan parsed, IdentityHashMap<UnresolvedRelation, Subquery> meanings) {
    this.parsed = parsed;
    this.meanings = meanings;
  }

  static FramePlan of(LogicalPlan parsed, Catalog catalog) {
    IdentityHashMap<UnresolvedRelation, Subquery> meanings = new IdentityHashMap<>();
    LogicalPlan unused =
        mapNames(
            parsed,
            Set.of(),
            relation -> {
              if (catalog.tableExists(relation.name())) {
                meanings.put(relation, (Subquery) catalog.lookupRelation(relation.name()));
              }
              return relation;
            });
    return new FramePlan(parsed, meanings);
  }

  /** A step on top of this plan. */
  FramePlan then(UnaryOperator<LogicalPlan> step, Catalog catalog) {
    return combine(this, (input, unused) -> step.apply(input), catalog);
  }

  FramePlan combine(
      FramePlan other, BiFunction<LogicalPlan, LogicalPlan, LogicalPlan> step, Catalog catalog) {
    // The step's own subqueries may name more tables. Over stand-ins, only those are looked up.
    IdentityHashMap<UnresolvedRelation, Subquery> all =
        of(step.apply(LocalRelation.oneRow(), LocalRelation.oneRow()), catalog).meanings;
    all.putAll(meanings);
    all.putAll(other.meanings);
    return new FramePlan(step.apply(parsed, other.parsed), all);
  }

  /** The plan as it was written, except where a name has come to mean something else. */
  LogicalPlan current(Catalog catalog) {
    if (meanings.entrySet().stream()
        .allMatch(entry -> holds(entry.getKey(), entry.getValue(), catalog))) {
      return parsed;
    }
    return mapNames(
        parsed,
        Set.of(),
        relation -> {
          Subquery meaning = meanings.get(relation);
          return meaning == null || holds(relation, meaning, catalog)
              ? relation
              : inlined(meaning, catalog);
        });
  }

  private static boolean holds(UnresolvedRelation name, Subquery meaning, Catalog catalog) {
    return meaning.child() == catalog.findView(name.name());
  }

  /** The plan with its names looked up, to stand in the catalog. */
  LogicalPlan bound(Catalog catalog) {
    return mapNames(
        parsed,
        Set.of(),
        relation -> {
          Subquery meaning = meanings.get(relation);
          return meaning == null ? relation : inlined(meaning, catalog);
        });
  }

  /** Inside a view of the same name, the view itself would be taken for a cycle. */
  private static LogicalPlan inlined(Subquery meaning, Catalog catalog) {
    View view = (View) meaning.child();
    boolean sameScope = view.temporary() && view.homeSchema().equals(catalog.currentSchema());
    return sameScope ? meaning.withChild(view.query()) : meaning;
  }

  /** Rewrites the names of the catalog's tables, and not those that a WITH clause defines. */
  private static LogicalPlan mapNames(
      LogicalPlan plan, Set<String> hidden, Function<UnresolvedRelation, LogicalPlan> rewrite) {
    if (plan instanceof UnresolvedRelation relation) {
      boolean local =
          relation.name().schema() == null
              && hidden.contains(Resolver.fold(relation.name().name()));
      return local ? plan : rewrite.apply(relation);
    }
    if (plan instanceof Lateral lateral) {
      return new Lateral(mapNames(lateral.relation(), hidden, rewrite)).at(plan.origin());
    }
    if (plan instanceof With with) {
      Set<String> inScope = new HashSet<>(hidden);
      List<Subquery> definitions = new ArrayList<>();
      for (Subquery definition : with.definitions()) {
        String name = Resolver.fold(definition.name().get(0));
        if (with.recursive()) {
          inScope.add(name);
        }
        definitions.add((Subquery) mapNames(definition, inScope, rewrite));
        inScope.add(name);
      }
      return new With(definitions, with.recursive(), mapNames(with.body(), inScope, rewrite))
          .at(with.origin());
    }
    return plan.mapChildren(child -> mapNames(child, hidden, rewrite))
        .mapExpressions(
            expression ->
                expression.transformUp(
                    SubqueryExpression.class,
                    query -> query.withPlan(mapNames(query.plan(), hidden, rewrite))));
  }
}
