package io.minisql.command.ddl;

import io.minisql.error.MiniSqlException;
import io.minisql.error.SqlError;
import io.minisql.expression.Expression;
import io.minisql.expression.Literal;
import io.minisql.parser.ddl.SchemaChange;
import io.minisql.plan.BoundQuery;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Subquery;
import io.minisql.plan.SubqueryExpression;
import io.minisql.plan.TableName;
import io.minisql.plan.View;
import io.minisql.plan.statement.CreateView;
import io.minisql.storage.definition.QualifiedName;
import io.minisql.storage.definition.ViewDefinition;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** DDL on views. A temporary one is the session's, outside any transaction; others are stored. */
final class Views implements NamedObjects {
  private final Scope scope;

  Views(Scope scope) {
    this.scope = scope;
  }

  void create(CreateView statement) {
    CreateView.Text text = statement.text();
    if (statement.temporary() || text == null) {
      scope.catalog().createTemporaryView(statement, scope::analyze);
      return;
    }
    QualifiedName name = scope.qualify(statement.name());
    boolean replaces = statement.replace() && scope.objects().view(name) != null;
    if (scope.isTaken(name) && !replaces) {
      if (statement.ifNotExists()) {
        return;
      }
      MiniSqlException taken = SqlError.TABLE_EXISTS.with(statement.name());
      throw scope.objects().view(name) == null
          ? taken
          : taken.hint("CREATE OR REPLACE VIEW replaces it.");
    }
    String home = scope.catalog().currentSchema();
    Set<QualifiedName> sources = new LinkedHashSet<>();
    addSources(scope.analyze(new View(Scope.written(name), home, statement.query())), sources);
    List<Literal> parameters =
        statement.query() instanceof BoundQuery bound ? bound.parameters() : List.of();
    ViewDefinition view =
        new ViewDefinition(
            name,
            text.sql(),
            home,
            parameters.stream()
                .map(value -> new ViewDefinition.Value(value.dataType(), value.value()))
                .toList(),
            text.columnNames(),
            List.copyOf(sources),
            null);
    Scope.create(
        statement.ifNotExists(),
        SqlError.TABLE_EXISTS,
        () -> scope.editor().createView(view, statement.replace()));
  }

  /** Only the catalog gives a subquery a name of two parts. */
  private void addSources(LogicalPlan plan, Set<QualifiedName> sources) {
    if (plan instanceof Subquery subquery && subquery.name().size() == 2) {
      QualifiedName name = new QualifiedName(subquery.name().get(0), subquery.name().get(1));
      if (scope.objects().table(name) != null || scope.objects().view(name) != null) {
        sources.add(name);
      }
      return;
    }
    plan.children().forEach(child -> addSources(child, sources));
    for (Expression expression : plan.expressions()) {
      expression
          .collect(SubqueryExpression.class)
          .forEach(query -> addSources(query.plan(), sources));
    }
  }

  void alter(SchemaChange.AlterView statement) {
    if (!statement.ifExists() || exists(statement.name())) {
      ViewDefinition unused = stored(statement.name());
      create(statement.replacement());
    }
  }

  /** Makes a change, unless it breaks a stored view that reads the table, directly or not. */
  void keepReaders(QualifiedName table, String attempt, Runnable change) {
    List<QualifiedName> readers = new ArrayList<>(List.of(table));
    for (int next = 0; next < readers.size(); next++) {
      for (ViewDefinition view : scope.objects().views()) {
        if (view.dependencies().contains(readers.get(next)) && !readers.contains(view.name())) {
          readers.add(view.name());
        }
      }
    }
    List<QualifiedName> working = readers.stream().skip(1).filter(scope::isValidView).toList();
    change.run();
    requireWorking(working, attempt);
  }

  void requireWorking(List<QualifiedName> views, String attempt) {
    for (QualifiedName view : views) {
      if (!scope.isValidView(view)) {
        throw SqlError.OBJECT_IN_USE.with(attempt, "view \"" + view + "\"");
      }
    }
  }

  @Override
  public boolean exists(TableName name) {
    return scope.catalog().tableExists(name);
  }

  @Override
  public void drop(List<TableName> names, boolean cascade) {
    List<TableName> unstored = new ArrayList<>();
    List<ViewDefinition> stored = new ArrayList<>();
    for (TableName name : names) {
      ViewDefinition view = find(name);
      if (view != null) {
        stored.add(view);
      } else if (!scope.catalog().view(name).temporary() && scope.context().settings().readOnly()) {
        throw SqlError.READ_ONLY.with("DROP VIEW");
      } else {
        unstored.add(name);
      }
    }
    List<ViewDefinition> ordered = sourcesFirst(stored);
    Collections.reverse(ordered);
    for (ViewDefinition view : ordered) {
      if (scope.objects().view(view.name()) != null) {
        scope.editor().dropView(view.name(), cascade);
      }
    }
    unstored.forEach(scope.catalog()::unregisterTable);
  }

  /** The views in an order in which they could be made. */
  static List<ViewDefinition> sourcesFirst(List<ViewDefinition> views) {
    Map<QualifiedName, ViewDefinition> waiting = new LinkedHashMap<>();
    views.forEach(view -> waiting.put(view.name(), view));
    List<ViewDefinition> ordered = new ArrayList<>();
    views.forEach(view -> place(view.name(), waiting, ordered));
    return ordered;
  }

  private static void place(
      QualifiedName name,
      Map<QualifiedName, ViewDefinition> waiting,
      List<ViewDefinition> ordered) {
    ViewDefinition view = waiting.remove(name);
    if (view != null) {
      view.dependencies().forEach(source -> place(source, waiting, ordered));
      ordered.add(view);
    }
  }

  @Override
  public void rename(TableName name, TableName newName) {
    ViewDefinition view = stored(name);
    scope.editor().dropView(view.name(), false);
    scope.editor().createView(view.withName(scope.renamed(view.name(), newName)), false);
  }

  @Override
  public void comment(TableName name, @Nullable String text) {
    scope.editor().createView(stored(name).withComment(text), true);
  }

  private ViewDefinition stored(TableName name) {
    ViewDefinition view = find(name);
    if (view == null) {
      throw SqlError.INVALID_QUERY.with("\"" + name + "\" is not a stored view");
    }
    return view;
  }

  /** The stored view of a name; null for a temporary one, or an application's table. */
  private @Nullable ViewDefinition find(TableName name) {
    View view = scope.catalog().view(name);
    if (scope.catalog().findTable(name, scope.objects()) != null) {
      throw SqlError.INVALID_QUERY.with("\"" + name + "\" is a table, not a view");
    }
    return view.temporary() ? null : scope.objects().view(scope.locate(view.name()));
  }
}
