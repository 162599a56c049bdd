package io.minisql.storage;

import static org.assertj.core.api.Assertions.assertThat;

import io.minisql.error.SqlError;
import io.minisql.source.ColumnStatistics;
import io.minisql.source.TableStatistics;
import io.minisql.storage.index.EntryCursor;
import io.minisql.storage.rows.Block;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Dead rows go, and only once nobody can see them. */
class CompactionTest {
  private final Store store = new Store();
  private final Client client = new Client(store);

  private Table table() {
    return client.session.catalog().tables().get(0);
  }

  private int storedRows() {
    return table().rows.blocks().stream().mapToInt(Block::size).sum();
  }

  private int indexEntries() {
    EntryCursor entries = table().indexes().get(0).entries.startingWith(new Object[0], false);
    return (int) LongStream.generate(entries::next).takeWhile(id -> id != EntryCursor.END).count();
  }

  @Test
  void aMillionUpdatesOfOneRowLeaveLittleBehind() {
    client.create("t", "id", "n");
    client.insert("t", 1, 0);
    for (int round = 0; round < 1_000_000; round++) {
      client.add("t", 1, 1);
    }
    assertThat(client.rows("t")).containsExactly(Client.row(1, 1_000_000));
    assertThat(storedRows()).isLessThan(100_000);
    assertThat(indexEntries()).isEqualTo(1);
  }

  @Test
  void aReaderKeepsItsRowsUntilItEnds() {
    client.create("t", "id", "n");
    client.load("t", 0, 10_000);
    Client reader = new Client(store).begin(Isolation.REPEATABLE_READ);
    List<List<Object>> before = reader.rows("t");
    client.where("t", row -> (Long) row[0] >= 100, row -> null);
    store.compact();
    assertThat(reader.rows("t")).isEqualTo(before);
    reader.commit();
    store.compact();
    assertThat(storedRows()).isEqualTo(100);
    assertThat(indexEntries()).isEqualTo(100);
  }

  @Test
  void aFailedBulkLoadLeavesNothing() {
    client.create("t", "id", "n");
    client.insert("t", 65_000, 0);
    Client.assertFails(SqlError.DUPLICATE_KEY, () -> client.load("t", 0, 70_000));
    store.compact();
    assertThat(storedRows()).isEqualTo(1);
    assertThat(indexEntries()).isEqualTo(1);
  }

  @Test
  void statisticsFollowTheRows() {
    client.create("t", "id", "n");
    client.load("t", 0, 20_000);
    client.where("t", row -> (Long) row[0] >= 2000, row -> null);
    store.compact();
    TableStatistics statistics =
        client.call(s -> Client.snapshot(s, table().source()).statistics());
    assertThat(statistics.rowCount()).isEqualTo(2000);
    assertThat(statistics.column(1)).isEqualTo(new ColumnStatistics(0L, 1999L, 2000, 0));
    assertThat(statistics.sample(1).size()).isEqualTo(1024);
  }
}
