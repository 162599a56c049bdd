package io.minisql.jdbc;

import io.minisql.BoundValue;
import io.minisql.PreparedQuery;
import io.minisql.QueryResult;
import io.minisql.Session;
import io.minisql.error.SqlError;
import io.minisql.jdbc.result.MiniSqlResultSet;
import io.minisql.jdbc.result.ResultOwner;
import io.minisql.jdbc.support.SqlExceptions;
import io.minisql.type.Schema;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs statements, and holds the result of the last. Any thread may cancel or close it. */
class MiniSqlStatement extends StatementOptions {
  private static final int NO_COUNT = -1;

  /** What a call can hand back to its caller. */
  enum Expecting {
    ROWS,
    COUNT,
    EITHER
  }

  private final MiniSqlConnection connection;
  private final Owner owner = new Owner();
  private final List<SqlExceptions.Work<Integer>> batch = new ArrayList<>();
  private volatile @Nullable QueryResult running;
  private volatile @Nullable MiniSqlResultSet resultSet;
  private volatile boolean closed;
  private int updateCount = NO_COUNT;

  MiniSqlStatement(MiniSqlConnection connection) {
    this.connection = connection;
  }

  final Session session() {
    return connection.session();
  }

  /** Runs a statement, and tells whether it gave rows. One of the wrong kind is not run. */
  final boolean run(PreparedQuery query, List<BoundValue> parameters, Expecting expecting)
      throws SQLException {
    requireOpen();
    discardResult();
    QueryResult result = SqlExceptions.translating(() -> query.execute(parameters));
    running = result;
    try {
      // A close from another thread may have come too early to see this run.
      requireOpen();
      return SqlExceptions.translating(() -> start(result, expecting));
    } catch (SQLException failure) {
      result.close();
      throw failure;
    }
  }

  private boolean start(QueryResult result, Expecting expecting) throws SQLException {
    LimitedRun run = new LimitedRun(result, getLargeMaxRows(), getQueryTimeout());
    Schema schema = run.schema();
    boolean givesRows = schema.size() > 0;
    if (expecting == (givesRows ? Expecting.COUNT : Expecting.ROWS)) {
      throw SqlExceptions.of(givesRows ? SqlError.UNEXPECTED_QUERY : SqlError.NOT_A_QUERY);
    }
    if (givesRows) {
      MiniSqlResultSet rows =
          new MiniSqlResultSet(schema, run, result.settings().timeZone(), owner);
      if (result.isStreaming()) {
        result.start();
      } else {
        rows.awaitFirstRows();
      }
      resultSet = rows;
    } else {
      try (run) {
        run.next();
      }
      updateCount = (int) Math.min(Integer.MAX_VALUE, result.updateCount());
    }
    return givesRows;
  }

  final ResultSet query(PreparedQuery query, List<BoundValue> parameters) throws SQLException {
    run(query, parameters, Expecting.ROWS);
    ResultSet rows = resultSet;
    if (rows == null) {
      throw SqlExceptions.of(SqlError.OBJECT_CLOSED, "statement");
    }
    return rows;
  }

  final int update(PreparedQuery query, List<BoundValue> parameters) throws SQLException {
    run(query, parameters, Expecting.COUNT);
    return updateCount;
  }

  final void addToBatch(SqlExceptions.Work<Integer> update) throws SQLException {
    requireOpen();
    batch.add(update);
  }

  /** Parses SQL that is passed to one of this class's methods. */
  PreparedQuery prepare(String sql) throws SQLException {
    requireOpen();
    discardResult();
    return connection.prepare(sql);
  }

  @Override
  public ResultSet executeQuery(String sql) throws SQLException {
    return query(prepare(sql), List.of());
  }

  @Override
  public boolean execute(String sql) throws SQLException {
    return run(prepare(sql), List.of(), Expecting.EITHER);
  }

  @Override
  public boolean execute(String sql, int generatedKeys) throws SQLException {
    return execute(sql);
  }

  @Override
  public boolean execute(String sql, int[] keyColumns) throws SQLException {
    return execute(sql);
  }

  @Override
  public boolean execute(String sql, String[] keyColumns) throws SQLException {
    return execute(sql);
  }

