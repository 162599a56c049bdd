package io.minisql.jdbc.metadata;

import io.minisql.Session;
import io.minisql.jdbc.support.SqlExceptions;
import io.minisql.jdbc.type.JdbcType;
import io.minisql.storage.StoreCatalog;
import io.minisql.storage.Table;
import io.minisql.storage.definition.ForeignKeyDefinition;
import io.minisql.storage.definition.IndexDefinition;
import io.minisql.storage.definition.QualifiedName;
import io.minisql.storage.definition.ReferentialAction;
import io.minisql.storage.definition.TableDefinition;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The keys and indexes of stored tables. Names here are no patterns, and null matches any. */
abstract class KeyListings extends EmptyListings {
  final Session session;

  KeyListings(Session session) {
    this.session = session;
  }

  abstract boolean isOurs(@Nullable String catalog) throws SQLException;

  @Override
  public ResultSet getPrimaryKeys(
      @Nullable String catalog, @Nullable String schema, @Nullable String name)
      throws SQLException {
    Listing listing =
        new Listing("TABLE_CAT TABLE_SCHEM TABLE_NAME COLUMN_NAME KEY_SEQ:short PK_NAME");
    for (Table table : tables(objects(), catalog, schema, name)) {
      IndexDefinition key = table.definition().primaryKey();
      if (key != null) {
        List<String> columns = table.definition().columnNames(key.columnIds());
        for (int i = 0; i < columns.size(); i++) {
          listing.add(
              catalog(), schemaOf(table), table.name().name(), columns.get(i), i + 1, key.name());
        }
      }
    }
    return listing.orderBy("TABLE_SCHEM TABLE_NAME COLUMN_NAME").toResultSet();
  }

  @Override
  public ResultSet getBestRowIdentifier(
      @Nullable String catalog,
      @Nullable String schema,
      @Nullable String name,
      int scope,
      boolean nullable)
      throws SQLException {
    Listing listing = new Listing(ROW_COLUMNS);
    for (Table table : tables(objects(), catalog, schema, name)) {
      TableDefinition definition = table.definition();
      IndexDefinition key = definition.primaryKey();
      for (String column :
          key == null ? List.<String>of() : definition.columnNames(key.columnIds())) {
        JdbcType type = JdbcType.of(definition.column(column).type());
        listing.add(
            bestRowSession,
            column,
            type.code(),
            type.name(),
            type.precision(),
            null,
            type.scale(),
            bestRowNotPseudo);
      }
    }
    return listing.toResultSet();
  }

  @Override
  public ResultSet getIndexInfo(
      @Nullable String catalog,
      @Nullable String schema,
      @Nullable String name,
      boolean unique,
      boolean approximate)
      throws SQLException {
    Listing listing =
        new Listing(
            """
        TABLE_CAT TABLE_SCHEM TABLE_NAME NON_UNIQUE:boolean INDEX_QUALIFIER INDEX_NAME
        TYPE:short ORDINAL_POSITION:short COLUMN_NAME ASC_OR_DESC CARDINALITY:long
        PAGES:long FILTER_CONDITION""");
    for (Table table : tables(objects(), catalog, schema, name)) {
      for (IndexDefinition index : table.definition().indexes()) {
        List<String> columns = table.definition().columnNames(index.columnIds());
        for (int i = 0; (index.kind().isUnique() || !unique) && i < columns.size(); i++) {
          listing.add(
              catalog(),
              schemaOf(table),
              table.name().name(),
              !index.kind().isUnique(),
              catalog(),
              index.name(),
              tableIndexOther,
              i + 1,
              columns.get(i),
              index.descending().get(i) ? "D" : "A",
              table.estimatedRows(),
              0);
        }
      }
    }
    return listing.orderBy("NON_UNIQUE INDEX_NAME").toResultSet();
  }

