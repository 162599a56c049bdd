package io.minisql.conformance.durable;

import static io.minisql.conformance.durable.Sql.connect;
import static io.minisql.conformance.durable.Sql.execute;
import static io.minisql.conformance.durable.Sql.rows;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Kills a writing process at random moments, one after another on the same database. Every commit
 * that it acknowledged must be there, and no part of any other.
 */
class KillTest {
  @TempDir Path folder;
  private final long[] acknowledged = new long[CrashingWriter.WRITERS];

  @Test
  void aFewKills() throws Exception {
    kill(0, 5);
  }

  /** {@code -Dkills=FROM-TO} runs a part of the seeds. */
  @Test
  @Tag("full")
  void twoHundredKills() throws Exception {
    String[] range = System.getProperty("kills", "0-200").split("-", 2);
    System.out.println(kill(Integer.parseInt(range[0]), Integer.parseInt(range[1])));
  }

  private String kill(int fromSeed, int toSeed) throws Exception {
    try (Connection connection = connect(folder)) {
      execute(
          connection,
          "CREATE TABLE progress (writer INT PRIMARY KEY, number BIGINT)",
          "INSERT INTO progress VALUES (0, 0), (1, 0), (2, 0)",
          "CREATE TABLE events (id BIGINT GENERATED ALWAYS AS IDENTITY UNIQUE, writer INT, number BIGINT, part INT, note VARCHAR, PRIMARY KEY (writer, number, part))");
    }
    int inRecovery = 0;
    int inCheckpoint = 0;
    for (int seed = fromSeed; seed < toSeed; seed++) {
      List<String> lines = runAndKill(seed);
      for (String line : lines) {
        assertThat(line)
            .as("seed %d: %s", seed, lines)
            .matches("opening false|open|checkpoint(ing|ed)|committed \\d \\d+");
        if (line.startsWith("committed")) {
          String[] words = line.split(" ", 3);
          acknowledged[Integer.parseInt(words[1])] = Long.parseLong(words[2]);
        }
      }
      inRecovery += lines.contains("open") ? 0 : 1;
      inCheckpoint +=
          lines.lastIndexOf("checkpointing") > lines.lastIndexOf("checkpointed") ? 1 : 0;
      check(seed);
    }
    long commits = Arrays.stream(acknowledged).sum();
    assertThat(commits).isPositive();
    return "%d kills, %d in recovery, %d in a checkpoint, %d commits"
        .formatted(toSeed - fromSeed, inRecovery, inCheckpoint, commits);
  }

  private List<String> runAndKill(int seed) throws Exception {
    Random random = new Random(seed * 0x9E3779B97F4A7C15L);
    String awaited =
        List.of("committed", "checkpointed", "checkpointing", "committed", "opening").get(seed % 5);
    int checkpointPause = seed % 5 == 3 ? 60_000 : random.nextInt(100);
    List<String> lines = new ArrayList<>();
    ChildJvm writer = new ChildJvm("256m", CrashingWriter.class, folder, checkpointPause);
    try (writer) {
      do {
        lines.add(writer.nextLine());
        assertThat(lines)
            .as("seed %d", seed)
            .doesNotContainNull()
            .noneMatch(line -> line.contains("Exception"));
      } while (!lines.get(lines.size() - 1).startsWith(awaited));
      TimeUnit.MICROSECONDS.sleep(random.nextInt(awaited.equals("opening") ? 150_000 : 400_000));
    }
    lines.addAll(writer.remainingLines());
    return lines;
  }

  /** Read-only, which leaves the repairs to the next process that is killed. */
  private void check(int seed) throws SQLException {
    try (Connection connection = connect(folder, "read_only=true")) {
      for (int writer = 0; writer < acknowledged.length; writer++) {
        String which = " WHERE writer = " + writer;
        long last = Long.parseLong(rows(connection, "SELECT number FROM progress" + which).get(0));
        assertThat(last)
            .as("seed %d", seed)
            .isBetween(acknowledged[writer], acknowledged[writer] + 1);
        acknowledged[writer] = last;
        List<String> expected =
            LongStream.rangeClosed(Math.max(1, last - CrashingWriter.WINDOW + 1), last)
                .boxed()
                .flatMap(
                    number ->
                        IntStream.range(0, CrashingWriter.eventCount(number))
                            .mapToObj(part -> "event " + number + "/" + part))
                .toList();
        assertThat(rows(connection, "SELECT note FROM events" + which + " ORDER BY number, part"))
            .as("seed %d", seed)
            .isEqualTo(expected);
      }
      assertThat(rows(connection, "SELECT count(*) - count(DISTINCT id) FROM events"))
          .containsExactly("0");
    }
  }
}
