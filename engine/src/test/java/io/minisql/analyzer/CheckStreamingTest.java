package io.minisql.analyzer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CheckStreamingTest {
  private final Analyzing sql = new Analyzing().stream("events", "id INT").table("names", "id INT");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT id + 1 FROM events WHERE id > 0 LIMIT 3",
        "SELECT * FROM names JOIN events USING (id)",
        "SELECT * FROM events LEFT JOIN names USING (id)",
        "SELECT * FROM names RIGHT JOIN events USING (id)",
        "SELECT * FROM events WHERE id IN (SELECT max(id) FROM names)",
        "TABLE names UNION ALL TABLE events",
        "SELECT count(*) FROM (SELECT * FROM events LIMIT 3)"
      })
  void acceptsWhatCanDeliverRowsAsTheyCome(String query) {
    assertThat(sql.plan(query).resolved()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT * FROM events ORDER BY id LIMIT 1",
        "SELECT row_number() OVER () FROM events",
        "SELECT DISTINCT ON (id) id FROM events",
        "SELECT id FROM events GROUP BY ROLLUP (id)",
        "SELECT * FROM events PIVOT (count(*) FOR id)",
        "SELECT count(*) FROM events",
        "SELECT DISTINCT id FROM (SELECT * FROM events OFFSET 1)",
        "SELECT * FROM events a, events b",
        "SELECT * FROM names LEFT JOIN events USING (id)",
        "SELECT * FROM events FULL JOIN names USING (id)",
        "SELECT * FROM names LEFT SEMI JOIN events USING (id)",
        "SELECT * FROM names WHERE id IN (SELECT id FROM events)",
        "TABLE events UNION ALL TABLE names"
      })
  void refusesWhatCouldNeverFinish(String query) {
    assertThatThrownBy(() -> sql.plan(query)).hasMessageContaining("could never finish");
  }
}
