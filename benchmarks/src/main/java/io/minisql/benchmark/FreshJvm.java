package io.minisql.benchmark;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** Runs a trial in a JVM of its own. One temporary file carries the trial in and its result out. */
final class FreshJvm {
  private FreshJvm() {}

  static TrialResult run(Trial trial, List<String> jvmFlags)
      throws IOException, InterruptedException {
    Path exchange = Files.createTempFile("minisql-trial", ".bin");
    try {
      write(trial, exchange);
      List<String> command = new ArrayList<>();
      command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
      command.addAll(jvmFlags);
      command.addAll(List.of("-cp", System.getProperty("java.class.path")));
      command.addAll(List.of(FreshJvm.class.getName(), exchange.toString()));
      Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
      // Standard output is kept for the report.
      process.getInputStream().transferTo(System.err);
      int status = process.waitFor();
      if (status != 0) {
        throw new IOException("The JVM for " + trial.engine() + " exited with status " + status);
      }
      return read(TrialResult.class, exchange);
    } finally {
      Files.delete(exchange);
    }
  }

  public static void main(String[] arguments) throws IOException, SQLException {
    Path exchange = Path.of(arguments[0]);
    write(new TrialRunner(read(Trial.class, exchange)).run(), exchange);
  }

  private static void write(Object value, Path file) throws IOException {
    try (var output =
        new ObjectOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
      output.writeObject(value);
    }
  }

  private static <T> T read(Class<T> type, Path file) throws IOException {
    try (var input = new ObjectInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
      return type.cast(input.readObject());
    } catch (ClassNotFoundException e) {
      throw new IOException(e);
    }
  }
}
