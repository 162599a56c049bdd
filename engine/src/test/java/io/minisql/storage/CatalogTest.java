package io.minisql.storage;

import static io.minisql.storage.Client.assertFails;
import static io.minisql.storage.Client.bigint;
import static io.minisql.storage.Client.outcome;
import static io.minisql.storage.Client.row;
import static org.assertj.core.api.Assertions.assertThat;

import io.minisql.error.SqlError;
import io.minisql.storage.definition.ColumnDefinition;
import io.minisql.storage.definition.Identity;
import io.minisql.storage.definition.IndexKind;
import io.minisql.storage.definition.QualifiedName;
import io.minisql.storage.definition.SequenceOptions;
import io.minisql.storage.definition.ViewDefinition;
import io.minisql.type.Bytes;
import io.minisql.type.DataType;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** DDL is part of its transaction, and safe beside other writers. */
@Timeout(60)
class CatalogTest {
  private static final QualifiedName T = QualifiedName.of("T");

  private final MemoryJournal journal = new MemoryJournal();
  private final Store store = journal.recover();
  private final Client client = new Client(store);
  private final Client other = new Client(store);

  @BeforeEach
  void createTable() {
    client.create("t", "id", "n");
    client.insert("t", 1, 10);
    client.insert("t", 2, 10);
  }

  @Test
  void ddlIsHiddenUntilCommittedAndRollsBack() {
    long version = other.session.catalog().version();
    client.begin().alter("t", t -> t.addColumn(bigint("m"), 1, () -> 5L));
    Savepoint savepoint = client.transaction.savepoint();
    client.alter("t", t -> t.truncate(false));
    client.create("u", "id");
    client.transaction.rollbackTo(savepoint);
    assertThat(client.session.catalog().tables()).hasSize(1);
    assertThat(client.rows("t")).containsExactly(row(1, 5, 10), row(2, 5, 10));
    assertThat(other.rows("t")).containsExactly(row(1, 10), row(2, 10));
    client.rollback();
    assertThat(client.session.catalog().version()).isEqualTo(version);
  }

  @Test
  void columnsChangeAndSurviveRecovery() {
    Identity identity = new Identity(true, SequenceOptions.DEFAULT);
    client.alter("t", t -> t.addColumn(bigint("serial").withIdentity(identity), 0, () -> null));
    client.alter(
        "t",
        t ->
            t.alterColumn(
                "n", ColumnDefinition.of("text", DataType.VARCHAR), row -> Bytes.of("#" + row[2])));
    client.alter("t", t -> t.dropColumn("id", false));
    Client recovered = new Client(journal.recover());
    assertThat(recovered.rows("t")).containsExactly(row(1, "#10"), row(2, "#10"));
    assertThat(recovered.session.catalog().table(T).identity(0).peek()).hasValue(3);
  }

  @Test
  void newConstraintsTestTheRowsThatAreThere() {
    assertFails(
        SqlError.DUPLICATE_KEY,
        () ->
            client.alter(
                "t", t -> t.addIndex(null, IndexKind.UNIQUE_CONSTRAINT, List.of("n"), List.of())));
    assertFails(
        SqlError.DUPLICATE_KEY,
        () ->
            client.alter("t", t -> t.alterColumn("id", bigint("id").withNullable(false), v -> 0L)));
    client.insert("t", 3, null);
    assertFails(
        SqlError.NULL_NOT_ALLOWED,
        () -> client.alter("t", t -> t.alterColumn("n", bigint("n").withNullable(false), null)));
    assertThat(client.session.catalog().table(T).indexes()).hasSize(1);
  }

  @Test
  void ddlWaitsForWritersAndKeepsTheirRows() {
    other.begin().insert("t", 3, 30);
    var waiting =
        client
            .begin()
            .blocked(
                () -> {
                  client.alter("t", t -> t.dropColumn("n", false));
                  return client.rows("t");
                });
    other.commit();
    assertThat(outcome(waiting)).containsExactly(row(1), row(2), row(3));
    var stale = other.begin().blocked(() -> other.add("t", 1, 1));
    client.commit();
    assertFails(SqlError.TABLE_CHANGED, () -> outcome(stale));
  }

  @Test
  void onlyOneTransactionGetsAName() {
    client.begin().create("u", "id");
    other.waitingAtMost(0).create("v", "id");
    assertFails(SqlError.LOCK_TIMEOUT, () -> other.create("U", "id"));
    client.commit();
    assertFails(SqlError.TABLE_EXISTS, () -> other.create("U", "id"));
    assertThat(other.session.catalog().tables()).hasSize(3);
  }

  @Test
  void temporaryTablesArePrivateAndNeverLogged() {
    journal.log.clear();
    QualifiedName name = new QualifiedName(QualifiedName.TEMPORARY_SCHEMA, "scratch");
    client.run(s -> s.editor().createTable(name, List.of(bigint("n"))));
    client.insert("scratch", 1);
    assertThat(client.rows("scratch")).containsExactly(row(1));
    assertThat(other.session.catalog().table(name)).isNull();
    assertThat(journal.log).isEmpty();
  }

  @Test
  void dropsRefuseOrCascade() {
    QualifiedName inner = new QualifiedName("s", "inner");
    QualifiedName outer = QualifiedName.of("outer");
    client.run(
        s -> {
          s.editor().createSchema("s");
          s.editor()
              .createView(
                  new ViewDefinition(
                      inner, "TABLE t", "PUBLIC", List.of(), List.of(), List.of(T), null),
                  false);
          s.editor()
              .createView(
                  new ViewDefinition(
                      outer, "TABLE s.inner", "PUBLIC", List.of(), List.of(), List.of(inner), null),
                  false);
        });
    assertFails(
        SqlError.OBJECT_IN_USE,
        () -> client.run(s -> s.editor().dropTable(Client.table(s, "t"), false)));
    assertFails(SqlError.SCHEMA_IN_USE, () -> client.run(s -> s.editor().dropSchema("S", false)));
    client.run(s -> s.editor().dropSchema("S", true));
    assertThat(client.session.catalog().views()).isEmpty();
  }

  private List<Long> draw(SequenceOptions options, int count) {
    return client.call(
        s -> {
          if (s.catalog().sequence(T) == null) {
            s.editor().createSequence(T, options);
          } else {
            s.editor().alterSequence(T, options);
          }
          return Stream.generate(() -> s.nextValue(s.catalog().sequence(T))).limit(count).toList();
        });
  }

  @Test
  void sequencesStepCycleAndEnd() {
    assertThat(draw(new SequenceOptions(3, -2, 0, 6, true), 7))
        .containsExactly(3L, 1L, 6L, 4L, 2L, 0L, 6L);
    SequenceOptions wide =
        new SequenceOptions(-2, Long.MAX_VALUE, Long.MIN_VALUE, Long.MAX_VALUE, false);
    assertThat(draw(wide, 2)).containsExactly(-2L, Long.MAX_VALUE - 2);
    assertFails(SqlError.SEQUENCE_EXHAUSTED, () -> draw(wide, 3));
  }

  @Test
  void aValueDrawnInARolledBackTransactionIsLoggedWithTheNextCommit() {
    draw(SequenceOptions.DEFAULT, 1);
    long drawn = client.begin().call(s -> s.nextValue(s.catalog().sequence(T)));
    client.rollback();
    other.insert("t", 3, drawn);
    assertThat(journal.recover().openSession().catalog().sequence(T).peek()).hasValue(3);
  }
}