  @Override
  public ResultSet getImportedKeys(
      @Nullable String catalog, @Nullable String schema, @Nullable String table)
      throws SQLException {
    StoreCatalog objects = objects();
    return foreignKeys(objects.tables(), tables(objects, catalog, schema, table))
        .orderBy("PKTABLE_SCHEM PKTABLE_NAME KEY_SEQ")
        .toResultSet();
  }

  @Override
  public ResultSet getExportedKeys(
      @Nullable String catalog, @Nullable String schema, @Nullable String table)
      throws SQLException {
    return getCrossReference(catalog, schema, table, null, null, null);
  }

  @Override
  public ResultSet getCrossReference(
      @Nullable String parentCatalog,
      @Nullable String parentSchema,
      @Nullable String parentTable,
      @Nullable String catalog,
      @Nullable String schema,
      @Nullable String table)
      throws SQLException {
    StoreCatalog objects = objects();
    return foreignKeys(
            tables(objects, parentCatalog, parentSchema, parentTable),
            tables(objects, catalog, schema, table))
        .orderBy("FKTABLE_SCHEM FKTABLE_NAME KEY_SEQ")
        .toResultSet();
  }

  private Listing foreignKeys(List<Table> parents, List<Table> children) {
    Listing listing =
        new Listing(
            """
        PKTABLE_CAT PKTABLE_SCHEM PKTABLE_NAME PKCOLUMN_NAME FKTABLE_CAT FKTABLE_SCHEM FKTABLE_NAME
        FKCOLUMN_NAME KEY_SEQ:short UPDATE_RULE:short DELETE_RULE:short FK_NAME PK_NAME
        DEFERRABILITY:short""");
    for (Table child : children) {
      for (ForeignKeyDefinition key : child.definition().foreignKeys()) {
        for (Table parent : parents) {
          if (parent.definition().id() == key.parentTableId()) {
            addForeignKey(listing, parent, child, key);
          }
        }
      }
    }
    return listing;
  }

  private void addForeignKey(Listing listing, Table parent, Table child, ForeignKeyDefinition key) {
    List<String> parentColumns = parent.definition().columnNames(key.parentColumnIds());
    List<String> columns = child.definition().columnNames(key.columnIds());
    String parentKey =
        parent.definition().indexes().stream()
            .filter(index -> index.kind().isUnique())
            .filter(
                index -> Set.copyOf(index.columnIds()).equals(Set.copyOf(key.parentColumnIds())))
            .map(IndexDefinition::name)
            .findFirst()
            .orElse(null);
    for (int i = 0; i < columns.size(); i++) {
      listing.add(
          catalog(),
          schemaOf(parent),
          parent.name().name(),
          parentColumns.get(i),
          catalog(),
          schemaOf(child),
          child.name().name(),
          columns.get(i),
          i + 1,
          rule(key.onUpdate()),
          rule(key.onDelete()),
          key.name(),
          parentKey,
          importedKeyNotDeferrable);
    }
  }

  private static int rule(ReferentialAction action) {
    return switch (action) {
      case NO_ACTION -> importedKeyNoAction;
      case RESTRICT -> importedKeyRestrict;
      case CASCADE -> importedKeyCascade;
      case SET_NULL -> importedKeySetNull;
      case SET_DEFAULT -> importedKeySetDefault;
    };
  }

  final StoreCatalog objects() throws SQLException {
    return SqlExceptions.translating(() -> session.catalog().stored());
  }

  private List<Table> tables(
      StoreCatalog objects,
      @Nullable String catalog,
      @Nullable String schema,
      @Nullable String name)
      throws SQLException {
    if (!isOurs(catalog)) {
      return List.of();
    }
    return objects.tables().stream()
        .filter(table -> matches(schema, schemaOf(table)) && matches(name, table.name().name()))
        .toList();
  }

  private static boolean matches(@Nullable String wanted, String name) {
    return QualifiedName.same(Objects.requireNonNullElse(wanted, name), name);
  }

  /** A temporary table is listed in the current schema. */
  private String schemaOf(Table table) {
    return table.isTemporary() ? session.catalog().currentSchema() : table.name().schema();
  }

  abstract String catalog();
}
