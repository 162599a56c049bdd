package io.minisql.storage;

import static org.assertj.core.api.Assertions.assertThat;

import io.minisql.config.Settings;
import io.minisql.error.SqlError;
import io.minisql.storage.definition.IndexKind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random statements, savepoints, compactions and restarts leave the rows that a map predicts. */
class RandomOperationsTest {
  private record Mark(Savepoint savepoint, Map<Long, List<Object>> rows) {}

  private record OpenResult(StoreStatement statement, Table table, List<List<Object>> rows) {}

  private final MemoryJournal journal = new MemoryJournal();
  private final List<Mark> marks = new ArrayList<>();
  private final Deque<OpenResult> results = new ArrayDeque<>();
  private Store store = journal.recover();
  private Client client = new Client(store);
  private Map<Long, List<Object>> committed = new HashMap<>();
  private Map<Long, List<Object>> model = new HashMap<>();
  private Random random;

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4})
  void agreesWithTheModel(long seed) {
    random = new Random(seed);
    client.create("t", "id", "code", "score");
    client.alter(
        "t", t -> t.addIndex("by_code", IndexKind.UNIQUE_INDEX, List.of("code"), List.of()));
    client.alter("t", t -> t.addIndex("by_score", IndexKind.INDEX, List.of("score"), List.of()));
    client.begin();
    for (int step = 0; step < 3000; step++) {
      int choice = random.nextInt(100);
      if (choice < 75) {
        write();
      } else if (choice < 85) {
        verify();
      } else {
        control();
      }
    }
    verify();
    assertThat(model).hasSizeGreaterThan(20);
  }

  private void write() {
    long id = random.nextInt(400);
    long last = id + random.nextInt(12);
    Long code = random.nextInt(4) == 0 ? null : (Long) (long) random.nextInt(1500);
    long score = random.nextInt(20);
    Predicate<Object[]> inRange = row -> (Long) row[0] >= id && (Long) row[0] <= last;
    switch (random.nextInt(10)) {
      case 0 -> change(row -> row[0].equals(id), row -> new Object[] {id, code, score});
      case 1 -> change(inRange, row -> new Object[] {(Long) row[0] + 1, row[1], row[2]});
      case 2 -> change(inRange, row -> new Object[] {row[0], row[1], score});
      case 3 -> change(inRange, row -> null);
      default -> {
        List<List<Object>> after = new ArrayList<>(model.values());
        after.add(Client.row(id, code, score));
        expect(after, () -> client.insert("t", id, code, score));
      }
    }
  }

  private void change(Predicate<Object[]> test, UnaryOperator<Object[]> change) {
    List<List<Object>> after =
        model.values().stream()
            .map(List::toArray)
            .map(row -> test.test(row) ? change.apply(row) : row)
            .filter(Objects::nonNull)
            .map(Arrays::asList)
            .toList();
    expect(after, () -> client.where("t", test, change));
  }

  private void expect(List<List<Object>> after, Runnable statement) {
    if (repeats(after, 0) || repeats(after, 1)) {
      Client.assertFails(SqlError.DUPLICATE_KEY, statement);
    } else {
      statement.run();
      model = after.stream().collect(Collectors.toMap(row -> (Long) row.get(0), row -> row));
    }
  }

  private static boolean repeats(List<List<Object>> rows, int column) {
    Set<Object> seen = new HashSet<>();
    return rows.stream().map(row -> row.get(column)).anyMatch(v -> v != null && !seen.add(v));
  }

  private void control() {
    switch (random.nextInt(14)) {
      case 0 -> rollBack();
      case 1, 2 -> marks.add(new Mark(client.transaction.savepoint(), model));
      case 3 -> rollBackToMark();
      case 4 -> store.compact();
      case 5 -> journal.checkpoint(store);
      case 6 -> restart();
      case 7 -> openResult();
      case 8 ->
          client.alter(
              "t",
              t ->
                  t.alterColumn(
                      "score",
                      Client.bigint("score"),
                      row -> row[t.table().definition().findColumn("score")]));
      default -> {
        client.commit();
        committed = model;
        marks.clear();
        client.begin(Isolation.values()[random.nextInt(3)]);
      }
    }
  }

  private void rollBack() {
    closeResults(0);
    client.rollback();
    model = committed;
    marks.clear();
    client.begin();
  }

  private void rollBackToMark() {
    if (!marks.isEmpty()) {
      closeResults(0);
      int index = random.nextInt(marks.size());
      client.transaction.rollbackTo(marks.get(index).savepoint);
      model = marks.get(index).rows;
      marks.subList(index + 1, marks.size()).clear();
    }
  }

  private void restart() {
    rollBack();
    store = journal.recover();
    client = new Client(store).begin();
  }

  private void openResult() {
    StoreStatement statement = client.transaction.startStatement(Settings.DEFAULTS);
    results.add(
        new OpenResult(statement, Client.table(statement, "t"), Client.sorted(model.values())));
    closeResults(2);
  }

  private void closeResults(int left) {
    while (results.size() > left) {
      OpenResult result = results.removeFirst();
      verify(result.statement, result.table, result.rows);
      result.statement.close();
    }
  }

  private void verify() {
    client.run(s -> verify(s, Client.table(s, "t"), Client.sorted(model.values())));
    assertThat(new Client(store).rows("t")).isEqualTo(Client.sorted(committed.values()));
  }

  private static void verify(StoreStatement statement, Table table, List<List<Object>> expected) {
    assertThat(Client.sorted(Client.scan(statement, table.source()))).isEqualTo(expected);
    for (Index index : table.indexes()) {
      List<List<Object>> found = new ArrayList<>();
      IndexCursor cursor = statement.scan(index, KeyRange.ALL, false);
      for (long rowId = cursor.next(); rowId >= 0; rowId = cursor.next()) {
        found.add(Arrays.asList(statement.fetch(table, rowId)));
      }
      assertThat(Client.sorted(found)).isEqualTo(expected);
    }
  }
}
