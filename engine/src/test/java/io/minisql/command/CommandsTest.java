package io.minisql.command;

import static io.minisql.Frames.rows;
import static io.minisql.Frames.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.minisql.DataFrame;
import io.minisql.Database;
import io.minisql.Session;
import io.minisql.config.Setting;
import io.minisql.config.Settings;
import io.minisql.type.DataType;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;

/** The commands whose answers depend on the machine or on other sessions; scripts have the rest. */
class CommandsTest {
  @Test
  void setListsShowsAndChangesAndResetUndoes() {
    try (Session session =
        Database.openPrivate(Settings.DEFAULTS.with("threads", "3").with("time_zone", "UTC"))) {
      assertThat(session.sql("SET").count()).isEqualTo(Setting.values().length);
      run(session, "SET threads = 5", "SET time_zone = 'Asia/Tokyo'");
      assertThat(rows(session, "SET THREADS")).isEqualTo("[[threads, 5]]");
      run(session, "RESET threads");
      DataFrame listed =
          session.sql("SET").filter("name IN ('threads', 'time_zone')").select("value");
      assertThat(rows(listed)).isEqualTo("[[3], [Asia/Tokyo]]");
      run(session, "RESET");
      assertThat(rows(session, "SET time_zone")).isEqualTo("[[time_zone, UTC]]");
      assertThatThrownBy(() -> session.sql("SET thread"))
          .hasMessageContaining("Did you mean \"threads\"?");
    }
  }

  @Test
  void showFunctionsHasBuiltInAndAddedOnes() {
    try (Session session = Session.open()) {
      session
          .extensions()
          .addFunction(
              "twice", List.of(DataType.INTEGER), DataType.INTEGER, (IntUnaryOperator) n -> 2 * n);
      DataFrame listed = session.sql("SHOW FUNCTIONS").filter("function_name IN ('sum', 'twice')");
      assertThat(rows(listed.select("function_name", "is_aggregate")))
          .isEqualTo("[[sum, true], [twice, false]]");
    }
  }

  @Test
  void explainingACommandDoesNotRunIt() {
    try (Session session = Session.open()) {
      assertThat(rows(session, "EXPLAIN CREATE VIEW v AS SELECT 1")).contains("CreateViewCommand");
      assertThat(rows(session, "SHOW TABLES")).isEqualTo("[]");
    }
  }

  @Test
  void shutdownEndsEverySessionAndTheData() {
    Session first = Database.openShared("shutdown test", Settings.DEFAULTS);
    Session second = Database.openShared("shutdown test", Settings.DEFAULTS);
    run(first, "CREATE VIEW shared AS SELECT 1", "CREATE TEMPORARY VIEW own AS SELECT 1");
    assertThat(rows(second, "SHOW TABLES")).isEqualTo("[[shared, PUBLIC, false]]");
    first.sql("SHUTDOWN");
    assertThat(List.of(first, second)).allMatch(Session::isClosed);
    try (Session later = Database.openShared("shutdown test", Settings.DEFAULTS)) {
      assertThat(rows(later, "SHOW TABLES")).isEqualTo("[]");
    }
  }
}
