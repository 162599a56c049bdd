package io.minisql.command.ddl;

import io.minisql.error.MiniSqlException;
import io.minisql.error.SqlError;
import io.minisql.parser.ddl.SchemaChange;
import io.minisql.parser.ddl.SequenceClauses;
import io.minisql.plan.TableName;
import io.minisql.storage.Sequence;
import io.minisql.storage.Table;
import io.minisql.storage.definition.ColumnDefinition;
import io.minisql.storage.definition.QualifiedName;
import io.minisql.storage.definition.SequenceOptions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** DDL on sequences. */
final class Sequences implements NamedObjects {
  private final Scope scope;

  Sequences(Scope scope) {
    this.scope = scope;
  }

  void create(SchemaChange.CreateSequence statement) {
    if (!statement.ifNotExists() || !exists(statement.name())) {
      QualifiedName name = scope.qualify(statement.name());
      SequenceOptions values = statement.clauses().create().within(statement.type());
      Scope.create(
          statement.ifNotExists(),
          SqlError.OBJECT_EXISTS,
          () -> scope.editor().createSequence(name, values));
    }
  }

  void alter(SchemaChange.AlterSequence statement) {
    if (!statement.ifExists() || exists(statement.name())) {
      Sequence sequence = require(statement.name());
      SequenceOptions values = statement.clauses().alter(sequence.definition().options(), sequence);
      scope.editor().alterSequence(sequence.definition().name(), values);
    }
  }

  @Override
  public boolean exists(TableName name) {
    return scope.objects().sequence(scope.locate(name)) != null;
  }

  @Override
  public void drop(List<TableName> names, boolean cascade) {
    for (TableName name : names) {
      QualifiedName found = require(name).definition().name();
      keepDefaults(
          "drop sequence \"" + name + "\"", cascade, () -> scope.editor().dropSequence(found));
    }
  }

  @Override
  public void rename(TableName name, TableName newName) {
    Sequence sequence = require(name);
    QualifiedName target = scope.renamed(sequence.definition().name(), newName);
    keepDefaults("rename sequence \"" + name + "\"", false, () -> move(sequence, target));
  }

  void move(Sequence sequence, QualifiedName target) {
    SequenceOptions values =
        new SequenceClauses(Map.of()).alter(sequence.definition().options(), sequence);
    scope.editor().dropSequence(sequence.definition().name());
    scope.editor().createSequence(target, values);
    scope.editor().commentOnSequence(target, sequence.definition().comment());
  }

  @Override
  public void comment(TableName name, @Nullable String text) {
    scope.editor().commentOnSequence(require(name).definition().name(), text);
  }

  /** Makes a change. A column's default that it breaks is dropped, or has the change refused. */
  void keepDefaults(String attempt, boolean cascade, Runnable change) {
    Map<Long, List<ColumnDefinition>> working = new HashMap<>();
    for (Table table : scope.objects().tables()) {
      working.put(
          table.definition().id(),
          table.definition().columns().stream().filter(column -> works(table, column)).toList());
    }
    change.run();
    for (Table table : scope.objects().tables()) {
      for (ColumnDefinition column : working.getOrDefault(table.definition().id(), List.of())) {
        if (works(table, column)) {
          continue;
        }
        if (!cascade) {
          throw SqlError.OBJECT_IN_USE.with(
              attempt, "the default of column \"" + column.name() + "\" of " + table);
        }
        Table current = Objects.requireNonNull(scope.objects().table(table.definition().id()));
        scope.editor().alter(current).alterColumn(column.name(), column.withDefault(null), null);
      }
    }
  }

  private boolean works(Table table, ColumnDefinition column) {
    try {
      return column.defaultSql() != null && scope.expressionsOf(table).defaultOf(column).resolved();
    } catch (MiniSqlException broken) {
      scope.context().throwIfStopped();
      return false;
    }
  }

  private Sequence require(TableName name) {
    Sequence sequence = scope.objects().sequence(scope.qualify(name));
    if (sequence == null) {
      throw SqlError.UNKNOWN_OBJECT.with("sequence", name);
    }
    return sequence;
  }
}
