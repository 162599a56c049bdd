package io.minisql.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.minisql.error.MiniSqlException;
import io.minisql.error.SqlError;
import io.minisql.plan.LocalRelation;
import io.minisql.plan.Subquery;
import io.minisql.plan.TableName;
import io.minisql.plan.View;
import io.minisql.plan.statement.CreateView;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CatalogTest {
  private static final TableName CARS = TableName.of("cars");

  private final SharedCatalog shared = new SharedCatalog();
  private final Catalog mine = new Catalog(shared);
  private final Catalog theirs = new Catalog(shared);

  private static void share(Catalog catalog, TableName name) {
    catalog.createView(
        new CreateView(name, LocalRelation.oneRow(), false, false, false), view -> view);
  }

  @Test
  void temporaryViewsBelongToOneSessionAndHideSharedOnes() {
    share(theirs, CARS);
    mine.registerTable(TableName.of("Cars"), LocalRelation.oneRow());
    assertThat(mine.getTables(null))
        .containsExactly(
            new TableEntry("PUBLIC", "cars", false), new TableEntry("PUBLIC", "Cars", true));
    assertThat(mine.lookupRelation(CARS).collect(View.class).get(0).temporary()).isTrue();
    assertThat(theirs.lookupRelation(CARS).collect(View.class).get(0).temporary()).isFalse();

    mine.unregisterTable(CARS);
    assertThat(theirs.tableExists(CARS)).isTrue();
    mine.unregisterTable(CARS);
    assertThat(theirs.tableExists(CARS)).isFalse();
  }

  @Test
  void unregisteringAllLeavesSharedViews() {
    share(mine, CARS);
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
    mine.createSchema("sales", false);
    share(mine, new TableName("SALES", "cars"));
    assertThat(theirs.tableExists(CARS)).isFalse();
    theirs.setCurrentSchema("Sales");
    assertThat(theirs.tableExists(CARS)).isTrue();
    assertThatThrownBy(() -> mine.dropSchema("sales", false, false))
        .hasMessageContaining("CASCADE");
    theirs.dropSchema("sales", false, true);
    assertThat(theirs.currentSchema()).isEqualTo("PUBLIC");
    assertThat(mine.getSchemas()).containsExactly("PUBLIC");
  }

  @Test
  void theVersionGrowsWithEachChangeThatASessionCanSee() {
    long start = mine.version();
    theirs.registerTable(CARS, LocalRelation.oneRow());
    assertThat(mine.version()).isEqualTo(start);
    share(theirs, CARS);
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
                    share(new Catalog(shared), CARS);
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
