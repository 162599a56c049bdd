package io.minisql.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.minisql.config.Settings;
import io.minisql.error.MiniSqlException;
import io.minisql.error.SqlError;
import io.minisql.source.ScanRequest;
import io.minisql.source.Segment;
import io.minisql.source.Split;
import io.minisql.source.StatementContext;
import io.minisql.source.TableSnapshot;
import io.minisql.source.TableSource;
import io.minisql.storage.definition.ColumnDefinition;
import io.minisql.storage.definition.IndexKind;
import io.minisql.storage.definition.QualifiedName;
import io.minisql.storage.definition.ReferentialAction;
import io.minisql.storage.rows.BlockEncoder;
import io.minisql.type.Bytes;
import io.minisql.type.DataType;
import io.minisql.type.Field;
import io.minisql.type.Values;
import io.minisql.vector.Batch;
import io.minisql.vector.LongVector;
import io.minisql.vector.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** One connection to a store, which drives it the way the SQL layer does. */
final class Client {
  final StoreSession session;
  Settings settings = Settings.DEFAULTS;
  Transaction transaction;

  Client(Store store) {
    session = store.openSession();
  }

  static ColumnDefinition bigint(String name) {
    return ColumnDefinition.of(name, DataType.BIGINT);
  }

  static void assertFails(SqlError error, Runnable action) {
    assertThatThrownBy(action::run)
        .isInstanceOfSatisfying(
            MiniSqlException.class,
            failure -> assertThat(failure.error()).as(failure.getMessage()).isEqualTo(error));
  }

  static Object[] boxed(Object... values) {
    return Arrays.stream(values)
        .map(
            v ->
                v instanceof Integer n
                    ? (Object) (long) n
                    : v instanceof String s ? Bytes.of(s) : v)
        .toArray();
  }

  static List<Object> row(Object... values) {
    return Arrays.asList(boxed(values));
  }

  static Table table(StoreStatement statement, String name) {
    Table temporary =
        statement.catalog().table(new QualifiedName(QualifiedName.TEMPORARY_SCHEMA, name));
    return temporary != null ? temporary : statement.catalog().table(QualifiedName.of(name));
  }

  Client waitingAtMost(int milliseconds) {
    settings = settings.with("lock_timeout", "" + milliseconds);
    return this;
  }

  Client begin(Isolation isolation) {
    transaction = session.begin(isolation, false);
    return this;
  }

  Client begin() {
    return begin(Isolation.READ_COMMITTED);
  }

  void commit() {
    Transaction ending = transaction;
    transaction = null;
    ending.commit();
  }

  void rollback() {
    if (transaction != null) {
      transaction.rollback();
    }
    transaction = null;
  }

  /** Runs a statement, in a transaction of its own if none is open. */
  <T> T call(Function<StoreStatement, T> work) {
    if (transaction == null) {
      try {
        T result = begin().call(work);
        commit();
        return result;
      } finally {
        rollback();
      }
    }
    try (StoreStatement statement = transaction.startStatement(settings)) {
      try {
        T result = work.apply(statement);
        statement.finish();
        return result;
      } catch (RuntimeException failure) {
        statement.abort();
        throw failure;
      }
    }
  }

  void run(Consumer<StoreStatement> work) {
    call(
        statement -> {
          work.accept(statement);
          return null;
        });
  }

  /** A table of BIGINT columns, of which the first is the primary key. */
  void create(String name, String... columns) {
    run(
        statement -> {
          List<ColumnDefinition> all = Arrays.stream(columns).map(Client::bigint).toList();
          Table table = statement.editor().createTable(QualifiedName.of(name), all);
          statement
              .editor()
              .alter(table)
              .addIndex(null, IndexKind.PRIMARY_KEY, List.of(columns[0]), List.of());
        });
  }

  void alter(String name, Consumer<TableEditor> change) {
    run(statement -> change.accept(statement.editor().alter(table(statement, name))));
  }

  void refer(String child, String column, String parent, ReferentialAction action) {
    run(
        statement ->
            statement
                .editor()
                .alter(table(statement, child))
                .addForeignKey(
                    null, List.of(column), table(statement, parent), List.of(), action, action));
  }

  void insert(String name, Object... values) {
    run(statement -> statement.insert(table(statement, name), boxed(values)));
  }

  /** Loads the rows (id, id, ...) for a range of ids. */
  void load(String name, int from, int to) {
    run(
        statement -> {
          Table table = table(statement, name);
          Vector[] columns = new Vector[table.schema().size()];
          Arrays.fill(columns, LongVector.of(LongStream.range(from, to).toArray()));
          BulkInsert bulk = statement.bulkInsert(table);
          bulk.append(Batch.dense(to - from, columns));
          bulk.finish();
        });
  }

