package io.minisql.storage;

import static org.assertj.core.api.Assertions.assertThat;

import io.minisql.error.MiniSqlException;
import io.minisql.error.SqlError;
import io.minisql.storage.definition.IndexKind;
import io.minisql.storage.definition.ReferentialAction;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.LongAdder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Many threads at once keep every invariant. */
@Timeout(120)
class ConcurrencyTest {
  private final MemoryJournal journal = new MemoryJournal();
  private final Store store = journal.recover();
  private final Client owner = new Client(store);

  private static long total(Client client) {
    return client.rows("t").stream().mapToLong(row -> (Long) row.get(1)).sum();
  }

  @Test
  void incrementsOfOneRowAreNeitherLostNorRefused() {
    Store memory = new Store();
    new Client(memory).create("t", "id", "n");
    new Client(memory).insert("t", 1, 0);
    Client.inParallel(
        memory,
        16,
        (client, index) -> {
          for (int round = 0; round < 3000; round++) {
            assertThat(client.add("t", 1, 1)).isEqualTo(1);
          }
        });
    assertThat(total(new Client(memory))).isEqualTo(48_000);
  }

  @ParameterizedTest
  @EnumSource
  void transfersKeepTheirTotalThroughCheckpointsAndCompaction(Isolation isolation) {
    owner.create("t", "id", "n");
    owner.load("t", 0, 20);
    journal.whileSyncing = Thread::yield;
    Client.inParallel(
        store,
        6,
        (client, index) -> {
          Random random = new Random(index);
          for (int round = 0; round < 600; round++) {
            transfer(client, isolation, random);
            assertThat(total(client)).isEqualTo(190);
            if (index == 0 && round % 50 == 0) {
              store.compact();
              journal.checkpoint(store);
            }
          }
        });
    assertThat(new Client(journal.recover()).rows("t")).isEqualTo(owner.rows("t"));
  }

  private static void transfer(Client client, Isolation isolation, Random random) {
    try {
      client.begin(isolation);
      assertThat(client.add("t", random.nextInt(20), -7)).isEqualTo(1);
      assertThat(client.add("t", random.nextInt(20), 7)).isEqualTo(1);
      client.commit();
    } catch (MiniSqlException failure) {
      assertThat(failure.sqlState()).isEqualTo("40001");
      client.rollback();
    }
  }

  @Test
  void noChildOutlivesItsParent() {
    owner.create("parent", "id");
    owner.create("child", "id", "parent");
    owner.refer("child", "parent", "parent", ReferentialAction.NO_ACTION);
    owner.load("parent", 0, 3000);
    AtomicInteger next = new AtomicInteger();
    Client.inParallel(
        store,
        4,
        (client, index) -> {
          for (int step = next.getAndIncrement(); step < 6000; step = next.getAndIncrement()) {
            int id = step / 2;
            try {
              client.begin();
              if ((step + id) % 2 == 0) {
                client.insert("child", id, id);
              } else {
                client.delete("parent", id);
              }
              Thread.yield();
              client.commit();
            } catch (MiniSqlException failure) {
              assertThat(failure.sqlState()).isEqualTo("23503");
              client.rollback();
            }
          }
        });
    assertThat(owner.rows("child").stream().map(row -> row.subList(1, 2)).toList())
        .isNotEmpty()
        .isEqualTo(owner.rows("parent"));
  }

  @Test
  void ddlAndBulkLoadsBesideWritersLoseNothing() {
    owner.create("t", "id", "n");
    owner.load("t", 0, 10);
    LongAdder expected = new LongAdder();
    Client.inParallel(
        store,
        4,
        (client, index) -> {
          for (int round = 0; round < (index == 0 ? 12 : 1500); round++) {
            try {
              if (index > 0) {
                expected.add(client.add("t", round % 10, 1));
              } else {
                reshape(client, round);
              }
            } catch (MiniSqlException failure) {
              assertThat(failure.error()).isEqualTo(SqlError.TABLE_CHANGED);
            }
          }
        });
    assertThat(total(owner)).isEqualTo(45 + expected.sum());
    assertThat(new Client(journal.recover()).rows("t")).isEqualTo(owner.rows("t"));
  }

  private void reshape(Client client, int round) {
    client.load("t", 100, 10_000);
    journal.checkpoint(store);
    if (round % 2 == 0) {
      client.alter("t", t -> t.alterColumn("n", Client.bigint("n"), row -> row[1]));
    } else {
      client.alter(
          "t", t -> t.addIndex(null, IndexKind.UNIQUE_INDEX, List.of("id", "n"), List.of()));
    }
    client.where("t", row -> (Long) row[0] >= 100, row -> null);
  }

  @Test
  void anIndexBuiltBesideWritersMissesNothing() {
    owner.create("t", "id", "n");
    owner.load("t", 0, 30_000);
    owner.alter("t", t -> t.addIndex("by_n", IndexKind.INDEX, List.of("n"), List.of()));
    Client.inParallel(
        store,
        3,
        (client, index) -> {
          Random random = new Random(index);
          for (int round = 0; round < 15_000; round++) {
            assertThat(client.add("t", random.nextInt(30_000), 1)).isEqualTo(1);
            if (index == 0 && round % 1000 == 999) {
              int entries =
                  client.call(
                      s ->
                          s.scan(Client.table(s, "t").index("by_n"), KeyRange.ALL, false)
                              .next(new long[40_000]));
              assertThat(entries).isEqualTo(30_000);
            }
          }
        });
  }
}
