package io.minisql.conformance.spark;

import static org.assertj.core.api.Assertions.assertThat;

import io.minisql.conformance.spark.GoldenTally.Verdict;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Spark's golden files. Each miss is written to {@code target/spark-misses.tsv}. */
@Tag("full")
class SparkGoldenTest {
  @Test
  void thePassRateHoldsAndNothingBreaksInside(@TempDir Path folder) throws Exception {
    GoldenTally tally = new GoldenTally(folder);
    for (String file : GoldenFiles.names()) {
      tally.run(file);
    }
    Files.write(Path.of("target/spark-misses.tsv"), tally.misses);
    System.out.println("Spark's golden files: " + tally);
    assertThat(tally.internalErrors).isEmpty();
    assertThat(tally.count(Verdict.SAME_ANSWER)).isGreaterThanOrEqualTo(7_700);
    assertThat(tally.passRate()).isGreaterThanOrEqualTo(0.65);
  }
}
