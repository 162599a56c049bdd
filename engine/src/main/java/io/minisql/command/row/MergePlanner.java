package io.minisql.command.row;

import io.minisql.expression.Alias;
import io.minisql.expression.And;
import io.minisql.expression.Attribute;
import io.minisql.expression.BoundReference;
import io.minisql.expression.CaseWhen;
import io.minisql.expression.Comparison;
import io.minisql.expression.Expression;
import io.minisql.expression.IsNull;
import io.minisql.expression.Literal;
import io.minisql.expression.NamedExpression;
import io.minisql.plan.Join;
import io.minisql.plan.JoinType;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Project;
import io.minisql.plan.Resolver;
import io.minisql.plan.statement.ColumnList;
import io.minisql.plan.statement.MergeInto;
import io.minisql.plan.statement.RowAction;
import io.minisql.plan.statement.RowAction.Match;
import io.minisql.type.DataType;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Turns a MERGE into one join, which also chooses the clause for each row. */
final class MergePlanner {
  private final MergeInto statement;
  private final Planning planning;
  private final Target target;
  private final LogicalPlan source;
  private final LogicalPlan stored;
  private final Alias inSource = new Alias(Literal.TRUE, "in_source");
  private final Join joined;

  MergePlanner(MergeInto statement, Planning planning) {
    this.statement = statement;
    this.planning = planning;
    this.target = new Target(statement.target(), planning);
    this.source = planning.analyzer().analyze(statement.source());
    this.stored = planning.analyzer().analyze(statement.target());
    List<NamedExpression> marked = new ArrayList<>(source.output());
    marked.add(inSource);
    Expression on = condition(statement.condition(), visibleTo(Match.MATCHED));
    this.joined = new Join(new Project(marked, source), stored, joinType(), on);
  }

  WriteCommand plan() {
    Attribute rowId = joined.output().get(joined.output().size() - 1);
    Attribute mark = joined.output().get(source.output().size());
    List<Expression> choice = new ArrayList<>();
    for (RowAction clause : statement.clauses()) {
      Expression matches =
          And.of(
              new IsNull(rowId, clause.match() != Match.SOURCE_ONLY),
              new IsNull(mark, clause.match() != Match.TARGET_ONLY));
      Expression test = overJoin(condition(clause.condition(), visibleTo(clause.match())));
      // Not AND, which might raise the test's errors for rows of another kind.
      choice.add(test.equals(Literal.TRUE) ? matches : CaseWhen.of(matches, test, Literal.FALSE));
      choice.add(Literal.of(choice.size() / 2));
    }
    choice.add(Literal.nullOf(DataType.INTEGER));
    Alias chosen = new Alias(new CaseWhen(choice), "clause");
    List<NamedExpression> withChoice = new ArrayList<>(joined.output());
    withChoice.add(chosen);

    List<NamedExpression> columns = new ArrayList<>(List.of(rowId, chosen.toAttribute()));
    List<RowChange> changes = new ArrayList<>();
    for (RowAction clause : statement.clauses()) {
      Expression applies = Comparison.equal(chosen.toAttribute(), Literal.of(changes.size()));
      changes.add(
          Writes.change(
              withoutStar(clause),
              visibleTo(clause.match()),
              target,
              planning,
              value -> {
                Expression otherwise = Literal.nullOf(value.dataType());
                columns.add(new Alias(CaseWhen.of(applies, overJoin(value), otherwise), "value"));
                return new BoundReference(columns.size() - 1, value.dataType());
              }));
    }
    InnerQuery query = planning.query(new Project(columns, new Project(withChoice, joined)));
    return new MergeByQuery(target.table, query, changes);
  }

  private JoinType joinType() {
    Set<Match> matches = EnumSet.noneOf(Match.class);
    statement.clauses().forEach(clause -> matches.add(clause.match()));
    if (matches.contains(Match.TARGET_ONLY)) {
      return matches.contains(Match.SOURCE_ONLY) ? JoinType.FULL : JoinType.RIGHT;
    }
    return matches.contains(Match.SOURCE_ONLY) ? JoinType.LEFT : JoinType.INNER;
  }

  /** The columns that a clause may name. */
  private LogicalPlan visibleTo(Match match) {
    return switch (match) {
      case MATCHED -> new Join(source, stored, JoinType.INNER, Literal.TRUE);
      case SOURCE_ONLY -> source;
      case TARGET_ONLY -> stored;
    };
  }

  /** The outer join makes columns nullable that were not. */
  private Expression overJoin(Expression value) {
    return value.transformUp(Attribute.class, column -> column.withNullable(true));
  }

  private Expression condition(Expression written, LogicalPlan input) {
    return And.of(planning.analyzer().resolve(new And(List.of(written)), input));
  }

  private RowAction withoutStar(RowAction clause) {
    if (clause.values() != null) {
      return clause;
    }
    List<Expression> values =
        List.copyOf(source.resolve(target.table.schema(), Resolver.CASE_INSENSITIVE));
    return new RowAction(clause.match(), clause.condition(), clause.kind(), ColumnList.ALL, values);
  }
}
