package io.minisql.jdbc.metadata;

import io.minisql.Session;
import io.minisql.catalog.TableEntry;
import io.minisql.error.MiniSqlException;
import io.minisql.function.FunctionDoc;
import io.minisql.jdbc.support.SqlExceptions;
import io.minisql.jdbc.type.JdbcType;
import io.minisql.storage.StoreCatalog;
import io.minisql.storage.Table;
import io.minisql.storage.definition.ColumnDefinition;
import io.minisql.storage.definition.Definition;
import io.minisql.storage.definition.QualifiedName;
import io.minisql.storage.definition.TableDefinition;
import io.minisql.type.DataType;
import io.minisql.type.TypeKind;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What a session's catalog holds. There is one JDBC catalog, named after the database. */
public final class MiniSqlDatabaseMetaData extends KeyListings {
  private static final String TABLE = "TABLE";
  private static final String TEMPORARY_TABLE = "LOCAL TEMPORARY";
  private static final String VIEW = "VIEW";
  private static final int DECIMAL_RADIX = 10;

  private final Connection connection;
  private final String url;

  public MiniSqlDatabaseMetaData(Connection connection, Session session, String url) {
    super(session);
    this.connection = connection;
    this.url = url;
  }

  public static String catalogName(Session session) {
    return Objects.requireNonNullElse(session.database().name(), "memory");
  }

  @Override
  public Connection getConnection() {
    return connection;
  }

  @Override
  public String getURL() {
    return url;
  }

  @Override
  public boolean usesLocalFiles() {
    return url.startsWith("jdbc:minisql:file:");
  }

  @Override
  public boolean isReadOnly() {
    return session.settings().readOnly();
  }

  @Override
  public ResultSet getCatalogs() throws SQLException {
    return new Listing("TABLE_CAT").add(connection.getCatalog()).toResultSet();
  }

  @Override
  public ResultSet getTableTypes() {
    return new Listing("TABLE_TYPE").add(TEMPORARY_TABLE).add(TABLE).add(VIEW).toResultSet();
  }

  @Override
  public ResultSet getSchemas() throws SQLException {
    return getSchemas(null, null);
  }

  @Override
  public ResultSet getSchemas(@Nullable String catalog, @Nullable String schemas)
      throws SQLException {
    Listing listing = new Listing("TABLE_SCHEM TABLE_CATALOG");
    for (String schema : schemas(catalog, schemas)) {
      listing.add(schema, catalogName(session));
    }
    return listing.toResultSet();
  }

  @Override
  public ResultSet getTables(
      @Nullable String catalog,
      @Nullable String schemas,
      @Nullable String tables,
      String @Nullable [] types)
      throws SQLException {
    Listing listing =
        new Listing(
            """
        TABLE_CAT TABLE_SCHEM TABLE_NAME TABLE_TYPE REMARKS TYPE_CAT TYPE_SCHEM
        TYPE_NAME SELF_REFERENCING_COL_NAME REF_GENERATION""");
    StoreCatalog objects = objects();
    for (TableEntry table : tables(catalog, schemas, tables)) {
      Definition definition = definitionOf(table, objects);
      String type =
          definition instanceof TableDefinition
              ? (table.temporary() ? TEMPORARY_TABLE : TABLE)
              : VIEW;
      // H2 says BASE TABLE, and programs written for it ask for that.
      if (types == null
          || Arrays.stream(types)
              .anyMatch(
                  wanted ->
                      type.equalsIgnoreCase(
                          "BASE TABLE".equalsIgnoreCase(wanted) ? TABLE : wanted))) {
        String remarks =
            definition != null ? definition.comment() : table.temporary() ? "temporary" : null;
        listing.add(catalog(), table.schema(), table.name(), type, remarks);
      }
    }
    return listing.orderBy("TABLE_TYPE").toResultSet();
  }

  /** Null for a temporary view, and for a table that the application has added. */
  private static @Nullable Definition definitionOf(TableEntry entry, StoreCatalog objects) {
    QualifiedName name =
        new QualifiedName(
            entry.temporary() ? QualifiedName.TEMPORARY_SCHEMA : entry.schema(), entry.name());
    Table table = objects.table(name);
    return table != null ? table.definition() : objects.view(name);
  }

  @Override
  public ResultSet getColumns(
      @Nullable String catalog,
      @Nullable String schemas,
      @Nullable String tables,
      @Nullable String columns)
      throws SQLException {
    Listing listing =
        new Listing(
            """
        TABLE_CAT TABLE_SCHEM TABLE_NAME COLUMN_NAME DATA_TYPE:int TYPE_NAME
        COLUMN_SIZE:int BUFFER_LENGTH:int DECIMAL_DIGITS:int NUM_PREC_RADIX:int
        NULLABLE:int REMARKS COLUMN_DEF SQL_DATA_TYPE:int SQL_DATETIME_SUB:int
        CHAR_OCTET_LENGTH:int ORDINAL_POSITION:int IS_NULLABLE SCOPE_CATALOG
        SCOPE_SCHEMA SCOPE_TABLE SOURCE_DATA_TYPE:short IS_AUTOINCREMENT
        IS_GENERATEDCOLUMN""");
    Predicate<String> wanted = NamePattern.of(columns);
    StoreCatalog objects = objects();
    for (TableEntry table : tables(catalog, schemas, tables)) {
      List<ColumnDefinition> fields =
          definitionOf(table, objects) instanceof TableDefinition stored
              ? stored.columns()
              : columnsOfView(table);
      for (int i = 0; i < fields.size(); i++) {
        if (wanted.test(fields.get(i).name())) {
          addColumn(listing, table, fields.get(i), i + 1);
        }
      }
    }
    return listing.toResultSet();
  }

