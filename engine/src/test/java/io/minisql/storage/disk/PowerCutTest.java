package io.minisql.storage.disk;

import static org.assertj.core.api.Assertions.assertThat;

import io.minisql.config.Settings;
import io.minisql.error.MiniSqlException;
import io.minisql.error.SqlError;
import io.minisql.storage.Isolation;
import io.minisql.storage.Store;
import io.minisql.storage.StoreSession;
import io.minisql.storage.Transaction;
import io.minisql.storage.disk.ForgetfulDisk.Fault;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Writers on a disk that fails at a random operation, in a commit, a checkpoint, recovery or
 * closing, and then may lose power. Every acknowledged commit must be there, and no part of
 * another.
 */
class PowerCutTest {
  private static final Logger WARNINGS = Logger.getLogger("io.minisql");
  private static final int LIVES = 10;
  private static final int WRITERS = 3;
  private static final int KEYS = 40;

  @TempDir Path root;

  @BeforeAll
  static void silenceFailedCheckpoints() {
    WARNINGS.setLevel(Level.OFF);
  }

  @AfterAll
  static void restoreWarnings() {
    WARNINGS.setLevel(null);
  }

  @Test
  void aFewFailures() throws IOException {
    live(0, 10);
  }

  /** {@code -Dseeds=FROM-TO} runs others. */
  @Test
  @Tag("full")
  void manyFailures() throws IOException {
    String[] range = System.getProperty("seeds", "10-110").split("-", 2);
    live(Integer.parseInt(range[0]), Integer.parseInt(range[1]));
  }

  private void live(int fromSeed, int toSeed) throws IOException {
    int failures = 0;
    int commits = 0;
    for (int seed = fromSeed; seed < toSeed; seed++) {
      Random random = new Random(seed);
      Path folder = root.resolve("db" + seed);
      ForgetfulDisk disk = new ForgetfulDisk(folder, seed);
      List<Writer> writers =
          IntStream.range(0, WRITERS)
              .mapToObj(i -> new Writer(i, new Random(random.nextLong())))
              .toList();
      for (int life = 0; life < LIVES; life++) {
        Fault fault =
            random.nextBoolean() ? Fault.DEATH : random.nextBoolean() ? Fault.FULL : Fault.SYNC;
        disk.failAfter(random.nextInt(random.nextInt(3) == 0 ? 25 : 250), fault);
        write(disk, folder, writers, fault, "seed " + seed + ", life " + life);
        failures += disk.hasStruck() ? 1 : 0;
        disk.mend();
        if (random.nextInt(3) > 0) {
          disk.cutPower();
        }
      }
      try (DurableStore store =
          DurableStore.open(disk, folder, Settings.DEFAULTS, Long.MAX_VALUE / 4)) {
        for (Writer writer : writers) {
          writer.check(store.store(), "seed " + seed);
          commits += writer.commits;
        }
      }
    }
    assertThat(failures).isGreaterThan((toSeed - fromSeed) * LIVES / 2);
    assertThat(commits).isGreaterThan((toSeed - fromSeed) * LIVES * 5);
  }

  private static void write(
      ForgetfulDisk disk, Path folder, List<Writer> writers, Fault fault, String when) {
    try (DurableStore store = DurableStore.open(disk, folder, Settings.DEFAULTS, 6000)) {
      writers.forEach(writer -> writer.check(store.store(), when));
      if (!store.store().openSession().catalog().tables().iterator().hasNext()) {
        Stores.commit(store.store(), statement -> Stores.createPairs(statement, "t"));
      }
      List<CompletableFuture<Void>> running =
          writers.stream()
              .map(
                  writer ->
                      CompletableFuture.runAsync(
                          () -> writer.write(store, disk, fault), work -> new Thread(work).start()))
              .toList();
      CompletableFuture.allOf(running.toArray(CompletableFuture[]::new)).join();
      if (fault != Fault.DEATH) {
        writers.forEach(writer -> writer.check(store.store(), when + ", before closing"));
      }
    } catch (MiniSqlException failure) {
      requireInjected(failure, disk);
    }
  }

  private static void requireInjected(MiniSqlException failure, ForgetfulDisk disk) {
    Set<SqlError> expected =
        Set.of(
            SqlError.FILE_UNWRITABLE,
            SqlError.FILE_UNREADABLE,
            SqlError.DISK_FULL,
            SqlError.DATABASE_READ_ONLY);
    if (!disk.hasStruck() || !expected.contains(failure.error())) {
      throw failure;
    }
  }

  /** Owns the keys of one range, and knows what they should hold. */
  private static final class Writer {
    private final int number;
    private final Random random;
    private Map<Long, String> acknowledged = Map.of();

    /** What the commit that the process died in would have left. */
    private Map<Long, String> inDoubt;

    int commits;

    Writer(int number, Random random) {
      this.number = number;
      this.random = random;
    }

    void check(Store store, String when) {
      Map<Long, String> found = new HashMap<>(Stores.pairs(store, "t"));
      found.keySet().removeIf(key -> key / KEYS != number);
      if (!found.equals(inDoubt)) {
        assertThat(found).as(when).isEqualTo(acknowledged);
      }
      acknowledged = found;
      inDoubt = null;
    }

    void write(DurableStore store, ForgetfulDisk disk, Fault fault) {
      for (int i = 0; i < 25 && inDoubt == null; i++) {
        try (StoreSession session = store.store().openSession()) {
          Transaction transaction = session.begin(Isolation.READ_COMMITTED, false);
          Map<Long, String> next = new HashMap<>(acknowledged);
          change(store, transaction, next);
          if (random.nextInt(10) > 0) {
            inDoubt = fault == Fault.DEATH ? next : null;
            transaction.commit();
            acknowledged = next;
            inDoubt = null;
            commits++;
          }
        } catch (MiniSqlException failure) {
          requireInjected(failure, disk);
          if (fault == Fault.FULL && random.nextBoolean()) {
            disk.mend();
          }
        }
      }
    }

    private void change(DurableStore store, Transaction transaction, Map<Long, String> next) {
      for (int left = random.nextInt(8); left >= 0; left--) {
        long key = (long) number * KEYS + random.nextInt(KEYS);
        String text =
            random.nextInt(4) == 0
                ? null
                : (random.nextInt() + " ")
                    .repeat(random.nextInt(400) == 0 ? 10_000 : random.nextInt(20));
        Stores.run(transaction, statement -> Stores.put(statement, "t", key, text));
        next.compute(key, (unused, old) -> text);
        // Inside a transaction, so that files get rows which are committed later or never.
        if (random.nextInt(50) == 0) {
          store.checkpoint();
        } else if (random.nextInt(30) == 0) {
          store.store().compact();
        }
      }
    }
  }
}
