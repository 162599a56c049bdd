package io.minisql.parser;

import io.minisql.expression.Alias;
import io.minisql.expression.Expression;
import io.minisql.expression.NamedExpression;
import io.minisql.expression.UnresolvedAttribute;
import io.minisql.expression.UnresolvedCast;
import io.minisql.parser.ddl.DefinitionStatement;
import io.minisql.parser.ddl.ObjectKind;
import io.minisql.parser.ddl.SchemaChange;
import io.minisql.parser.ddl.TableElements;
import io.minisql.parser.grammar.SqlGrammar;
import io.minisql.parser.grammar.SqlGrammarBaseVisitor;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Project;
import io.minisql.plan.TableName;
import io.minisql.plan.statement.CreateView;
import io.minisql.storage.definition.ColumnDefinition;
import io.minisql.storage.definition.IndexKind;
import io.minisql.type.DataType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Builds CREATE, ALTER, DROP, TRUNCATE and COMMENT ON. */
final class DefinitionBuilder extends SqlGrammarBaseVisitor<LogicalPlan> {
  private final Source source;
  private final QueryBuilder queries;
  private final TableElementBuilder elements;

  DefinitionBuilder(Source source, QueryBuilder queries) {
    this.source = source;
    this.queries = queries;
    this.elements = new TableElementBuilder(source, queries);
  }

  LogicalPlan viewBody(SqlGrammar.ViewBodyContext tree) {
    return tree.query() == null ? files(null, tree.usingFormat()) : queries.query(tree.query());
  }

  LogicalPlan storedView(SqlGrammar.StoredViewContext tree) {
    return tree.query() == null
        ? files(tree.tableElements(), tree.usingFormat())
        : queries.query(tree.query());
  }

  @Override
  public LogicalPlan visitCreateView(SqlGrammar.CreateViewContext tree) {
    if (tree.REPLACE() != null && tree.ifNotExists() != null) {
      throw source.syntaxError(
          "OR REPLACE and IF NOT EXISTS contradict each other", tree.ifNotExists());
    }
    return new CreateView(
        source.tableName(tree.qualifiedName()),
        queries.relations().renamed(viewBody(tree.viewBody()), tree.nameList()),
        new CreateView.Text(source.origin(tree.viewBody()).text(), elements.names(tree.nameList())),
        tree.TEMPORARY() != null || tree.TEMP() != null,
        tree.REPLACE() != null,
        tree.ifNotExists() != null);
  }

  @Override
  public LogicalPlan visitAlterView(SqlGrammar.AlterViewContext tree) {
    TableName name = source.tableName(tree.qualifiedName());
    CreateView.Text text = new CreateView.Text(source.origin(tree.viewBody()).text(), List.of());
    CreateView view = new CreateView(name, viewBody(tree.viewBody()), text, false, true, false);
    return statement(new SchemaChange.AlterView(name, tree.ifExists() != null, view));
  }

  @Override
  public LogicalPlan visitCreateTable(SqlGrammar.CreateTableContext tree) {
    if (tree.GLOBAL() != null) {
      throw source
          .unsupported("GLOBAL TEMPORARY", tree)
          .hint("A LOCAL TEMPORARY table belongs to one connection.");
    }
    TableName name = source.tableName(tree.qualifiedName());
    boolean temporary = tree.TEMPORARY() != null || tree.TEMP() != null;
    SqlGrammar.UsingFormatContext using = tree.usingFormat();
    if (using != null && queries.relations().namesPath(using)) {
      return tableOverFiles(tree, name, temporary);
    }
    // Without a path the store keeps the rows in its own way, whichever format is named.
    if (tree.tableElements() == null && tree.query() == null) {
      throw source.syntaxError("a table needs columns, or AS and a query", tree.qualifiedName());
    }
    return statement(
        new SchemaChange.CreateTable(
            name,
            temporary,
            tree.ifNotExists() != null,
            elements.elements(tree.tableElements(), tree.query() == null),
            tree.STRING() == null ? null : Source.unquote(tree.STRING().getSymbol()),
            tree.query() == null ? null : queries.query(tree.query()),
            tree.NO() == null));
  }

  /** Spark's table over existing files is a view of them, with any declared columns cast. */
  private LogicalPlan tableOverFiles(
      SqlGrammar.CreateTableContext tree, TableName name, boolean temporary) {
    if (tree.query() != null) {
      throw source
          .unsupported("CREATE TABLE AS with a path", tree.usingFormat())
          .hint("COPY (query) TO 'path' writes a file.");
    }
    ParserRuleContext first = Objects.requireNonNullElse(tree.tableElements(), tree.usingFormat());
    String sql = source.origin(first.start, tree.usingFormat().stop).text();
    LogicalPlan query = files(tree.tableElements(), tree.usingFormat());
    CreateView.Text text = new CreateView.Text(sql, List.of());
    return new CreateView(name, query, text, temporary, false, tree.ifNotExists() != null);
  }

