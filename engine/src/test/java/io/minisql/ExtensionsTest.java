package io.minisql;

import static io.minisql.Frames.rows;
import static io.minisql.Frames.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.minisql.config.Settings;
import io.minisql.error.MiniSqlException;
import io.minisql.function.UserAggregate;
import io.minisql.plan.Limit;
import io.minisql.plan.LocalRelation;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Relation;
import io.minisql.source.SourceFilter;
import io.minisql.tree.Rule;
import io.minisql.type.DataType;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.LongUnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the examples in the documentation, which are tests too, do not show. */
class ExtensionsTest {
  private final Session session = Database.openShared("extensions test", Settings.DEFAULTS);
  private final CountingTable numbers = new CountingTable(50_000);

  @BeforeEach
  void addTable() {
    session.extensions().addTable("numbers", numbers);
  }

  @AfterEach
  void close() {
    session.database().shutdown();
  }

  @Test
  void generatedCodeCallsAFunctionDirectly() {
    session
        .extensions()
        .addFunction(
            "twice", List.of(DataType.BIGINT), DataType.BIGINT, (LongUnaryOperator) n -> 2 * n);
    run(session, "SET codegen = 'on'");
    assertThat(rows(session, "SELECT max(twice(n)) FROM numbers")).isEqualTo("[[99998]]");
    assertThat(rows(session, "EXPLAIN CODEGEN SELECT max(twice(n)) FROM numbers"))
        .contains("applyAsLong");
  }

  @Test
  void aReplacedFunctionIsNotAnsweredFromTheCache() {
    for (long factor = 2; factor < 4; factor++) {
      long times = factor;
      session
          .extensions()
          .addFunction(
              "scaled",
              List.of(DataType.BIGINT),
              DataType.BIGINT,
              (LongUnaryOperator) n -> times * n);
      session
          .extensions()
          .addAggregate(
              "constant", List.of(DataType.BIGINT), DataType.BIGINT, new Constant(factor));
      run(session, "CREATE VIEW IF NOT EXISTS w AS SELECT constant(n) FROM numbers");
      assertThat(rows(session.table("w"))).isEqualTo("[[" + factor + "]]");
      run(session, "CACHE TABLE w");
      run(session, "CREATE VIEW IF NOT EXISTS v AS SELECT scaled(n) FROM numbers WHERE n = 1");
      assertThat(rows(session.table("v"))).isEqualTo("[[" + factor + "]]");
      run(session, "CACHE TABLE v");
    }
  }

  @Test
  void aSourceIsToldTheColumnsAndFilters() {
    assertThat(session.table("numbers").filter("m = 2").count()).isEqualTo(16_666);
    assertThat(numbers.scans.get(0).columns()).containsExactly(1);
    assertThat(numbers.scans.get(0).filters()).contains(new SourceFilter.OneOf(1, List.of(2L)));
  }

  @Test
  void aRuleReachesOtherSessionsKeptPlansAndCanBeDisabled() {
    Session other = Database.openShared("extensions test", Settings.DEFAULTS);
    PreparedQuery query = other.prepare("SELECT n FROM numbers");
    assertThat(count(query)).isEqualTo(50_000);
    session.extensions().addOptimizerRule(new FirstRowOnly());
    assertThat(count(query)).isEqualTo(1);
    assertThat(rows(other, "EXPLAIN RULES SELECT n FROM numbers")).contains("After FirstRowOnly");
    run(other, "SET disabled_rules = 'FirstRowOnly'");
    assertThat(count(query)).isEqualTo(50_000);
  }

  @Test
  void aStrategyIsAskedBeforeTheBuiltInOnes() {
    PreparedQuery query = session.prepare("SELECT * FROM numbers");
    assertThat(count(query)).isEqualTo(50_000);
    session
        .extensions()
        .addStrategy(
            (plan, planner) ->
                plan instanceof Relation ? planner.plan(LocalRelation.empty(plan.output())) : null);
    assertThat(count(query)).isZero();
  }

  @Test
  void anExtensionThatCannotLoadIsNamed(@TempDir Path jar) throws Exception {
    Path services = Files.createDirectories(jar.resolve("META-INF/services"));
    Files.writeString(services.resolve(Extension.class.getName()), "org.example.Missing");
    Thread thread = Thread.currentThread();
    ClassLoader own = thread.getContextClassLoader();
    try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, own)) {
      thread.setContextClassLoader(loader);
      assertThatThrownBy(Session::open)
          .isInstanceOf(MiniSqlException.class)
          .hasMessageContaining("org.example.Missing");
    } finally {
      thread.setContextClassLoader(own);
    }
  }

  private static long count(PreparedQuery query) {
    return ResultRows.of(query.execute(List.of())).count();
  }

  private record Constant(long value) implements UserAggregate<Long, Long> {
    @Override
    public Long state() {
      return value;
    }

    @Override
    public Long add(Long state, Long argument) {
      return state;
    }

    @Override
    public Long merge(Long state, Long other) {
      return state;
    }

    @Override
    public Long result(Long state) {
      return state;
    }
  }

  private static final class FirstRowOnly implements Rule<LogicalPlan> {
    @Override
    public LogicalPlan apply(LogicalPlan plan) {
      return plan instanceof Limit || !plan.contains(Relation.class) ? plan : new Limit(1, plan);
    }
  }
}
