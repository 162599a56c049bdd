package io.minisql.conformance.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.minisql.conformance.Mode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Runs every script in every mode. docs/testing.md describes the format and the options. */
class SqlScriptTest {
  private static final Path SCRIPTS = Path.of("src/test/resources/sql");

  /** Only there to turn a hang into a failure. */
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  private interface Run {
    void on(Script script, Connection connection) throws IOException, SQLException;
  }

  @TestFactory
  List<DynamicTest> scripts() throws IOException {
    String wanted = System.getProperty("script", "");
    List<DynamicTest> tests = new ArrayList<>();
    try (Stream<Path> files = Files.walk(SCRIPTS)) {
      for (Path file : files.filter(path -> path.toString().endsWith(".sql")).sorted().toList()) {
        if (SCRIPTS.relativize(file).toString().contains(wanted)) {
          addTests(file, tests);
        }
      }
    }
    assertThat(tests).as("scripts whose path contains \"%s\"", wanted).isNotEmpty();
    return tests;
  }

  private static void addTests(Path file, List<DynamicTest> tests) throws IOException {
    String only = System.getProperty("mode");
    List<Mode> modes =
        only == null
            ? List.of(Mode.values())
            : List.of(Mode.valueOf(only.toUpperCase(Locale.ROOT)));
    for (Mode mode : modes) {
      tests.add(test(file, mode.name(), mode, (script, database) -> run(script, database, mode)));
    }
    if (only == null
        && Files.readAllLines(file).stream().anyMatch(line -> line.strip().equals("@h2"))) {
      tests.add(test(file, "H2", Mode.DEFAULT, H2Comparison::check));
    }
  }

  private static void run(Script script, Connection connection, Mode mode)
      throws IOException, SQLException {
    ScriptRunner runner = new ScriptRunner(script, connection);
    if (mode != Mode.DEFAULT) {
      runner.checkRows();
    } else if (Boolean.getBoolean("rewrite")) {
      runner.rewrite();
    } else {
      runner.check();
    }
  }

  /** The file is read when the test runs, so that later modes see what was just rewritten. */
  private static DynamicTest test(Path file, String variant, Mode mode, Run run) {
    String name = SCRIPTS.relativize(file) + " [" + variant + "]";
    return dynamicTest(
        name,
        () -> {
          try {
            assertTimeoutPreemptively(
                PATIENCE,
                () -> {
                  try (Connection connection = mode.connect()) {
                    run.on(Script.read(file), connection);
                  }
                });
          } catch (AssertionError | Exception e) {
            // Maven's summary shows only a dynamic test's number, so the message names it.
            throw new AssertionError(
                name + " " + e.getMessage(), e instanceof AssertionError ? e.getCause() : e);
          }
        });
  }
}