  /** Any declared columns are found by name among those of the files. */
  private LogicalPlan files(
      SqlGrammar.@Nullable TableElementsContext tree, SqlGrammar.UsingFormatContext using) {
    LogicalPlan files = queries.relations().usingClause(using);
    if (tree == null) {
      return files;
    }
    TableElements declared = elements.elements(tree, true);
    if (!declared.constraints().isEmpty()) {
      throw source.unsupported("A constraint on files", tree);
    }
    List<NamedExpression> columns = new ArrayList<>();
    for (ColumnDefinition column : declared.columns()) {
      Expression value = UnresolvedAttribute.quoted(column.name());
      columns.add(new Alias(new UnresolvedCast(value, column.type(), false), column.name()));
    }
    return new Project(columns, files);
  }

  @Override
  public LogicalPlan visitCreateIndex(SqlGrammar.CreateIndexContext tree) {
    TableName index = tree.index == null ? null : source.tableName(tree.index);
    return statement(
        new SchemaChange.CreateIndex(
            source.tableName(tree.table),
            index == null ? null : index.schema(),
            elements.key(
                index == null ? null : index.name(),
                tree.ifNotExists() != null,
                tree.UNIQUE() == null ? IndexKind.INDEX : IndexKind.UNIQUE_INDEX,
                tree.keyColumns())));
  }

  @Override
  public LogicalPlan visitCreateSchema(SqlGrammar.CreateSchemaContext tree) {
    TableName name = TableName.of(source.name(tree.identifier()));
    return statement(new SchemaChange.CreateSchema(name, tree.ifNotExists() != null));
  }

  @Override
  public LogicalPlan visitCreateSequence(SqlGrammar.CreateSequenceContext tree) {
    DataType type =
        tree.dataType() == null ? DataType.BIGINT : new TypeBuilder(source).type(tree.dataType());
    if (!type.isInteger()) {
      throw source.unsupported("A sequence of " + type, tree.dataType());
    }
    return statement(
        new SchemaChange.CreateSequence(
            source.tableName(tree.qualifiedName()),
            tree.ifNotExists() != null,
            type,
            elements.sequenceClauses(tree.sequenceOption())));
  }

  @Override
  public LogicalPlan visitAlterTable(SqlGrammar.AlterTableContext tree) {
    TableChangeBuilder changes = new TableChangeBuilder(source, elements);
    return statement(
        new SchemaChange.AlterTable(
            source.tableName(tree.qualifiedName()),
            tree.ifExists() != null,
            tree.tableChange().stream().map(changes::visit).toList()));
  }

  @Override
  public LogicalPlan visitAlterSequence(SqlGrammar.AlterSequenceContext tree) {
    return statement(
        new SchemaChange.AlterSequence(
            source.tableName(tree.qualifiedName()),
            tree.ifExists() != null,
            elements.sequenceClauses(tree.sequenceOption())));
  }

  @Override
  public LogicalPlan visitRenameObject(SqlGrammar.RenameObjectContext tree) {
    ObjectKind kind = kind(tree.kind);
    return statement(
        new SchemaChange.Rename(
            kind,
            name(kind, tree.qualifiedName(0)),
            tree.ifExists() != null,
            name(kind, tree.qualifiedName(1))));
  }

  @Override
  public LogicalPlan visitDropObjects(SqlGrammar.DropObjectsContext tree) {
    ObjectKind kind = kind(tree.kind);
    if (tree.table != null && kind != ObjectKind.INDEX) {
      throw source.syntaxError("only an index is dropped ON a table", tree.table);
    }
    return statement(
        new SchemaChange.Drop(
            kind,
            tree.qualifiedName().stream().map(name -> name(kind, name)).toList(),
            !tree.ifExists().isEmpty(),
            TableChangeBuilder.cascades(tree.dropBehavior())));
  }

  @Override
  public LogicalPlan visitDropAllObjects(SqlGrammar.DropAllObjectsContext tree) {
    return statement(new SchemaChange.DropAllObjects());
  }

  @Override
  public LogicalPlan visitTruncateTable(SqlGrammar.TruncateTableContext tree) {
    return statement(
        new SchemaChange.Truncate(source.tableName(tree.qualifiedName()), tree.RESTART() != null));
  }

  @Override
  public LogicalPlan visitCommentOn(SqlGrammar.CommentOnContext tree) {
    String text = tree.STRING() == null ? null : Source.unquote(tree.stop);
    if (tree.COLUMN() == null) {
      ObjectKind kind = kind(tree.kind);
      return statement(
          new SchemaChange.Comment(kind, name(kind, tree.qualifiedName()), null, text));
    }
    List<String> parts = source.names(tree.qualifiedName().identifier());
    int last = parts.size() - 1;
    if (last < 1 || last > 2) {
      throw source.syntaxError("a column is named [schema.]table.column", tree.qualifiedName());
    }
    TableName table = new TableName(last == 2 ? parts.get(0) : null, parts.get(last - 1));
    return statement(new SchemaChange.Comment(ObjectKind.TABLE, table, parts.get(last), text));
  }

  private TableName name(ObjectKind kind, SqlGrammar.QualifiedNameContext tree) {
    if (kind == ObjectKind.SCHEMA && tree.identifier().size() > 1) {
      throw source.syntaxError("a schema's name has one part", tree);
    }
    return source.tableName(tree);
  }

  private static ObjectKind kind(Token word) {
    return ObjectKind.valueOf(SqlGrammar.VOCABULARY.getSymbolicName(word.getType()));
  }

  private static LogicalPlan statement(SchemaChange change) {
    return new DefinitionStatement(change);
  }
}
