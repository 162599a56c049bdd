package io.minisql.benchmark.commit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The command line of the commit benchmark. */
@Command(
    name = "benchmarks/commits",
    sortOptions = false,
    description = "Counts durable one-row commits a second beside SQLite, and prints Markdown.")
public final class CommitBenchmark implements Callable<Integer> {
  private enum Contender {
    MINISQL("jdbc:minisql:file:%s"),
    SQLITE_WAL("jdbc:sqlite:%s?synchronous=FULL&journal_mode=WAL&busy_timeout=60000"),
    SQLITE_ROLLBACK("jdbc:sqlite:%s?synchronous=FULL&journal_mode=DELETE&busy_timeout=60000");

    private final String url;

    Contender(String url) {
      this.url = url;
    }
  }

  @Option(
      names = "--data",
      description = "A folder on the disk to measure. Default: benchmarks/data.")
  Path data = Path.of(System.getProperty("minisql.home", "."), "benchmarks", "data");

  @Option(
      names = "--threads",
      split = ",",
      defaultValue = "1,16",
      description = "Default: ${DEFAULT-VALUE}.")
  List<Integer> threadCounts = new ArrayList<>();

  @Option(names = "--rounds", description = "Default: ${DEFAULT-VALUE}.")
  int rounds = 3;

  @Option(
      names = "--seconds",
      description = "For each figure in a round. Default: ${DEFAULT-VALUE}.")
  double seconds = 1;

  @Option(names = "--help", usageHelp = true, description = "Shows this text.")
  boolean help;

  public static void main(String[] arguments) {
    System.exit(new CommandLine(new CommitBenchmark()).execute(arguments));
  }

  @Override
  public Integer call() throws IOException, SQLException, InterruptedException, ExecutionException {
    System.out.println(
        "| Threads | minisql | SQLite, WAL | Ratio | SQLite, rollback journal | Ratio |");
    System.out.println("|---:|---:|---:|---:|---:|---:|");
    for (int threads : threadCounts) {
      Map<Contender, List<Double>> rates = new EnumMap<>(Contender.class);
      List<Contender> order = new ArrayList<>(List.of(Contender.values()));
      // Round 0 warms up.
      for (int round = 0; round <= rounds; round++) {
        for (Contender contender : order) {
          double rate = measure(contender, threads);
          if (round > 0) {
            rates.computeIfAbsent(contender, unused -> new ArrayList<>()).add(rate);
          }
        }
        Collections.reverse(order);
      }
      double[] medians = rates.values().stream().mapToDouble(CommitBenchmark::median).toArray();
      System.out.printf(
          Locale.ROOT,
          "| %d | %,.0f | %,.0f | %.2f | %,.0f | %.2f |%n",
          threads,
          medians[0],
          medians[1],
          medians[0] / medians[1],
          medians[2],
          medians[0] / medians[2]);
    }
    return 0;
  }

  private double measure(Contender contender, int threads)
      throws IOException, SQLException, InterruptedException, ExecutionException {
    Path folder = Files.createTempDirectory(Files.createDirectories(data), "commits");
    try {
      String url = contender.url.replace("%s", folder.resolve("database").toString());
      return new CommitRun(url, threads)
          .commitsPerSecond(Duration.ofMillis(Math.round(seconds * 1000)));
    } finally {
      try (Stream<Path> files = Files.walk(folder)) {
        for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(file);
        }
      }
    }
  }

  private static double median(List<Double> values) {
    List<Double> sorted = values.stream().sorted().toList();
    return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
  }
}
