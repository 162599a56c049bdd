package io.minisql.parser;

import io.minisql.error.SqlError;
import io.minisql.expression.Expression;
import io.minisql.expression.Literal;
import io.minisql.parser.grammar.SqlGrammar;
import io.minisql.parser.grammar.SqlGrammar.AliasedRelationContext;
import io.minisql.parser.grammar.SqlGrammar.DerivedRelationContext;
import io.minisql.parser.grammar.SqlGrammar.JoinContext;
import io.minisql.parser.grammar.SqlGrammar.JoinTypeContext;
import io.minisql.parser.grammar.SqlGrammar.LateralViewContext;
import io.minisql.parser.grammar.SqlGrammar.NameListContext;
import io.minisql.parser.grammar.SqlGrammar.NamedRelationContext;
import io.minisql.parser.grammar.SqlGrammar.NestedRelationContext;
import io.minisql.parser.grammar.SqlGrammar.OptionContext;
import io.minisql.parser.grammar.SqlGrammar.QualifiedNameContext;
import io.minisql.parser.grammar.SqlGrammar.QueryContext;
import io.minisql.parser.grammar.SqlGrammar.RelationContext;
import io.minisql.parser.grammar.SqlGrammar.RelationPrimaryContext;
import io.minisql.parser.grammar.SqlGrammar.ReshapingContext;
import io.minisql.parser.grammar.SqlGrammar.TableArgumentContext;
import io.minisql.parser.grammar.SqlGrammar.UsingFormatContext;
import io.minisql.parser.grammar.SqlGrammar.ValuesRelationContext;
import io.minisql.plan.Join;
import io.minisql.plan.JoinType;
import io.minisql.plan.LocalRelation;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Subquery;
import io.minisql.plan.UnresolvedColumnAliases;
import io.minisql.plan.UnresolvedFileTable;
import io.minisql.plan.UnresolvedGenerate;
import io.minisql.plan.UnresolvedInlineTable;
import io.minisql.plan.UnresolvedRelation;
import io.minisql.plan.UsingJoin;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.ParseTree;
import org.jspecify.annotations.Nullable;

/** Builds what stands in a FROM clause: tables, files, VALUES, derived tables and joins. */
final class RelationBuilder {
  private static final String READ_PREFIX = "read_";

  private final Source source;
  private final ExpressionBuilder expressions;
  private final Function<QueryContext, LogicalPlan> queries;

  RelationBuilder(
      Source source, ExpressionBuilder expressions, Function<QueryContext, LogicalPlan> queries) {
    this.source = source;
    this.expressions = expressions;
    this.queries = queries;
  }

  LogicalPlan from(List<RelationContext> relations) {
    LogicalPlan plan = null;
    int joins = -1;
    for (RelationContext relation : relations) {
      joins += relation.getChildCount();
      source.checkJoins(joins, relation);
      plan = relation(plan, relation);
    }
    return plan == null ? LocalRelation.oneRow() : plan;
  }

  /**
   * The relation, crossed with those before its comma. A LATERAL VIEW sees those too; a join does
   * not.
   */
  private LogicalPlan relation(@Nullable LogicalPlan before, RelationContext tree) {
    LogicalPlan uncrossed = before;
    LogicalPlan plan = aliased(tree.aliasedRelation());
    for (ParseTree step : tree.children.subList(1, tree.getChildCount())) {
      if (step instanceof JoinContext join) {
        plan = join(plan, join);
      } else {
        plan = lateralView(cross(uncrossed, plan, tree), (LateralViewContext) step);
        uncrossed = null;
      }
    }
    return cross(uncrossed, plan, tree);
  }

  private LogicalPlan cross(@Nullable LogicalPlan left, LogicalPlan right, RelationContext tree) {
    return left == null
        ? right
        : new Join(left, right, JoinType.INNER, Literal.TRUE).at(source.origin(tree));
  }

  private LogicalPlan join(LogicalPlan left, JoinContext tree) {
    LogicalPlan right = aliased(tree.aliasedRelation());
    JoinType type = joinType(tree.joinType());
    if (tree.NATURAL() != null || tree.USING() != null) {
      List<String> columns =
          tree.USING() == null ? List.of() : source.names(tree.nameList().identifier());
      return new UsingJoin(left, right, type, columns).at(source.origin(tree));
    }
    Expression condition = tree.ON() == null ? Literal.TRUE : expressions.build(tree.expression());
    return new Join(left, right, type, condition).at(source.origin(tree));
  }

  private static JoinType joinType(@Nullable JoinTypeContext tree) {
    if (tree == null || tree.INNER() != null) {
      return JoinType.INNER;
    }
    if (tree.SEMI() != null || tree.ANTI() != null) {
      return tree.SEMI() != null ? JoinType.LEFT_SEMI : JoinType.LEFT_ANTI;
    }
    return tree.LEFT() != null
        ? JoinType.LEFT
        : tree.RIGHT() != null ? JoinType.RIGHT : JoinType.FULL;
  }

  private LogicalPlan lateralView(LogicalPlan input, LateralViewContext tree) {
    String generator = source.name(tree.identifier());
    boolean alwaysOuter = generator.equalsIgnoreCase("explode_outer");
    if (!alwaysOuter && !generator.equalsIgnoreCase("explode")) {
      throw source.unsupported("LATERAL VIEW " + generator, tree.identifier()).hint("Use explode.");
    }
    return new UnresolvedGenerate(
            expressions.build(tree.expression()),
            tree.table == null ? List.of() : List.of(source.name(tree.table)),
            tree.column == null ? "col" : source.name(tree.column),
            alwaysOuter || tree.OUTER() != null,
            input)
        .at(source.origin(tree));
  }

