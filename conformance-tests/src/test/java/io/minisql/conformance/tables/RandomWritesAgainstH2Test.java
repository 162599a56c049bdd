package io.minisql.conformance.tables;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeded random DML and transactions must give H2's counts and errors, and leave its rows. */
class RandomWritesAgainstH2Test {
  private static final List<String> SCHEMA =
      List.of(
          "CREATE TABLE team (id INT PRIMARY KEY, name VARCHAR(3) UNIQUE, budget INT NOT NULL CHECK (budget >= 0))",
          """
          CREATE TABLE player (id INT PRIMARY KEY,
            team INT REFERENCES team ON DELETE CASCADE ON UPDATE CASCADE,
            shirt INT, score INT DEFAULT 7, UNIQUE (team, shirt))""",
          """
          CREATE TABLE award (player INT REFERENCES player ON DELETE SET NULL,
            sponsor INT REFERENCES team, prize INT)""",
          "CREATE INDEX by_score ON player (score DESC, shirt)");

  private static final int TEAMS = 25;
  private static final int PLAYERS = 120;

  private record Mark(Savepoint ours, Savepoint theirs) {}

  private final List<Mark> marks = new ArrayList<>();
  private final List<String> history = new ArrayList<>();
  private final Set<String> outcomes = new TreeSet<>();
  private Random random;
  private Connection ours;
  private Connection h2;

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void inMemory(int seed) throws SQLException {
    run(seed, "jdbc:minisql:", 1, 1500);
  }

  @Test
  void reopeningAFolder(@TempDir Path folder) throws SQLException {
    run(4, "jdbc:minisql:file:" + folder, 4, 300);
  }

  @Test
  @Tag("full")
  void manySeeds(@TempDir Path folder) throws SQLException {
    for (int seed = 100; seed < 130; seed++) {
      run(seed, "jdbc:minisql:file:" + folder.resolve("seed" + seed), 3, 1000);
    }
  }

  private void run(int seed, String url, int openings, int steps) throws SQLException {
    random = new Random(seed);
    history.add("seed " + seed);
    try (Connection reference = DriverManager.getConnection("jdbc:h2:mem:")) {
      h2 = reference;
      for (int opening = 0; opening < openings; opening++) {
        try (Connection connection = DriverManager.getConnection(url)) {
          ours = connection;
          for (String sql : opening == 0 ? SCHEMA : List.<String>of()) {
            both(sql);
          }
          compareTables();
          work(steps);
          if (opening % 2 == 1) {
            Replies.of(ours, "CHECKPOINT");
            work(steps / 10);
          }
          // Closing must discard an open transaction.
          setAutoCommit(false);
          both("DELETE FROM award");
          h2.rollback();
          h2.setAutoCommit(true);
        }
      }
    }
    assertThat(outcomes).contains("updated 0", "updated 1", "updated 3", "error 22", "error 23");
  }

  private void work(int steps) throws SQLException {
    for (int step = 1; step <= steps; step++) {
      int kind = random.nextInt(10);
      if (kind == 0) {
        control();
      } else if (kind < 3) {
        query();
      } else {
        write();
      }
      if (step % 25 == 0) {
        compareTables();
      }
    }
  }

