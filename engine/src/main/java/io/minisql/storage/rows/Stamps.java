package io.minisql.storage.rows;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/** A long for each row of a block, 0 until set. Only pages that hold something take memory. */
public final class Stamps {
  private static final int PAGE_BITS = 8;
  private static final int PAGE_ROWS = 1 << PAGE_BITS;
  private static final VarHandle SLOTS = MethodHandles.arrayElementVarHandle(long[].class);
  private static final VarHandle PAGES = MethodHandles.arrayElementVarHandle(long[][].class);

  // A page's extra last slot counts its stamps.
  private final long[] @Nullable [] pages;
  private long @Nullable [] lastEmptied;
  private int lastEmptiedIndex;

  Stamps(int rows) {
    pages = new long[(rows + PAGE_ROWS - 1) >> PAGE_BITS][];
  }

  public long get(int position) {
    long[] page = page(position);
    return page == null ? 0 : (long) SLOTS.getAcquire(page, position & (PAGE_ROWS - 1));
  }

  public void set(int position, long stamp) {
    int index = position >> PAGE_BITS;
    long[] page = pages[index];
    if (page == null) {
      if (stamp == 0) {
        return;
      }
      page = new long[PAGE_ROWS + 1];
      PAGES.setRelease(pages, index, page);
    }
    int slot = position & (PAGE_ROWS - 1);
    long count = page[PAGE_ROWS] + (stamp != 0 ? 1 : 0) - (page[slot] != 0 ? 1 : 0);
    SLOTS.setRelease(page, slot, stamp);
    SLOTS.setRelease(page, PAGE_ROWS, count);
    if (count == 0 && page != lastEmptied) {
      // The page that emptied last is kept, since the tail's is used again at once.
      if (lastEmptied != null && lastEmptied[PAGE_ROWS] == 0) {
        PAGES.setRelease(pages, lastEmptiedIndex, (long[]) null);
      }
      lastEmptied = page;
      lastEmptiedIndex = index;
    }
  }

  /** Whether the page that holds a position has no stamp at all. */
  boolean isBlank(int position) {
    long[] page = page(position);
    return page == null || (long) SLOTS.getAcquire(page, PAGE_ROWS) == 0;
  }

  static int endOfPage(int position) {
    return (position | (PAGE_ROWS - 1)) + 1;
  }

  private long @Nullable [] page(int position) {
    return (long[]) PAGES.getAcquire(pages, position >> PAGE_BITS);
  }
}
