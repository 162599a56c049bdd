package io.minisql.exec.aggregate;

import static org.assertj.core.api.Assertions.assertThat;

import io.minisql.exec.hash.KeyHasher;
import io.minisql.memory.MemoryAccount;
import io.minisql.memory.MemoryBudget;
import io.minisql.type.DataType;
import io.minisql.type.Hashing;
import io.minisql.vector.Batch;
import io.minisql.vector.LongVector;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class GroupTableTest {
  @Test
  void keysWithTheSameHashStayApart() {
    // The second column cancels what the first contributes to the hash.
    long[] first = {Long.MIN_VALUE, 1, 2, 1, Long.MIN_VALUE, 2};
    long[] second =
        Arrays.stream(first).map(key -> -Hashing.combine(0, key) * 0x9E3779B97F4A7C15L).toArray();
    Batch keys = Batch.dense(first.length, LongVector.of(first), LongVector.of(second));
    long[] hashes = new long[first.length];
    new KeyHasher().hash(keys, hashes);
    assertThat(hashes).containsOnly(hashes[0]);

    try (MemoryAccount memory = new MemoryAccount(MemoryBudget.shared(), 1 << 20)) {
      GroupTable table =
          new GroupTable(List.of(DataType.BIGINT, DataType.BIGINT), memory.newReservation());
      assertThat(table.assign(keys)).containsExactly(0, 1, 2, 1, 0, 2);
      assertThat(table.assign(keys)).containsExactly(0, 1, 2, 1, 0, 2);
    }
  }
}
