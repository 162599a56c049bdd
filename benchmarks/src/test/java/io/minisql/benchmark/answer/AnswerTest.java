package io.minisql.benchmark.answer;

import static org.assertj.core.api.Assertions.assertThat;

import io.minisql.benchmark.data.DuckDb;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnswerTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (1)                    | (1.00)                 | true
          (1)                    | (NULL)                 | false
          (1)                    | (1::VARCHAR)           | false
          (1)                    | (1), (1)               | false
          (1)                    | (1, 1)                 | false
          (123456789012.01)      | (123456789012.02)      | false
          (1 / 3)                | (0.333333333333)       | true
          (0.33333333333333333)  | (0.333333333333)       | true
          (1 / 3)                | (0.333333)             | false
          (1e308 * 10)           | (1e308)                | false
          (1), (2)               | (2), (1)               | false
          (1, 5), (1, 6)         | (1, 6), (1, 5)         | true
          (1, 5), (1, 5), (1, 6) | (1, 5), (1, 6), (1, 6) | false
          """)
  void comparesRowsOrderedByTheFirstColumn(String expected, String actual, boolean agree)
      throws SQLException {
    assertThat(agree(expected, actual, Order.by(List.of("col0")))).isEqualTo(agree);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1        | (1, 5), (2, 5), (2, 6) | (1, 5), (2, 7), (2, 5) | true
          1        | (1, 5), (2, 5), (2, 6) | (1, 6), (2, 5), (2, 6) | false
          1        | (1, 5), (2, 5), (3, 6) | (1, 5), (2, 5), (3, 7) | false
          1        | (2, 5), (2, 6)         | (2, 5), (2, 7)         | false
          col0 + 1 | (1, 5), (2, 5), (2, 6) | (1, 5), (2, 6), (2, 5) | false
          """)
  void allowsForTiesAtALimitOfThree(String key, String expected, String actual, boolean agree)
      throws SQLException {
    assertThat(agree(expected, actual, new Order(List.of(key), 3))).isEqualTo(agree);
  }

  private static boolean agree(String expected, String actual, Order order) throws SQLException {
    try (Connection duckDb = DuckDb.connect()) {
      Answer wanted = Answer.of(duckDb, "VALUES " + expected);
      Answer answer = Answer.of(duckDb, "VALUES " + actual);
      return answer.differenceFrom(wanted, order).isEmpty();
    }
  }
}
