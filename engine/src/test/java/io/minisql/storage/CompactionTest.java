package io.minisql.storage;

import static org.assertj.core.api.Assertions.assertThat;

import io.minisql.error.SqlError;
import io.minisql.source.ColumnStatistics;
import io.minisql.source.TableStatistics;
import io.minisql.storage.definition.ColumnDefinition;
import io.minisql.storage.definition.QualifiedName;
import io.minisql.storage.index.EntryCursor;
import io.minisql.storage.rows.Block;
import io.minisql.type.DataType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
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
  void everyKindOfValueSurvivesTheTailAndSealing() {
    List<ColumnDefinition> columns =
        List.of(
            ColumnDefinition.of("flag", DataType.BOOLEAN),
            ColumnDefinition.of("amount", DataType.decimal(38, 2)),
            ColumnDefinition.of("text", DataType.VARCHAR),
            ColumnDefinition.of("ratio", DataType.DOUBLE),
            ColumnDefinition.of("list", DataType.array(DataType.BIGINT)));
    client.run(s -> s.editor().createTable(QualifiedName.of("t"), columns));
    List<List<Object>> expected = new ArrayList<>();
    for (long n = 0; n < 200; n++) {
      // The amounts outgrow a long on the way.
      BigDecimal amount = new BigDecimal(BigInteger.ONE.shiftLeft((int) n / 2), 2);
      Object[] row = Client.boxed(n % 2 == 0, amount, "x".repeat((int) n), n / 3.0, List.of(n));
      if (n > 20) {
        row[(int) n % row.length] = null;
      }
      client.insert("t", row);
      expected.add(Arrays.asList(row));
    }
    assertThat(client.rows("t")).isEqualTo(Client.sorted(expected));
    store.compact();
    assertThat(client.rows("t")).isEqualTo(Client.sorted(expected));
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
