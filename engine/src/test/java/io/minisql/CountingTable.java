package io.minisql;

import io.minisql.source.ScanRequest;
import io.minisql.source.Segment;
import io.minisql.source.Split;
import io.minisql.source.StatementContext;
import io.minisql.source.TableSnapshot;
import io.minisql.source.TableSource;
import io.minisql.type.DataType;
import io.minisql.type.Field;
import io.minisql.type.Schema;
import io.minisql.vector.LongVector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;

/** A table of the numbers from 0, as {@code n} and {@code m = n % 3}, that tells how it is read. */
public final class CountingTable implements TableSource {
  public final List<ScanRequest> scans = new CopyOnWriteArrayList<>();
  public volatile int rows;
  public volatile Runnable onScan = () -> {};

  public CountingTable(int rows) {
    this.rows = rows;
  }

  @Override
  public String name() {
    return "counting";
  }

  @Override
  public TableSnapshot snapshot(StatementContext context) {
    int count = rows;
    return new TableSnapshot() {
      @Override
      public Schema schema() {
        return Schema.of(new Field("n", DataType.BIGINT), new Field("m", DataType.BIGINT));
      }

      @Override
      public Object version() {
        return count;
      }

      @Override
      public List<Split> splits(ScanRequest request) {
        scans.add(request);
        onScan.run();
        List<Split> splits = new ArrayList<>();
        for (int from = 0; from < count; from += 10_000) {
          long[] numbers =
              IntStream.range(from, Math.min(count, from + 10_000)).asLongStream().toArray();
          long[] remainders = Arrays.stream(numbers).map(n -> n % 3).toArray();
          splits.add(
              Split.of(
                  Segment.of(numbers.length, LongVector.of(numbers), LongVector.of(remainders))));
        }
        return splits;
      }
    };
  }
}
