package io.minisql.storage.disk;

import static io.minisql.format.Tables.assertFails;
import static io.minisql.storage.disk.Stores.files;
import static io.minisql.storage.disk.Stores.open;
import static io.minisql.storage.disk.Stores.pairs;
import static org.assertj.core.api.Assertions.assertThat;

import io.minisql.error.SqlError;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A database whose files have been changed gives an error, and never other rows. */
class DamageTest {
  @TempDir Path root;
  private Path closed;
  private Path crashed;

  @BeforeEach
  void writeDatabases() throws IOException {
    closed = root.resolve("closed");
    try (DurableStore store = open(closed)) {
      DurableStoreTest.fill(store, "t", 3);
      store.checkpoint();
      Stores.commit(store.store(), statement -> Stores.put(statement, "t", 3, "first"));
      Stores.commit(store.store(), statement -> Stores.put(statement, "t", 4, "second"));
      crashed = Stores.copy(closed, root.resolve("crashed"));
    }
  }

  @Test
  void everyChangedByteOfAClosedDatabaseIsReported() throws IOException {
    for (String ending : List.of(".manifest", ".log", ".parquet")) {
      Path file = files(closed, ending).get(0);
      byte[] sound = Files.readAllBytes(file);
      for (int at = 0; at < sound.length; at++) {
        boolean inVersion = ending.equals(".manifest") && at >= 8 && at < 12;
        Files.write(file, flipped(sound, at));
        assertFails(
            () -> read(closed),
            inVersion ? SqlError.DATABASE_TOO_NEW : SqlError.DATABASE_DAMAGED,
            inVersion ? "newer" : file.toString());
      }
      Files.write(file, Arrays.copyOf(sound, sound.length / 2));
      assertFails(() -> read(closed), SqlError.DATABASE_DAMAGED, file.toString());
      Files.delete(file);
      assertFails(
          () -> open(closed),
          ending.equals(".manifest") ? SqlError.NOT_A_DATABASE : SqlError.DATABASE_DAMAGED,
          file.getFileName().toString());
      Files.write(file, sound);
    }
    assertThat(read(closed)).hasSize(5);
  }

  @Test
  void afterACrashOnlyTheLastFrameMayBeTorn() throws IOException {
    Path log = files(crashed, ".log").get(0);
    byte[] sound = Files.readAllBytes(log);
    int end = (int) Files.size(files(closed, ".log").get(0));
    int lastFrame =
        new String(sound, StandardCharsets.ISO_8859_1).indexOf("first") + "first".length();
    for (int at = 0; at < end; at++) {
      Files.write(log, flipped(sound, at));
      if (at < lastFrame) {
        assertFails(() -> open(crashed), SqlError.DATABASE_DAMAGED, "others follow it");
        assertThat(log).hasSize(sound.length);
      } else {
        assertThat(read(crashed)).containsOnlyKeys(0L, 1L, 2L, 3L);
        Files.write(log, Arrays.copyOf(sound, at));
        assertThat(read(crashed)).containsOnlyKeys(0L, 1L, 2L, 3L);
      }
    }
    try (DurableStore store = open(crashed)) {
      Stores.commit(store.store(), statement -> Stores.put(statement, "t", 5, "third"));
    }
    assertThat(read(crashed)).containsOnlyKeys(0L, 1L, 2L, 3L, 5L);
  }

  private static byte[] flipped(byte[] sound, int at) {
    byte[] bytes = sound.clone();
    bytes[at] ^= 4;
    return bytes;
  }

  private static Map<Long, String> read(Path folder) {
    try (DurableStore store = open(folder, Stores.READ_ONLY)) {
      return pairs(store.store(), "t");
    }
  }
}
