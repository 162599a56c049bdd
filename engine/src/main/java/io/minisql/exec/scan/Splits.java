package io.minisql.exec.scan;

import io.minisql.exec.task.Lane;
import io.minisql.source.SegmentReader;
import io.minisql.source.Split;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The splits of one run of a scan, which its lanes take in turn. They are listed at first need. */
final class Splits {
  private final int most;
  private final int mostLanes;
  private final Supplier<List<Split>> listing;
  private final AtomicInteger taken = new AtomicInteger();
  private @Nullable List<Split> listed;

  Splits(int most, int mostLanes, Supplier<List<Split>> listing) {
    this.most = Math.max(1, most);
    this.mostLanes = Math.max(1, mostLanes);
    this.listing = listing;
  }

  static Splits of(List<Split> splits) {
    return new Splits(splits.size(), splits.size(), () -> splits);
  }

  int most() {
    return most;
  }

  int mostLanes() {
    return mostLanes;
  }

  /** Opens the next split as the lane's next morsel; null if none is left. */
  @Nullable SegmentReader openNext(Lane lane) {
    List<Split> splits = list();
    int next = taken.getAndIncrement();
    if (next >= splits.size()) {
      return null;
    }
    lane.startMorsel(next);
    return splits.get(next).open();
  }

  private synchronized List<Split> list() {
    if (listed == null) {
      listed = listing.get();
    }
    return listed;
  }
}
