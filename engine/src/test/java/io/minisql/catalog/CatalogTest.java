package io.minisql.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.minisql.Database;
import io.minisql.Session;
import io.minisql.config.Settings;
import io.minisql.error.MiniSqlException;
import io.minisql.error.SqlError;
import io.minisql.plan.LocalRelation;
import io.minisql.plan.Subquery;
import io.minisql.plan.TableName;
import io.minisql.plan.View;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class CatalogTest {
  private static final TableName CARS = TableName.of("cars");

  private final Session session = connect();
  private final Session other = connect();
  private final Catalog mine = session.catalog();
  private final Catalog theirs = other.catalog();

  private static Session connect() {
    return Database.openShared("CatalogTest", Settings.DEFAULTS);
  }

  private static void share(Session session, TableName name) {
    session.sql("CREATE VIEW " + name + " AS SELECT 1");
  }

  @AfterEach
  void shutDown() {
    session.database().shutdown();
  }

  @Test
  void temporaryViewsBelongToOneSessionAndHideSharedOnes() {
    share(other, CARS);
    mine.registerTable(TableName.of("Cars"), LocalRelation.oneRow());
    assertThat(mine.getTables(null))
        .containsExactly(
            new TableEntry("PUBLIC", "cars", false), new TableEntry("PUBLIC", "Cars", true));
    assertThat(mine.lookupRelation(CARS).collect(View.class).get(0).temporary()).isTrue();
    assertThat(theirs.lookupRelation(CARS).collect(View.class).get(0).temporary()).isFalse();

    mine.unregisterTable(CARS);
    assertThat(theirs.tableExists(CARS)).isTrue();
    session.sql("DROP VIEW cars");
    assertThat(theirs.tableExists(CARS)).isFalse();
  }

  @Test
  void unregisteringAllLeavesSharedViews() {
    share(session, CARS);
    mine.registerTable(TableName.of("scratch"), LocalRelation.oneRow());
    mine.unregisterAllTables();
    assertThat(mine.getTables("public")).extracting(TableEntry::name).containsExactly("cars");
  }

  @Test
  void lookupWrapsThePlanInItsNameAndItsAlias() {
    mine.registerTable(CARS, LocalRelation.oneRow());
    assertThat(mine.lookupRelation(TableName.of("CARS"), "c").collect(Subquery.class))
        .extracting(Subquery::name)
        .containsExactly(List.of("c"), List.of("PUBLIC", "cars"));
    assertThatThrownBy(() -> mine.lookupRelation(TableName.of("carz")))
        .hasMessageContaining("Did you mean \"cars\"?");
  }

  @Test
  void schemasSeparateNames() {
    session.sql("CREATE SCHEMA sales");
    share(session, new TableName("SALES", "cars"));
    assertThat(theirs.tableExists(CARS)).isFalse();
    theirs.setCurrentSchema("Sales");
    assertThat(theirs.tableExists(CARS)).isTrue();
    assertThatThrownBy(() -> session.sql("DROP SCHEMA sales")).hasMessageContaining("CASCADE");
    other.sql("DROP SCHEMA sales CASCADE");
    assertThat(theirs.currentSchema()).isEqualTo("PUBLIC");
    assertThat(mine.getSchemas()).containsExactly("PUBLIC");
  }

  @Test
  void theVersionGrowsWithEachChangeThatASessionCanSee() {
    long start = mine.version();
    theirs.registerTable(CARS, LocalRelation.oneRow());
    assertThat(mine.version()).isEqualTo(start);
    mine.registerTable(CARS, LocalRelation.oneRow());
    assertThat(mine.version()).isGreaterThan(start);
  }

  @Test
  void oneOfManyRacingSessionsCreatesAView() {
    long created =
        IntStream.range(0, 64)
            .parallel()
            .filter(
                attempt -> {
                  try {
                    share(connect(), CARS);
                    return true;
                  } catch (MiniSqlException taken) {
                    assertThat(taken.error()).isEqualTo(SqlError.TABLE_EXISTS);
                    return false;
                  }
                })
            .count();
    assertThat(created).isEqualTo(1);
  }
}
