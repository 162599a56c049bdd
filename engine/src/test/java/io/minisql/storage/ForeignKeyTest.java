package io.minisql.storage;

import static io.minisql.storage.Client.assertFails;
import static io.minisql.storage.Client.boxed;
import static io.minisql.storage.Client.outcome;
import static io.minisql.storage.Client.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.minisql.error.SqlError;
import io.minisql.storage.definition.IndexKind;
import io.minisql.storage.definition.QualifiedName;
import io.minisql.storage.definition.ReferentialAction;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class ForeignKeyTest {
  private final Store store = new Store();
  private final Client client = new Client(store);
  private final Client other = new Client(store);

  private void family(ReferentialAction action) {
    client.create("parent", "id", "n");
    client.create("child", "id", "parent");
    client.refer("child", "parent", "parent", action);
    client.load("parent", 1, 4);
    client.load("child", 1, 3);
  }

  private void shiftParents() {
    client.where("parent", r -> true, r -> boxed((Long) r[0] + 1, r[1]));
  }

  @Test
  void errorsNameTheKeyAndTheConstraint() {
    family(ReferentialAction.NO_ACTION);
    client.insert("child", 3, null);
    assertThatThrownBy(() -> client.insert("child", 4, 9))
        .hasMessageContainingAll("(parent) = (9)", "child_parent_fkey", "23503");
    assertThatThrownBy(() -> client.delete("parent", 1))
        .hasMessageContainingAll("(id) = (1)", "child_parent_fkey", "23503");
    assertThatThrownBy(() -> client.insert("child", 1, 1))
        .hasMessageContainingAll("(id) = (1)", "child_pkey", "23505");
    assertFails(SqlError.NULL_NOT_ALLOWED, () -> client.insert("child", null, 1));
    assertFails(SqlError.PARENT_MISSING, () -> client.add("child", 1, 8));
    assertFails(SqlError.PARENT_MISSING, () -> client.load("child", 10, 20_000));
    assertThat(client.delete("parent", 3)).isEqualTo(1);
    assertThat(client.rows("child")).hasSize(3);
  }

  @Test
  void noActionAcceptsAKeyThatAnotherRowTakesOver() {
    family(ReferentialAction.NO_ACTION);
    client.delete("child", 1);
    shiftParents();
    assertThat(client.get("parent", 2)).isEqualTo(row(2, 1));
  }

  @Test
  void restrictDoesNot() {
    family(ReferentialAction.RESTRICT);
    client.delete("child", 1);
    assertFails(SqlError.CHILD_EXISTS, this::shiftParents);
  }

  @Test
  void cascadeMovesEachChildOnceAndDeletesIt() {
    family(ReferentialAction.CASCADE);
    shiftParents();
    assertThat(client.rows("child")).containsExactly(row(1, 2), row(2, 3));
    client.delete("parent", 2);
    assertThat(client.rows("child")).containsExactly(row(2, 3));
  }

  @Test
  void setNullClearsTheReference() {
    family(ReferentialAction.SET_NULL);
    client.delete("parent", 1);
    assertThat(client.rows("child")).containsExactly(row(1, null), row(2, 2));
  }

  @Test
  void setDefaultNeedsAParentForTheDefault() {
    family(ReferentialAction.SET_DEFAULT);
    client.session.setRowRules(
        new RowRules() {
          @Override
          public Object defaultValue(StoreStatement statement, Table table, int column) {
            return 3L;
          }
        });
    client.delete("parent", 1);
    assertThat(client.rows("child")).containsExactly(row(1, 3), row(2, 2));
    assertFails(SqlError.CHILD_EXISTS, () -> client.delete("parent", 3));
  }

  @Test
  void aLongChainCascadesWithoutRecursion() {
    client.create("node", "id", "up");
    client.refer("node", "up", "node", ReferentialAction.CASCADE);
    client.run(
        s -> {
          for (int id = 20_000; id >= 0; id--) {
            s.insert(Client.table(s, "node"), boxed(id, id == 0 ? null : id - 1));
          }
        });
    client.delete("node", 1);
    assertThat(client.rows("node")).containsExactly(row(0, null));
  }

  @Test
  void aCompoundKeyMayListItsColumnsInAnyOrder() {
    client.create("parent", "id", "a", "b");
    client.create("child", "id", "b", "a");
    client.alter(
        "parent", t -> t.addIndex(null, IndexKind.UNIQUE_CONSTRAINT, List.of("a", "b"), List.of()));
    Table parent = client.session.catalog().table(QualifiedName.of("parent"));
    List<String> key = List.of("b", "a");
    client.alter(
        "child",
        t ->
            t.addForeignKey(
                null, key, parent, key, ReferentialAction.CASCADE, ReferentialAction.CASCADE));
    client.insert("parent", 1, 10, 20);
    client.insert("child", 1, 20, 10);
    assertFails(SqlError.PARENT_MISSING, () -> client.insert("child", 2, 10, 20));
    client.byKey("parent", 1, r -> boxed(1, 11, 21));
    assertThat(client.rows("child")).containsExactly(row(1, 21, 11));
  }

  @Test
  void aDeleteWaitsForAChildsInsert() {
    family(ReferentialAction.NO_ACTION);
    client.begin().insert("child", 3, 3);
    var waiting = other.begin().blocked(() -> other.delete("parent", 3));
    client.commit();
    assertFails(SqlError.CHILD_EXISTS, () -> outcome(waiting));
  }

  @Test
  void aChildWaitsForItsParentsDeleteButNotForAnUpdateOfOtherColumns() {
    family(ReferentialAction.NO_ACTION);
    client.begin().add("parent", 1, 1);
    other.begin().insert("child", 7, 1);
    client.delete("parent", 3);
    var waiting = other.blocked(() -> other.add("child", 7, 2));
    client.commit();
    assertFails(SqlError.PARENT_MISSING, () -> outcome(waiting));
  }

  @Test
  void ddlKeepsReferencesWhole() {
    family(ReferentialAction.NO_ACTION);
    assertFails(SqlError.CHILD_EXISTS, () -> client.alter("parent", t -> t.truncate(false)));
    assertFails(
        SqlError.OBJECT_IN_USE,
        () -> client.alter("parent", t -> t.dropConstraint("parent_pkey", false)));
    assertFails(
        SqlError.OBJECT_IN_USE,
        () -> client.run(s -> s.editor().dropTable(Client.table(s, "parent"), false)));
    client.alter("parent", t -> t.addColumn(Client.bigint("first"), 0, () -> 0L));
    client.alter("parent", t -> t.rename(QualifiedName.of("renamed")));
    assertFails(SqlError.PARENT_MISSING, () -> client.insert("child", 9, 0));
    client.run(s -> s.editor().dropTable(Client.table(s, "renamed"), true));
    client.insert("child", 9, 0);
    assertThat(client.session.catalog().table(QualifiedName.of("child")).indexes()).hasSize(1);
    assertFails(
        SqlError.PARENT_MISSING,
        () -> client.refer("child", "parent", "child", ReferentialAction.CASCADE));
  }
}
