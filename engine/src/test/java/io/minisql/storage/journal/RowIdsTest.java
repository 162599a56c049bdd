package io.minisql.storage.journal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RowIdsTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 40, 500})
  void findsExactlyItsIdsAtAnyDensity(int widestGap) {
    Random random = new Random(widestGap);
    long[] ids =
        LongStream.iterate(70, id -> id + 1 + random.nextInt(widestGap)).limit(200).toArray();
    RowIds rowIds = RowIds.of(ids);
    for (long id = 1; id < rowIds.last() + 70; id++) {
      assertThat(Math.max(-1, rowIds.positionOf(id)))
          .isEqualTo(Math.max(-1, Arrays.binarySearch(ids, id)));
    }
  }
}
