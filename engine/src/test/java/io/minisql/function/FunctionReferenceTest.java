package io.minisql.function;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/**
 * The definitions, their index and the reference page agree. The conformance tests run the
 * examples.
 */
class FunctionReferenceTest {
  private static final Path PAGE = Path.of("../docs/functions.md");
  private static final String MARKER =
      "<!-- The rest is generated: run FunctionReferenceTest with -Dupdate. -->\n";

  private final FunctionRegistry registry = new FunctionRegistry();

  @Test
  void indexNamesEveryDefinition() {
    for (BuiltIns.Entry entry : BuiltIns.ENTRIES) {
      assertThat(entry.names().split(" "))
          .containsExactlyInAnyOrderElementsOf(
              BuiltIns.load(entry).docs().stream().map(FunctionDoc::name).toList());
    }
  }

  @Test
  void everyFunctionHasAnExample() {
    for (FunctionDoc doc : registry.docs()) {
      assertThat(doc.doc()).as(doc.name()).isNotEmpty();
      assertThat(registry.isAggregate(doc.name())).isEqualTo(doc.aggregate());
      if (!doc.doc().startsWith("The same as")) {
        assertThat(doc.example()).as(doc.name()).isNotEmpty();
      }
    }
  }

  @Test
  void pageListsTheDefinitions() throws Exception {
    String page = Files.readString(PAGE).replace("\r\n", "\n");
    StringBuilder expected = new StringBuilder(page.substring(0, page.indexOf(MARKER)) + MARKER);
    for (BuiltIns.Entry entry : BuiltIns.ENTRIES) {
      expected.append(
          "\n## " + entry.title() + "\n\n| Function | Meaning | Example |\n|---|---|---|\n");
      for (FunctionDoc doc : BuiltIns.load(entry).docs()) {
        String forms =
            doc.signatures().stream()
                .map(FunctionReferenceTest::code)
                .collect(Collectors.joining("<br>"));
        expected.append("| " + forms + " | " + doc.doc() + " | " + code(doc.example()) + " |\n");
      }
    }
    if (System.getProperty("update") != null) {
      Files.writeString(PAGE, expected);
    } else {
      assertThat(page).isEqualTo(expected.toString());
    }
  }

  private static String code(String text) {
    return text.isEmpty() ? "" : "`" + text.replace("|", "\\|") + "`";
  }
}
