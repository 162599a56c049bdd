package io.minisql.jdbc.metadata;

import java.sql.ResultSet;

/** The listings of things that minisql does not have, each with the columns that JDBC lays down. */
abstract class EmptyListings extends DriverFeatures {
  static final String ROW_COLUMNS =
      """
      SCOPE:short COLUMN_NAME DATA_TYPE:int TYPE_NAME COLUMN_SIZE:int BUFFER_LENGTH:int
      DECIMAL_DIGITS:short PSEUDO_COLUMN:short""";

  @Override
  public ResultSet getVersionColumns(String catalog, String schema, String table) {
    return Listing.empty(ROW_COLUMNS);
  }

  @Override
  public ResultSet getTablePrivileges(String catalog, String schemas, String tables) {
    return Listing.empty("TABLE_CAT TABLE_SCHEM TABLE_NAME GRANTOR GRANTEE PRIVILEGE IS_GRANTABLE");
  }

  @Override
  public ResultSet getColumnPrivileges(
      String catalog, String schema, String table, String columns) {
    return Listing.empty(
        "TABLE_CAT TABLE_SCHEM TABLE_NAME COLUMN_NAME GRANTOR GRANTEE PRIVILEGE IS_GRANTABLE");
  }

  @Override
  public ResultSet getProcedures(String catalog, String schemas, String procedures) {
    return Listing.empty(
        """
        PROCEDURE_CAT PROCEDURE_SCHEM PROCEDURE_NAME RESERVED1 RESERVED2 RESERVED3
        REMARKS PROCEDURE_TYPE:short SPECIFIC_NAME""");
  }

  @Override
  public ResultSet getProcedureColumns(
      String catalog, String schemas, String procedures, String columns) {
    return Listing.empty(
        """
        PROCEDURE_CAT PROCEDURE_SCHEM PROCEDURE_NAME COLUMN_NAME COLUMN_TYPE:short
        DATA_TYPE:int TYPE_NAME PRECISION:int LENGTH:int SCALE:short RADIX:short
        NULLABLE:short REMARKS COLUMN_DEF SQL_DATA_TYPE:int SQL_DATETIME_SUB:int
        CHAR_OCTET_LENGTH:int ORDINAL_POSITION:int IS_NULLABLE SPECIFIC_NAME""");
  }

  @Override
  public ResultSet getFunctionColumns(
      String catalog, String schemas, String functions, String columns) {
    return Listing.empty(
        """
        FUNCTION_CAT FUNCTION_SCHEM FUNCTION_NAME COLUMN_NAME COLUMN_TYPE:short
        DATA_TYPE:int TYPE_NAME PRECISION:int LENGTH:int SCALE:short RADIX:short
        NULLABLE:short REMARKS CHAR_OCTET_LENGTH:int ORDINAL_POSITION:int IS_NULLABLE
        SPECIFIC_NAME""");
  }

  @Override
  public ResultSet getUDTs(String catalog, String schemas, String typeNames, int[] types) {
    return Listing.empty(
        "TYPE_CAT TYPE_SCHEM TYPE_NAME CLASS_NAME DATA_TYPE:int REMARKS BASE_TYPE:short");
  }

  @Override
  public ResultSet getSuperTypes(String catalog, String schemas, String typeNames) {
    return Listing.empty(
        "TYPE_CAT TYPE_SCHEM TYPE_NAME SUPERTYPE_CAT SUPERTYPE_SCHEM SUPERTYPE_NAME");
  }

  @Override
  public ResultSet getSuperTables(String catalog, String schemas, String tables) {
    return Listing.empty("TABLE_CAT TABLE_SCHEM TABLE_NAME SUPERTABLE_NAME");
  }

  @Override
  public ResultSet getAttributes(
      String catalog, String schemas, String typeNames, String attributes) {
    return Listing.empty(
        """
        TYPE_CAT TYPE_SCHEM TYPE_NAME ATTR_NAME DATA_TYPE:int ATTR_TYPE_NAME
        ATTR_SIZE:int DECIMAL_DIGITS:int NUM_PREC_RADIX:int NULLABLE:int REMARKS
        ATTR_DEF SQL_DATA_TYPE:int SQL_DATETIME_SUB:int CHAR_OCTET_LENGTH:int
        ORDINAL_POSITION:int IS_NULLABLE SCOPE_CATALOG SCOPE_SCHEMA SCOPE_TABLE
        SOURCE_DATA_TYPE:short""");
  }

  @Override
  public ResultSet getPseudoColumns(String catalog, String schemas, String tables, String columns) {
    return Listing.empty(
        """
        TABLE_CAT TABLE_SCHEM TABLE_NAME COLUMN_NAME DATA_TYPE:int COLUMN_SIZE:int
        DECIMAL_DIGITS:int NUM_PREC_RADIX:int COLUMN_USAGE REMARKS CHAR_OCTET_LENGTH:int
        IS_NULLABLE""");
  }

  @Override
  public ResultSet getClientInfoProperties() {
    return Listing.empty("NAME MAX_LEN:int DEFAULT_VALUE DESCRIPTION");
  }
}
