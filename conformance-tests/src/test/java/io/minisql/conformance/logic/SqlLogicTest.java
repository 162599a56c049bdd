package io.minisql.conformance.logic;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * SQLite's sqllogictest corpus. {@code -DoneIn=1} runs all of it, and {@code -Dseed} another
 * sample.
 */
class SqlLogicTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5})
  void selectFilesPassInFull(int number) throws Exception {
    LogicTally tally = new LogicTally();
    tally.run("test/select" + number + ".test");
    assertThat(tally.otherMisses).isEmpty();
    assertThat(tally.passed).isPositive().isEqualTo(tally.queries);
  }

  @Test
  @Tag("full")
  void aSampleOfEveryFolderMissesOnlyWhereH2Does() throws Exception {
    LogicTally tally = new LogicTally();
    for (String file :
        LogicCorpus.sample(Integer.getInteger("oneIn", 11), Long.getLong("seed", 1))) {
      tally.run(file);
    }
    System.out.println("sqllogictest: " + tally);
    assertThat(tally.otherMisses).isEmpty();
    assertThat(tally.queries).isGreaterThanOrEqualTo(500_000);
    assertThat((double) tally.passed / tally.queries).isGreaterThanOrEqualTo(0.999);
  }
}