  private void addColumn(Listing listing, TableEntry table, ColumnDefinition field, int position) {
    JdbcType type = JdbcType.of(field.type());
    listing.add(
        catalogName(session),
        table.schema(),
        table.name(),
        field.name(),
        type.code(),
        type.name(),
        type.precision(),
        null,
        type.scale(),
        field.type().isNumeric() ? DECIMAL_RADIX : null,
        field.nullable() ? columnNullable : columnNoNulls,
        field.comment(),
        field.defaultSql(),
        null,
        null,
        null,
        position,
        field.nullable() ? "YES" : "NO",
        null,
        null,
        null,
        null,
        field.identity() != null ? "YES" : "NO",
        "NO");
  }

  @Override
  public ResultSet getFunctions(
      @Nullable String catalog, @Nullable String schemas, @Nullable String functions)
      throws SQLException {
    Listing listing =
        new Listing(
            "FUNCTION_CAT FUNCTION_SCHEM FUNCTION_NAME REMARKS FUNCTION_TYPE:short SPECIFIC_NAME");
    // Functions belong to no schema, which JDBC asks for with an empty name.
    if (isOurs(catalog) && NamePattern.of(schemas).test("")) {
      Predicate<String> wanted = NamePattern.of(functions);
      for (FunctionDoc function : session.functions().docs()) {
        if (Character.isLetter(function.name().charAt(0)) && wanted.test(function.name())) {
          listing.add(
              catalogName(session),
              null,
              function.name(),
              function.doc(),
              functionNoTable,
              function.name());
        }
      }
    }
    return listing.toResultSet();
  }

  @Override
  public ResultSet getTypeInfo() {
    Listing listing =
        new Listing(
            """
        TYPE_NAME DATA_TYPE:int PRECISION:int LITERAL_PREFIX LITERAL_SUFFIX
        CREATE_PARAMS NULLABLE:short CASE_SENSITIVE:boolean SEARCHABLE:short
        UNSIGNED_ATTRIBUTE:boolean FIXED_PREC_SCALE:boolean AUTO_INCREMENT:boolean
        LOCAL_TYPE_NAME MINIMUM_SCALE:short MAXIMUM_SCALE:short SQL_DATA_TYPE:int
        SQL_DATETIME_SUB:int NUM_PREC_RADIX:int""");
    for (DataType declarable : JdbcType.DECLARABLE) {
      JdbcType type = JdbcType.of(declarable);
      boolean text = declarable.is(TypeKind.VARCHAR);
      String prefix =
          switch (declarable.kind()) {
            case VARCHAR -> "'";
            case BINARY -> "X'";
            case DATE, TIME, TIMESTAMP, TIMESTAMP_TZ -> type.name() + " '";
            default -> null;
          };
      listing.add(
          type.name(),
          type.code(),
          type.precision(),
          prefix,
          prefix == null ? null : "'",
          createParameters(type),
          typeNullable,
          text,
          text ? typeSearchable : typePredBasic,
          false,
          false,
          declarable.isInteger(),
          type.name(),
          type.scale(),
          declarable.isDecimal() ? DataType.MAX_PRECISION : type.scale(),
          null,
          null,
          declarable.isNumeric() ? DECIMAL_RADIX : null);
    }
    return listing.toResultSet();
  }

  private static @Nullable String createParameters(JdbcType type) {
    return switch (type.code()) {
      case Types.DECIMAL -> "PRECISION,SCALE";
      case Types.CHAR, Types.VARCHAR, Types.BINARY, Types.VARBINARY -> "LENGTH";
      default -> null;
    };
  }

  @Override
  String catalog() {
    return catalogName(session);
  }

  @Override
  boolean isOurs(@Nullable String catalog) throws SQLException {
    String ours = connection.getCatalog();
    return catalog == null || catalog.isEmpty() || catalog.equalsIgnoreCase(ours);
  }

  private List<String> schemas(@Nullable String catalog, @Nullable String pattern)
      throws SQLException {
    return isOurs(catalog)
        ? session.catalog().getSchemas().stream().filter(NamePattern.of(pattern)).toList()
        : List.of();
  }

  private List<TableEntry> tables(
      @Nullable String catalog, @Nullable String schemas, @Nullable String pattern)
      throws SQLException {
    Predicate<String> wanted = NamePattern.of(pattern);
    List<String> searched = schemas(catalog, schemas);
    return SqlExceptions.translating(
        () ->
            searched.stream()
                .flatMap(schema -> session.catalog().getTables(schema).stream())
                .filter(table -> wanted.test(table.name()))
                .toList());
  }

  private List<ColumnDefinition> columnsOfView(TableEntry table) {
    try {
      return session
          .prepare(session.catalog().lookupRelation(table.tableName()))
          .schema(List.of())
          .fields()
          .stream()
          .map(
              field ->
                  ColumnDefinition.of(field.name(), field.type()).withNullable(field.nullable()))
          .toList();
    } catch (MiniSqlException broken) {
      // One view whose file is gone must not hide the columns of all the others.
      return List.of();
    }
  }
}
