package io.minisql.storage;

import static io.minisql.storage.Client.row;
import static org.assertj.core.api.Assertions.assertThat;

import io.minisql.error.SqlError;
import io.minisql.source.Segment;
import io.minisql.storage.definition.TableDefinition;
import io.minisql.storage.journal.Change;
import io.minisql.storage.journal.RowIds;
import io.minisql.vector.LongVector;
import io.minisql.vector.Vector;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** What the store promises to a journal and to a checkpoint. */
class DurabilitySeamTest {
  private final MemoryJournal journal = new MemoryJournal();
  private final Store store = journal.recover();
  private final Client client = new Client(store);
  private final Client other = new Client(store);

  @Test
  void aCommitShowsOnlyOnceItIsDurable() {
    client.create("t", "id");
    journal.whileSyncing =
        () -> {
          assertThat(other.rows("t")).isEmpty();
          throw SqlError.INTERNAL.with("the disk is full");
        };
    Client.assertFails(SqlError.INTERNAL, () -> client.insert("t", 1));
    journal.whileSyncing = () -> {};
    other.waitingAtMost(0).insert("t", 1);
    assertThat(client.rows("t")).containsExactly(row(1));
  }

  @Test
  void aRowCommittedAfterACheckpointJoinsTheBlockThatItLayIn() {
    client.create("t", "id");
    client.insert("t", 1);
    other.begin().insert("t", 2);
    client.insert("t", 3);
    journal.checkpoint(store);
    other.commit();
    client.delete("t", 3);
    new Client(journal.recover()).insert("t", 4);
    assertThat(new Client(journal.recover()).rows("t")).containsExactly(row(1), row(2), row(4));
  }

  @Test
  void openingLoadsNothingAndALookupOnlyWhatItNeeds() {
    client.create("t", "id", "n");
    TableDefinition table = client.session.catalog().tables().get(0).definition();
    Set<Integer> loaded = new HashSet<>();
    Segment lazy =
        new Segment() {
          @Override
          public int rowCount() {
            return 2;
          }

          @Override
          public Vector column(int column) {
            loaded.add(column);
            return LongVector.of(5, 6);
          }
        };
    Recovery recovery = new Recovery();
    recovery.apply(new Change.Define(table));
    recovery.restore(table.storageId(), lazy, RowIds.of(new long[] {3, 9}), new BitSet());
    Client reopened = new Client(recovery.finish(journal));
    assertThat(loaded).isEmpty();
    long found = reopened.call(s -> s.find(Client.table(s, "t").indexes().get(0), 6L));
    assertThat(found).isEqualTo(9);
    assertThat(loaded).containsExactly(0);
  }
}