  private LogicalPlan aliased(AliasedRelationContext tree) {
    LogicalPlan plan = named(tree);
    source.checkChain(tree.reshaping().size(), "pivots", tree);
    for (ReshapingContext step : tree.reshaping()) {
      PivotBuilder pivots = new PivotBuilder(source, expressions, queries);
      plan =
          step.pivot() != null
              ? pivots.pivot(step.pivot(), plan)
              : pivots.unpivot(step.unpivot(), plan);
      if (step.alias() != null) {
        plan =
            new Subquery(List.of(source.name(step.alias())), renamed(plan, step.nameList()))
                .at(source.origin(step));
      }
    }
    return plan;
  }

  private LogicalPlan named(AliasedRelationContext tree) {
    LogicalPlan plan = primary(tree.relationPrimary());
    if (tree.alias() != null) {
      return new Subquery(List.of(source.name(tree.alias())), renamed(plan, tree.nameList()))
          .at(source.origin(tree));
    }
    // Even without a name, a derived table hides the names of the tables inside it.
    return tree.relationPrimary() instanceof DerivedRelationContext
        ? new Subquery(List.of(), plan).at(source.origin(tree))
        : plan;
  }

  private LogicalPlan primary(RelationPrimaryContext tree) {
    if (tree instanceof NamedRelationContext named) {
      return named.LPAREN() == null ? table(named.qualifiedName()) : tableFunction(named);
    }
    if (tree instanceof DerivedRelationContext derived) {
      return queries.apply(derived.query());
    }
    if (tree instanceof NestedRelationContext nested) {
      return from(List.of(nested.relation()));
    }
    return tree instanceof ValuesRelationContext values
        ? inlineTable(values.primary(), tree)
        : file(tree.start);
  }

  LogicalPlan renamed(LogicalPlan plan, @Nullable NameListContext names) {
    return names == null
        ? plan
        : new UnresolvedColumnAliases(source.names(names.identifier()), plan)
            .at(source.origin(names));
  }

  LogicalPlan table(QualifiedNameContext name) {
    return new UnresolvedRelation(source.tableName(name)).at(source.origin(name));
  }

  LogicalPlan file(Token path) {
    return new UnresolvedFileTable(null, Source.unquote(path)).at(source.origin(path, path));
  }

  LogicalPlan inlineTable(List<? extends ParserRuleContext> rows, ParserRuleContext tree) {
    List<List<Expression>> cells = new ArrayList<>();
    for (ParserRuleContext row : rows) {
      List<Expression> members = RowValues.members(expressions.build(row));
      if (!cells.isEmpty() && members.size() != cells.get(0).size()) {
        throw SqlError.COLUMN_COUNT
            .with("The row", members.size(), cells.get(0).size())
            .at(source.origin(row));
      }
      cells.add(members);
    }
    return new UnresolvedInlineTable(cells).at(source.origin(tree));
  }

  private LogicalPlan tableFunction(NamedRelationContext tree) {
    String name = source.tableName(tree.qualifiedName()).toString();
    if (!name.toLowerCase(Locale.ROOT).startsWith(READ_PREFIX)) {
      throw SqlError.UNKNOWN_FUNCTION
          .with(name)
          .suggesting(name, List.of("read_parquet"))
          .at(source.origin(tree.qualifiedName()));
    }
    Map<String, Expression> options = new LinkedHashMap<>();
    for (TableArgumentContext argument : tree.tableArgument()) {
      if (argument.identifier() == null && !options.isEmpty()) {
        throw source.syntaxError("after the path, options are written name = value", argument);
      }
      String option = argument.identifier() == null ? "path" : source.name(argument.identifier());
      addOption(options, option, argument.value(), argument);
    }
    return fileTable(name.substring(READ_PREFIX.length()), options, tree);
  }

  /** {@code USING format OPTIONS (path 'p', ...)}. */
  LogicalPlan usingClause(UsingFormatContext tree) {
    Map<String, Expression> options = new LinkedHashMap<>();
    for (OptionContext option : tree.option()) {
addOption(options, optionName(option), option.expression(), option); }
if (tree.location != null) { addOption(options, "path", tree.location, tree.location); }
    return fileTable(source.name(tree.identifier()), options, tree);
  }

  boolean namesPath(UsingFormatContext tree) {
return tree.location != null || tree.option().stream().map(this::optionName).anyMatch("path"::equalsIgnoreCase); }

private String optionName(OptionContext option) {
return option.qualifiedName() == null ? Source.unquote(option.start) : String.join(".", source.names(option.qualifiedName().identifier())); }

private void addOption(
      Map<String, Expression> options,
      String name,
      ParserRuleContext value,
      ParserRuleContext place) {
    // Spark writes option values in double quotes too, and a name could mean nothing else here.
    boolean quotedText =
        value.start == value.stop && value.start.getType() == SqlGrammar.QUOTED_IDENTIFIER;
    Expression built =
        quotedText ? Literal.of(Source.unquote(value.start)) : expressions.build(value);
    if (options.put(name.toLowerCase(Locale.ROOT), built) != null) {
      throw source.syntaxError("the option " + name + " is given twice", place);
    }
  }

  private LogicalPlan fileTable(
      String format, Map<String, Expression> options, ParserRuleContext tree) {
    Expression path = options.remove("path");
    if (path == null) {
      throw source.syntaxError("the path is missing", tree);
    }
    return new UnresolvedFileTable(format, path, options).at(source.origin(tree));
  }
}