  @Override
  public int executeUpdate(String sql) throws SQLException {
    return update(prepare(sql), List.of());
  }

  @Override
  public int executeUpdate(String sql, int generatedKeys) throws SQLException {
    return executeUpdate(sql);
  }

  @Override
  public int executeUpdate(String sql, int[] keyColumns) throws SQLException {
    return executeUpdate(sql);
  }

  @Override
  public int executeUpdate(String sql, String[] keyColumns) throws SQLException {
    return executeUpdate(sql);
  }

  @Override
  public long executeLargeUpdate(String sql) throws SQLException {
    return executeUpdate(sql);
  }

  @Override
  public long executeLargeUpdate(String sql, int generatedKeys) throws SQLException {
    return executeUpdate(sql);
  }

  @Override
  public long executeLargeUpdate(String sql, int[] keyColumns) throws SQLException {
    return executeUpdate(sql);
  }

  @Override
  public long executeLargeUpdate(String sql, String[] keyColumns) throws SQLException {
    return executeUpdate(sql);
  }

  @Override
  public void addBatch(String sql) throws SQLException {
    addToBatch(() -> executeUpdate(sql));
  }

  @Override
  public void clearBatch() throws SQLException {
    requireOpen();
    batch.clear();
  }

  @Override
  public int[] executeBatch() throws SQLException {
    return Arrays.stream(executeLargeBatch()).mapToInt(Math::toIntExact).toArray();
  }

  /** Stops at the first statement that fails. */
  @Override
  public long[] executeLargeBatch() throws SQLException {
    requireOpen();
    long[] counts = new long[batch.size()];
    int done = 0;
    try {
      for (; done < counts.length; done++) {
        counts[done] = batch.get(done).run();
      }
      return counts;
    } catch (SQLException failure) {
      throw SqlExceptions.inBatch(failure, Arrays.copyOf(counts, done));
    } finally {
      batch.clear();
    }
  }

  @Override
  public @Nullable ResultSet getResultSet() throws SQLException {
    requireOpen();
    return resultSet;
  }

  @Override
  public int getUpdateCount() throws SQLException {
    requireOpen();
    return updateCount;
  }

  @Override
  public long getLargeUpdateCount() throws SQLException {
    return getUpdateCount();
  }

  @Override
  public boolean getMoreResults() throws SQLException {
    return getMoreResults(CLOSE_CURRENT_RESULT);
  }

  @Override
  public boolean getMoreResults(int current) throws SQLException {
    requireOpen();
    if (current == KEEP_CURRENT_RESULT) {
      throw SqlExceptions.unsupported("KEEP_CURRENT_RESULT");
    }
    discardResult();
    return false;
  }

  @Override
  public ResultSet getGeneratedKeys() throws SQLException {
    requireOpen();
    return MiniSqlResultSet.ofRows(Schema.of(), List.of(), ZoneOffset.UTC);
  }

  @Override
  public Connection getConnection() throws SQLException {
    requireOpen();
    return connection;
  }

  @Override
  public void cancel() throws SQLException {
    requireOpen();
    QueryResult result = running;
    if (result != null) {
      result.stop(SqlError.CANCELLED.with());
    }
  }

  @Override
  public boolean isClosed() {
    return closed || connection.isClosed();
  }

  @Override
  public void close() throws SQLException {
    closed = true;
    discardResult();
  }

  @Override
  final void requireOpen() throws SQLException {
    connection.requireOpen();
    if (closed) {
      throw SqlExceptions.of(SqlError.OBJECT_CLOSED, "statement");
    }
  }

  private void discardResult() throws SQLException {
    ResultSet rows = resultSet;
    QueryResult result = running;
    resultSet = null;
    running = null;
    updateCount = NO_COUNT;
    if (rows != null) {
      rows.close();
    } else if (result != null) {
      result.close();
    }
  }

  private final class Owner implements ResultOwner {

    @Override
    public Statement statement() {
      return MiniSqlStatement.this;
    }

    @Override
    public boolean sessionClosed() {
      return connection.isClosed();
    }

    @Override
    public void resultClosed(ResultSet result) throws SQLException {
      // One that this statement discarded is no longer its current result.
      if (result == resultSet && !isClosed() && isCloseOnCompletion()) {
        close();
      }
    }
  }
}
