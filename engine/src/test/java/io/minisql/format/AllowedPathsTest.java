package io.minisql.format;

import static org.assertj.core.api.Assertions.assertThat;

import io.minisql.config.Settings;
import io.minisql.error.SqlError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AllowedPathsTest {
  @TempDir Path folder;
  private Settings confined;

  @BeforeEach
  void layOut() throws IOException {
    Path inside = Tables.write(folder.resolve("open/t/a.parquet"), "SELECT 1");
    Path outside = Tables.write(folder.resolve("opened/b.parquet"), "SELECT 2");
    Files.createSymbolicLink(folder.resolve("open/file-out.parquet"), outside);
    Files.createSymbolicLink(folder.resolve("open/folder-out"), outside.getParent());
    Files.createSymbolicLink(folder.resolve("open/within.parquet"), inside);
    Files.createSymbolicLink(folder.resolve("alias"), folder.resolve("open"));
    confined = Settings.DEFAULTS.with("allowed_paths", folder.resolve("alias").toString());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"open/t", "alias/t/*", "open/within.parquet", "opened/../open/t/a.parquet"})
  void readsWhatLiesInside(String path) {
    assertThat(Tables.column(Tables.open(folder + "/" + path), 0, confined)).containsExactly(1L);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "opened/b.parquet",
        "opened/missing.parquet",
        "open/../opened/b.parquet",
        "open/file-out.parquet",
        "open/folder-out/b.parquet",
        "open/folder-out/missing.parquet",
        "open/*/b.parquet",
        "open/*.parquet",
        "open",
        "*/b.parquet"
      })
  void refusesWhatLiesOutside(String path) {
    Tables.assertFails(
        () -> Tables.column(Tables.open(folder + "/" + path), 0, confined),
        SqlError.PATH_NOT_ALLOWED,
        "allowed_paths");
  }
}