  private void write() {
    switch (random.nextInt(20)) {
      case 0, 1, 2 ->
          both("INSERT INTO team VALUES (?, ?, ?)", team(), name(), orNull(below(50) - 2));
      case 3, 4, 5 ->
          both(
              "INSERT INTO player VALUES (?, ?, ?, ?)", player(), orNull(team()), shirt(), score());
      case 6 ->
          both(
              "INSERT INTO player (id, team) VALUES (?, ?), (?, ?), (?, NULL)",
              player(),
              team(),
              player(),
              team(),
              player());
      case 7 ->
          both("INSERT INTO award VALUES (?, ?, ?)", orNull(player()), orNull(team()), below(9));
      case 8 -> both("INSERT INTO award SELECT id, NULL, score FROM player WHERE team = ?", team());
      case 9 -> both("UPDATE team SET budget = budget - ? WHERE id >= ?", below(6) - 3, team());
      case 10 -> both("UPDATE team SET id = ? WHERE id = ?", team(), team());
      case 11 ->
          both("UPDATE player SET score = score + 1 WHERE score BETWEEN ? AND ?", score(), score());
      case 12 ->
          both(
              "UPDATE player SET team = ?, shirt = ? WHERE id = ?",
              orNull(team()),
              shirt(),
              player());
      case 13 ->
          both(
              "UPDATE player SET shirt = shirt + 1, score = 100 / (score - 3) WHERE team = ?",
              team());
      case 14 -> both("DELETE FROM team WHERE id = ?", team());
      case 15 ->
          both(
              "DELETE FROM player WHERE id IN (?, ?) OR (score = ? AND shirt = ?)",
              player(),
              player(),
              score(),
              shirt());
      case 16 ->
          both(
              "DELETE FROM award WHERE sponsor IN (SELECT id FROM team WHERE budget < ?) OR prize = ?",
              below(20),
              below(20));
      case 17 -> both("MERGE INTO team KEY (id) VALUES (?, ?, ?)", team(), name(), below(50));
      case 18 ->
          both(
              "UPDATE team t SET budget = (SELECT count(*) FROM player WHERE team = t.id) WHERE id < ?",
              below(5));
      default ->
          both(
              """
              MERGE INTO player p USING (SELECT id FROM team WHERE id BETWEEN ? AND ?) t ON p.id = t.id
              WHEN MATCHED AND p.score > 15 THEN DELETE
              WHEN MATCHED THEN UPDATE SET score = p.score + 2
              WHEN NOT MATCHED THEN INSERT (id, team) VALUES (t.id, t.id)""",
              team(),
              team());
    }
  }

  private void query() {
    switch (random.nextInt(6)) {
      case 0 -> both("SELECT * FROM player WHERE id = ?", player());
      case 1 ->
          both(
              "SELECT * FROM player WHERE team = ? AND shirt >= ? ORDER BY id",
              orNull(team()),
              shirt());
      case 2 ->
          both("SELECT * FROM player WHERE score > ? AND score <= ? ORDER BY id", score(), score());
      case 3 ->
          both(
              "SELECT * FROM player WHERE score < ? ORDER BY score, shirt DESC, id LIMIT 4",
              score());
      case 4 -> both("SELECT id FROM team WHERE name IN (?, ?) ORDER BY id", name(), name());
      default ->
          both(
              "SELECT p.id, a.prize FROM player p LEFT JOIN award a ON a.player = p.id WHERE p.team = ? ORDER BY 1, 2",
              team());
    }
  }

  private void control() throws SQLException {
    int kind = random.nextInt(8);
    history.add("control " + kind);
    if (ours.getAutoCommit() || kind == 0) {
      setAutoCommit(!ours.getAutoCommit());
    } else if (kind < 3) {
      ours.commit();
      h2.commit();
      marks.clear();
    } else if (kind == 3) {
      ours.rollback();
      h2.rollback();
      marks.clear();
    } else if (kind < 6 || marks.isEmpty()) {
      marks.add(new Mark(ours.setSavepoint(), h2.setSavepoint()));
    } else {
      int kept = random.nextInt(marks.size());
      ours.rollback(marks.get(kept).ours());
      h2.rollback(marks.get(kept).theirs());
      marks.subList(kept + 1, marks.size()).clear();
    }
    compareTables();
  }

  private void setAutoCommit(boolean on) throws SQLException {
    ours.setAutoCommit(on);
    h2.setAutoCommit(on);
    marks.clear();
  }

  private void compareTables() {
    both("SELECT * FROM team ORDER BY id");
    both("SELECT * FROM player ORDER BY id");
    both("SELECT * FROM award ORDER BY 1, 2, 3");
  }

  private void both(String sql, Object... parameters) {
    history.add(sql + " " + Arrays.toString(parameters));
    List<String> expected = Replies.orError(h2, sql, parameters);
    assertThat(expected).as(sql).doesNotContain("error 42", "error 90");
    assertThat(Replies.orError(ours, sql, parameters))
        .as(
            () ->
                String.join("\n", history.subList(Math.max(0, history.size() - 8), history.size())))
        .isEqualTo(expected);
    outcomes.addAll(expected);
  }

  private int below(int bound) {
    return random.nextInt(bound);
  }

  private int team() {
    return below(TEAMS);
  }

  private int player() {
    return below(PLAYERS);
  }

  private Integer shirt() {
    return orNull(below(12));
  }

  private Integer score() {
    return orNull(below(20));
  }

  /** Now and then it is too long for its column. */
  private String name() {
    return orNull("t" + below(105));
  }

  private <T> T orNull(T value) {
    return below(10) == 0 ? null : value;
  }
}
