package io.minisql.parser;

import io.minisql.parser.grammar.SqlGrammar.SetOperandContext;
import io.minisql.plan.Distinct;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.SetOperation;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Groups a flat list of set operations. INTERSECT binds tightest, and a run of one kind is one
 * node.
 */
final class SetOperationChain {
  /** Queries joined by INTERSECT, and the UNION or EXCEPT before them. */
  private record Term(@Nullable SetOperandContext operator, List<LogicalPlan> intersected) {}

  private final Source source;
  private final List<Term> terms = new ArrayList<>();
  private int joins;

  SetOperationChain(Source source, LogicalPlan first) {
    this.source = source;
    terms.add(new Term(null, new ArrayList<>(List.of(first))));
  }

  void add(SetOperandContext operator, LogicalPlan query) {
    if (operator.UNION() == null) {
      source.checkJoins(++joins, operator);
    }
    if (operator.INTERSECT() == null) {
      terms.add(new Term(operator, new ArrayList<>()));
    }
    List<LogicalPlan> intersected = terms.get(terms.size() - 1).intersected();
    if (operator.INTERSECT() != null && operator.ALL() != null) {
      LogicalPlan left = combine(SetOperation.Kind.INTERSECT, intersected);
      intersected.clear();
      intersected.add(combine(SetOperation.Kind.INTERSECT_ALL, List.of(left, query)));
    } else {
      intersected.add(query);
    }
  }

  LogicalPlan build() {
    List<LogicalPlan> united = new ArrayList<>();
    // A UNION drops the repeats of everything before it, whichever way that was united.
    int distinctCount = 0;
    for (Term term : terms) {
      LogicalPlan query = combine(SetOperation.Kind.INTERSECT, term.intersected());
      SetOperandContext operator = term.operator();
      if (operator != null && operator.EXCEPT() != null) {
        query =
            combine(
                operator.ALL() == null ? SetOperation.Kind.EXCEPT : SetOperation.Kind.EXCEPT_ALL,
                List.of(unite(united, distinctCount), query));
        united.clear();
        distinctCount = 0;
      } else if (operator != null && operator.ALL() == null) {
        distinctCount = united.size() + 1;
      }
      united.add(query);
    }
    return unite(united, distinctCount);
  }

  private static LogicalPlan unite(List<LogicalPlan> queries, int distinctCount) {
    List<LogicalPlan> parts = new ArrayList<>(queries.subList(distinctCount, queries.size()));
    if (distinctCount > 0) {
      LogicalPlan all = combine(SetOperation.Kind.UNION_ALL, queries.subList(0, distinctCount));
      parts.add(0, new Distinct(all).at(all.origin()));
    }
    return combine(SetOperation.Kind.UNION_ALL, parts);
  }

  private static LogicalPlan combine(SetOperation.Kind kind, List<LogicalPlan> queries) {
    return queries.size() == 1
        ? queries.get(0)
        : new SetOperation(kind, queries).at(queries.get(1).origin());
  }
}
