package io.minisql.jdbc;

import io.minisql.BoundValue;
import io.minisql.PreparedQuery;
import io.minisql.error.MiniSqlException;
import io.minisql.error.SqlError;
import io.minisql.jdbc.result.MiniSqlResultSetMetaData;
import io.minisql.jdbc.support.SqlExceptions;
import io.minisql.type.Schema;
import java.sql.ParameterMetaData;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@link PreparedQuery} with the values that are bound to it. */
final class MiniSqlPreparedStatement extends ParameterSetters {
  private final PreparedQuery query;
  private final @Nullable BoundValue[] parameters;

  MiniSqlPreparedStatement(MiniSqlConnection connection, PreparedQuery query) {
    super(connection);
    this.query = query;
    this.parameters = new BoundValue[query.parameterCount()];
  }

  @Override
  void bind(int parameter, BoundValue value) throws SQLException {
    requireOpen();
    parameters[SqlExceptions.position("parameter", parameter, parameters.length)] = value;
  }

  @Override
  public void clearParameters() throws SQLException {
    requireOpen();
    Arrays.fill(parameters, null);
  }

  @Override
  public ResultSet executeQuery() throws SQLException {
    return query(query, boundValues());
  }

  @Override
  public boolean execute() throws SQLException {
    return run(query, boundValues(), Expecting.EITHER);
  }

  @Override
  public int executeUpdate() throws SQLException {
    return update(query, boundValues());
  }

  @Override
  public long executeLargeUpdate() throws SQLException {
    return executeUpdate();
  }

  @Override
  public void addBatch() throws SQLException {
    List<BoundValue> values = boundValues();
    addToBatch(() -> update(query, values));
  }

  /** Null for a statement that gives no rows, or whose columns depend on a value not yet bound. */
  @Override
  public @Nullable ResultSetMetaData getMetaData() throws SQLException {
    requireOpen();
    try {
      Schema schema = query.schema(valuesOrNulls());
      return schema.size() == 0 ? null : new MiniSqlResultSetMetaData(schema);
    } catch (MiniSqlException failure) {
      if (Arrays.asList(parameters).contains(null)) {
        return null;
      }
      throw SqlExceptions.from(failure);
    }
  }

  @Override
  public ParameterMetaData getParameterMetaData() throws SQLException {
    requireOpen();
    return new MiniSqlParameterMetaData(
        valuesOrNulls().stream().map(value -> value.literal().dataType()).toList());
  }

  @Override
  public void addBatch(String sql) throws SQLException {
    throw takesNoSql();
  }

  @Override
  PreparedQuery prepare(String sql) throws SQLException {
    throw takesNoSql();
  }

  private static SQLException takesNoSql() {
    return SqlExceptions.of(
        SqlError.INVALID_CALL,
        "a PreparedStatement",
        "it runs only the SQL that it was prepared with");
  }

  private List<BoundValue> boundValues() throws SQLException {
    requireOpen();
    for (int i = 0; i < parameters.length; i++) {
      if (parameters[i] == null) {
        throw SqlExceptions.of(SqlError.PARAMETER_NOT_SET, i + 1);
      }
    }
    return valuesOrNulls();
  }

  private List<BoundValue> valuesOrNulls() {
    List<BoundValue> values = new ArrayList<>(parameters.length);
    for (BoundValue parameter : parameters) {
      values.add(parameter == null ? BoundValue.NULL : parameter);
    }
    return values;
  }
}
