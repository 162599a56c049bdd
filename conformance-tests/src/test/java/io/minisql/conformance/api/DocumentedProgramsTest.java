package io.minisql.conformance.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Compiles the Java blocks of a page, and runs each against the text block that follows it. A block
 * marked {@code file=PATH} joins the class path of the programs after it.
 */
@Timeout(120)
class DocumentedProgramsTest {
  private static final Pattern BLOCK = Pattern.compile("(?ms)^```([^\\n]*)\\n(.*?)^```$");
  private static final Pattern CLASS_NAME = Pattern.compile("public class (\\w+)");
  private static final String FILE_MARK = "text file=";

  @TempDir Path classes;

  @ParameterizedTest
  @ValueSource(strings = {"README.md", "docs/dataframe.md", "docs/extending.md"})
  void programsPrintWhatThePageSays(String page) throws Exception {
    List<MatchResult> blocks =
        BLOCK.matcher(Files.readString(Path.of("..", page))).results().toList();
    compile(
        blocks.stream()
            .filter(block -> block.group(1).equals("java"))
            .map(block -> block.group(2))
            .toList());
    SoftAssertions softly = new SoftAssertions();
    for (int i = 0; i < blocks.size(); i++) {
      String kind = blocks.get(i).group(1);
      String text = blocks.get(i).group(2);
      if (kind.startsWith(FILE_MARK)) {
        write(kind.substring(FILE_MARK.length()), text);
      } else if (kind.equals("java")) {
        softly
            .assertThat(run(className(text)))
            .as(className(text))
            .isEqualTo(blocks.get(i + 1).group(2));
      }
    }
    softly.assertAll();
  }

  private void compile(List<String> programs) throws IOException {
    assertThat(programs).isNotEmpty();
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-proc:none", "-encoding", "UTF-8", "-cp", System.getProperty("java.class.path")));
    for (String program : programs) {
      // The pages' paths start at the project's root, and tests run one folder below it.
      arguments.add(
          write(className(program) + ".java", program.replace("examples/", "../examples/"))
              .toString());
    }
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, errors, errors, arguments.toArray(String[]::new));
    assertThat(status).as(errors.toString(UTF_8)).isZero();
  }

  private String run(String className) throws Exception {
    PrintStream standardOutput = System.out;
    Thread thread = Thread.currentThread();
    ClassLoader ownLoader = thread.getContextClassLoader();
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {classes.toUri().toURL()}, ownLoader)) {
      System.setOut(new PrintStream(output, true, UTF_8));
      thread.setContextClassLoader(loader);
      loader
          .loadClass(className)
          .getMethod("main", String[].class)
          .invoke(null, (Object) new String[0]);
    } finally {
      System.setOut(standardOutput);
      thread.setContextClassLoader(ownLoader);
    }
    return output
        .toString(UTF_8)
        .replace("../examples/", "examples/")
        .replace(System.lineSeparator(), "\n");
  }

  private Path write(String name, String text) throws IOException {
    Path file = classes.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  private static String className(String program) {
    return CLASS_NAME.matcher(program).results().findFirst().orElseThrow().group(1);
  }
}
