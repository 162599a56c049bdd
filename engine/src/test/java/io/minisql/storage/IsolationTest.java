package io.minisql.storage;

import static io.minisql.storage.Client.assertFails;
import static io.minisql.storage.Client.outcome;
import static io.minisql.storage.Client.row;
import static org.assertj.core.api.Assertions.assertThat;

import io.minisql.config.Settings;
import io.minisql.error.SqlError;
import io.minisql.source.StatementContext;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What two transactions see of each other, and who waits for whom. */
@Timeout(60)
class IsolationTest {
  private final Store store = new Store();
  private final Client first = new Client(store);
  private final Client second = new Client(store);

  @BeforeEach
  void createAccounts() {
    first.create("t", "id", "n");
    first.insert("t", 1, 10);
    first.insert("t", 2, 20);
  }

  @ParameterizedTest
  @EnumSource
  void onlyReadCommittedSeesLaterCommitsAndPhantoms(Isolation isolation) {
    List<List<Object>> before = first.begin(isolation).rows("t");
    second.begin().add("t", 1, 1);
    second.insert("t", 3, 30);
    assertThat(first.rows("t")).isEqualTo(before);
    second.commit();
    boolean fresh = isolation == Isolation.READ_COMMITTED;
    assertThat(first.rows("t")).isEqualTo(fresh ? second.rows("t") : before);
    assertThat(first.get("t", 1)).isEqualTo(row(1, fresh ? 11 : 10));
    first.commit();
  }

  @Test
  void secondWriterTestsTheNewVersion() {
    first.begin().where("t", r -> true, r -> new Object[] {r[0], (Long) r[1] + 10});
    var waiting =
        second
            .begin()
            .blocked(() -> second.where("t", r -> (Long) r[1] <= 20, r -> Client.boxed(r[0], 0)));
    first.commit();
    assertThat(outcome(waiting)).isEqualTo(1);
    assertThat(second.rows("t")).containsExactly(row(1, 0), row(2, 30));
  }

  @Test
  void secondWriterSkipsADeletedRow() {
    first.begin().delete("t", 1);
    var waiting = second.begin().blocked(() -> second.add("t", 1, 1));
    first.commit();
    assertThat(outcome(waiting)).isZero();
  }

  @Test
  void aLostConflictRollsEverythingBackAndSaysSoAtCommit() {
    second.begin(Isolation.REPEATABLE_READ).insert("t", 3, 30);
    first.add("t", 1, 1);
    assertFails(SqlError.WRITE_CONFLICT, () -> second.add("t", 1, 1));
    first.waitingAtMost(0).insert("t", 3, 31);
    assertFails(SqlError.TRANSACTION_FAILED, () -> second.rows("t"));
    assertFails(SqlError.TRANSACTION_FAILED, second::commit);
    assertThat(second.rows("t")).containsExactly(row(1, 11), row(2, 20), row(3, 31));
  }

  @Test
  void aSnapshotNeverShowsAKeyTwice() {
    second.begin(Isolation.REPEATABLE_READ).rows("t");
    first.delete("t", 1);
    assertFails(SqlError.WRITE_CONFLICT, () -> second.insert("t", 1, 0));
  }

  @Test
  void serializableRefusesWriteSkew() {
    first.begin(Isolation.SERIALIZABLE).get("t", 2);
    second.begin(Isolation.SERIALIZABLE).get("t", 1);
    first.add("t", 1, -10);
    second.add("t", 2, -20);
    first.commit();
    assertFails(SqlError.WRITE_CONFLICT, second::commit);
    assertThat(second.rows("t")).containsExactly(row(1, 0), row(2, 20));
  }

  @Test
  void serializableRefusesAPhantomInATableThatItOnlyRead() {
    first.create("totals", "id", "n");
    first.begin(Isolation.SERIALIZABLE).insert("totals", 1, first.rows("t").size());
    second.insert("t", 3, 30);
    assertFails(SqlError.WRITE_CONFLICT, first::commit);
  }

  @Test
  void anInsertWaitsToLearnWhetherItsKeyIsTaken() {
    first.begin().insert("t", 3, 1);
    var waiting =
        second
            .begin()
            .blocked(() -> second.call(s -> s.insert(Client.table(s, "t"), Client.boxed(3, 2))));
    first.rollback();
    outcome(waiting);
    var late =
        first
            .begin()
            .blocked(() -> first.call(s -> s.insert(Client.table(s, "t"), Client.boxed(3, 3))));
    second.commit();
    assertFails(SqlError.DUPLICATE_KEY, () -> outcome(late));
  }

  @Test
  void deadlockFailsOneAndFreesTheOther() {
    first.begin().add("t", 1, 1);
    second.begin().add("t", 2, 1);
    var waiting = first.blocked(() -> first.add("t", 2, 5));
    assertFails(SqlError.DEADLOCK, () -> second.add("t", 1, 1));
    assertThat(outcome(waiting)).isEqualTo(1);
    assertThat(first.rows("t")).containsExactly(row(1, 11), row(2, 25));
  }

  @Test
  void aTimeoutUndoesOnlyItsStatement() {
    first
        .begin()
        .run(s -> s.lock(Client.table(s, "t"), s.find(Client.table(s, "t").indexes().get(0), 2L)));
    second.waitingAtMost(20).begin().insert("t", 3, 30);
    assertFails(SqlError.LOCK_TIMEOUT, () -> second.where("t", r -> true, r -> null));
    first.commit();
    second.add("t", 2, 1);
    second.commit();
    assertThat(first.rows("t")).containsExactly(row(1, 10), row(2, 21), row(3, 30));
  }

  @Test
  void aWaitEndsWhenItsStatementIsStopped() {
    first.begin().add("t", 1, 1);
    StatementContext context = new StatementContext(Settings.DEFAULTS, List.of());
    StoreStatement statement = second.begin().transaction.startStatement(context);
    Table table = Client.table(statement, "t");
    var waiting =
        second.blocked(() -> statement.delete(table, statement.find(table.indexes().get(0), 1L)));
    context.stop(SqlError.TIMED_OUT.with());
    assertFails(SqlError.TIMED_OUT, () -> outcome(waiting));
  }

  @Test
  void rollingBackToASavepointFreesItsRows() {
    Savepoint savepoint = first.begin().transaction.savepoint();
    first.add("t", 1, 1);
    var waiting = second.begin().blocked(() -> second.add("t", 1, 5));
    first.transaction.rollbackTo(savepoint);
    assertThat(outcome(waiting)).isEqualTo(1);
    assertThat(second.get("t", 1)).isEqualTo(row(1, 15));
  }

  @Test
  void aReadOnlyTransactionRefusesWrites() {
    first.transaction = first.session.begin(Isolation.READ_COMMITTED, true);
    assertFails(SqlError.READ_ONLY_TRANSACTION, () -> first.insert("t", 3, 3));
    assertFails(SqlError.READ_ONLY_TRANSACTION, () -> first.create("u", "id"));
  }

  @Test
  void versionsAreEqualOnlyWhenTheRowsAre() {
    Function<StoreStatement, Object> version =
        s -> Client.snapshot(s, Client.table(s, "t").source()).version();
    Object original = first.begin(Isolation.REPEATABLE_READ).call(version);
    second.create("other", "id");
    assertThat(second.begin().call(version)).isEqualTo(original);
    second.add("t", 1, 1);
    assertThat(second.call(version)).isNotEqualTo(original);
    assertThat(first.call(version)).isEqualTo(original);
    second.commit();
    assertThat(second.call(version)).isNotIn(original, first.call(version));
  }
}