  /** The row with a primary key, or null. */
  List<Object> get(String name, long key) {
    return call(
        statement -> {
          Table table = table(statement, name);
          long rowId = statement.find(table.indexes().get(0), key);
          return rowId < 0 ? null : Arrays.asList(statement.fetch(table, rowId));
        });
  }

  /** Adds to the second column of the row with a primary key, and counts the rows changed. */
  int add(String name, long key, long amount) {
    return byKey(name, key, row -> new Object[] {row[0], (Long) row[1] + amount});
  }

  int delete(String name, long key) {
    return byKey(name, key, row -> null);
  }

  int byKey(String name, long key, UnaryOperator<Object[]> change) {
    return call(
        statement -> {
          Table table = table(statement, name);
          long rowId = statement.find(table.indexes().get(0), key);
          return change(statement, table, rowId, row -> row[0].equals(key), change);
        });
  }

  /** Updates the rows that pass a test, or deletes those for which the change gives null. */
  int where(String name, Predicate<Object[]> test, UnaryOperator<Object[]> change) {
    return call(
        statement -> {
          Table table = table(statement, name);
          int count = 0;
          for (List<Object> row : scan(statement, table.sourceWithRowIds())) {
            count += change(statement, table, (Long) row.get(row.size() - 1), test, change);
          }
          return count;
        });
  }

  private static int change(
      StoreStatement statement,
      Table table,
      long found,
      Predicate<Object[]> test,
      UnaryOperator<Object[]> change) {
    long rowId = found;
    while (rowId >= 0 && test.test(statement.fetch(table, rowId))) {
      Object[] row = change.apply(statement.fetch(table, rowId));
      rowId = row == null ? statement.delete(table, rowId) : statement.update(table, rowId, row);
    }
    return rowId == StoreStatement.DONE ? 1 : 0;
  }

  /** All rows, sorted. */
  List<List<Object>> rows(String name) {
    return call(statement -> sorted(scan(statement, table(statement, name).source())));
  }

  static List<List<Object>> sorted(Collection<List<Object>> rows) {
    return rows.stream().sorted(Values::compare).toList();
  }

  static TableSnapshot snapshot(StoreStatement statement, TableSource source) {
    StatementContext context = new StatementContext(Settings.DEFAULTS, List.of());
    context.setStoreAccess(statement);
    return context.snapshot(source);
  }

  static List<List<Object>> scan(StoreStatement statement, TableSource source) {
    TableSnapshot snapshot = snapshot(statement, source);
    List<DataType> types = snapshot.schema().fields().stream().map(Field::type).toList();
    List<List<Object>> rows = new ArrayList<>();
    for (Split split : snapshot.splits(new ScanRequest(List.of(), List.of()))) {
      Segment segment = split.open().next();
      Batch batch =
          BlockEncoder.batchOf(segment, types.size(), segment.liveRows(0, segment.rowCount()));
      for (int index = 0; index < batch.rowCount(); index++) {
        List<Object> row = new ArrayList<>();
        for (int column = 0; column < types.size(); column++) {
          row.add(batch.get(index, column, types.get(column)));
        }
        rows.add(row);
      }
    }
    return rows;
  }

  /** Starts work on another thread, and returns once that waits for a lock. */
  <T> CompletableFuture<T> blocked(Supplier<T> work) {
    Transaction waiter = transaction;
    CompletableFuture<T> result =
        CompletableFuture.supplyAsync(work, task -> new Thread(task).start());
    while (!isWaiting(waiter)) {
      if (result.isDone()) {
        throw new AssertionError("It did not wait, and gave " + result.join());
      }
      Thread.yield();
    }
    return result;
  }

  private static boolean isWaiting(Transaction transaction) {
    transaction.store.latch.lock();
    try {
      return transaction.blockers != null;
    } finally {
      transaction.store.latch.unlock();
    }
  }

  static <T> T outcome(CompletableFuture<T> result) {
    try {
      return result.join();
    } catch (CompletionException failure) {
      throw (RuntimeException) failure.getCause();
    }
  }

  /** Runs a client on each of some threads, to the end. */
  static void inParallel(Store store, int threads, BiConsumer<Client, Integer> work) {
    IntStream.range(0, threads)
        .mapToObj(
            index ->
                CompletableFuture.runAsync(
                    () -> work.accept(new Client(store), index), task -> new Thread(task).start()))
        .toList()
        .forEach(CompletableFuture::join);
  }
}
