package io.minisql;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExplainAnalyzeTest {
  private final Session session = Session.open();

  @BeforeEach
  void writeThreeRowGroups(@TempDir Path folder) {
    for (int start = 0; start < 300; start += 100) {
      String rows = "SELECT id FROM range(" + start + ", " + (start + 100) + ")";
      session.sql("COPY (" + rows + ") TO '" + folder.resolve(start + ".parquet") + "'");
    }
    session.parquetFile(folder.toString()).registerTempTable("numbers");
  }

  @AfterEach
  void close() {
    session.close();
  }

  @Test
  void aFilterSkipsRowGroups() {
    assertThat(analyze("SELECT id FROM numbers WHERE id >= 250"))
        .containsPattern("estimated rows=\\d+, rows=50, time=[\\d.]+ ms, memory=")
        .contains("skipped row groups=2 of 3");
  }

  @Test
  void aJoinsKeysSkipRowGroupsAndItsTableTakesMemory() {
    assertThat(analyze("SELECT * FROM numbers JOIN range(3) AS few (k) ON id = k + 120"))
        .containsPattern("HashJoin[^\\n]*rows=3, time=[\\d.]+ ms, memory=[1-9]")
        .contains("skipped row groups=2 of 3");
  }

  private String analyze(String query) {
    return session.sql("EXPLAIN ANALYZE " + query).collect().toString();
  }
}
