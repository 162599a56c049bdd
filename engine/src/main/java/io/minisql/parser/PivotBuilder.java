package io.minisql.parser;

import io.minisql.error.SqlError;
import io.minisql.expression.Expression;
import io.minisql.expression.UnresolvedAlias;
import io.minisql.expression.UnresolvedAttribute;
import io.minisql.parser.grammar.SqlGrammar.LabelledContext;
import io.minisql.parser.grammar.SqlGrammar.PivotContext;
import io.minisql.parser.grammar.SqlGrammar.QueryContext;
import io.minisql.parser.grammar.SqlGrammar.UnpivotContext;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Pivot;
import io.minisql.plan.Unpivot;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Builds PIVOT and UNPIVOT. */
final class PivotBuilder {
  private final Source source;
  private final ExpressionBuilder expressions;
  private final Function<QueryContext, LogicalPlan> queries;

  PivotBuilder(
      Source source, ExpressionBuilder expressions, Function<QueryContext, LogicalPlan> queries) {
    this.source = source;
    this.expressions = expressions;
    this.queries = queries;
  }

  LogicalPlan pivot(PivotContext tree, LogicalPlan input) {
    List<Expression> aggregates = new ArrayList<>();
    for (LabelledContext aggregate : tree.aggregates) {
      String label =
          Objects.requireNonNullElse(label(aggregate), Labels.of(aggregate.expression()));
      aggregates.add(
          new UnresolvedAlias(expressions.build(aggregate.expression()), label)
              .at(source.origin(aggregate)));
    }
    List<Expression> keys = RowValues.members(expressions.build(tree.value()));
    List<Pivot.Choice> choices =
        tree.choices.stream()
            .map(choice -> new Pivot.Choice(members(choice, keys.size()), label(choice)))
            .toList();
    LogicalPlan query = tree.query() == null ? null : queries.apply(tree.query());
    List<Expression> groups = tree.GROUP() == null ? null : expressions.buildAll(tree.expression());
    return new Pivot(new Pivot.Clauses(aggregates, keys, choices, query, groups), input)
        .at(source.origin(tree));
  }

  LogicalPlan unpivot(UnpivotContext tree, LogicalPlan input) {
    List<String> valueNames =
        tree.nameList() == null
            ? List.of(source.name(tree.valueName))
            : source.names(tree.nameList().identifier());
    List<Unpivot.Choice> choices = new ArrayList<>();
    for (LabelledContext choice : tree.labelled()) {
      List<Expression> columns = members(choice, valueNames.size());
      String label = label(choice);
      if (label == null) {
        label =
            columns.stream().allMatch(UnresolvedAttribute.class::isInstance)
                ? columns.stream()
                    .map(column -> ((UnresolvedAttribute) column).name())
                    .collect(Collectors.joining("_"))
                : Labels.of(choice);
      }
      choices.add(new Unpivot.Choice(columns, label));
    }
    return new Unpivot(
            new Unpivot.Clauses(
                valueNames, source.name(tree.labelName), choices, tree.INCLUDE() != null),
            input)
        .at(source.origin(tree));
  }

  private List<Expression> members(LabelledContext tree, int needed) {
    List<Expression> members = RowValues.members(expressions.build(tree.expression()));
    if (members.size() != needed) {
      throw SqlError.COLUMN_COUNT.with("The row", members.size(), needed).at(source.origin(tree));
    }
    return members;
  }

  private @Nullable String label(LabelledContext tree) {
    if (tree.STRING() != null) {
      return Source.unquote(tree.STRING().getSymbol());
    }
    return tree.alias() == null ? null : source.name(tree.alias());
  }
}
