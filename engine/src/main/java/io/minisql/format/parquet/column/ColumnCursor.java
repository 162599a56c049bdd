package io.minisql.format.parquet.column;

import io.minisql.format.parquet.encoding.MalformedException;
import io.minisql.format.parquet.encoding.PageBytes;
import io.minisql.format.parquet.encoding.ReusableBytes;
import io.minisql.format.parquet.metadata.ColumnChunk;
import io.minisql.format.parquet.metadata.PageDirectory;
import io.minisql.memory.Reservation;
import io.minisql.source.Segment;
import io.minisql.vector.Vector;
import org.jspecify.annotations.Nullable;

/**
 * Decodes ranges of rows from a chunk. It keeps its place, so that ranges read in order decompress
 * a page once however many of them it spans. One thread uses it at a time.
 */
public final class ColumnCursor implements AutoCloseable {
  private final ChunkReading reading;
  private final ColumnChunk chunk;

  /** Holds the current page between reads; null where the thread's own buffer will do. */
  private final @Nullable ReusableBytes ownBuffer;

  private final Reservation ownMemory;
  private @Nullable Dictionary dictionary;
  private @Nullable DataPage page;
  private long nextPagePosition;
  private int row;
  private int pageEndRow;

  /**
   * @param readsAgain whether more than one range will be asked for
   */
  public ColumnCursor(ChunkReading reading, boolean readsAgain) {
    this.reading = reading;
    this.chunk = reading.chunk();
    this.ownBuffer = readsAgain ? new ReusableBytes() : null;
    this.ownMemory = reading.newReservation();
    this.nextPagePosition = chunk.start();
  }

  /** The values of some rows, which are counted from the start of the row group. */
  public Vector read(int firstRow, int rowCount) {
    if (firstRow < row || firstRow > pageEndRow || (ownBuffer == null && row > 0)) {
      PageDirectory directory = reading.directory();
      int index = directory.pageOf(firstRow);
      nextPagePosition = directory.positions()[index];
      row = directory.firstRows()[index];
      pageEndRow = row;
    } else if (firstRow == pageEndRow) {
      row = firstRow;
    }
    Vector values =
        reading.withPages(
            (pages, memory) -> {
              while (row < firstRow) {
                decode(Math.min(Segment.TARGET_ROWS, firstRow - row), pages, memory);
              }
              return StoredValues.convert(decode(rowCount, pages, memory), chunk, memory);
            });
    ownMemory.resize(ownBuffer == null ? 0 : ownBuffer.array().length);
    return values;
  }

  @Override
  public void close() {
    ownMemory.close();
  }

  private Vector decode(int rowCount, PageReader pages, Reservation memory) {
    Scratch scratch = Scratch.ofThread();
    NullMask nulls = new NullMask(rowCount, scratch);
    ValueSink sink = reading.newSink(rowCount, scratch.strings, scratch, memory);
    int firstRow = row;
    int end = row + rowCount;
    while (row < end) {
      if (page == null || row == pageEndRow) {
        // Once the sink has values, the thread's room for strings is taken.
        page = nextPage(pages, row == firstRow ? scratch.strings : new ReusableBytes(), memory);
      }
      int count = Math.min(end, pageEndRow) - row;
      page.read(count, nulls, sink);
      row += count;
    }
    return sink.finish(nulls);
  }

  private DataPage nextPage(PageReader pages, ReusableBytes strings, Reservation memory) {
    Page next;
    do {
      next = pages.pageAt(nextPagePosition);
      nextPagePosition = next.end();
    } while (next.rowCount() == 0);
    MalformedException.check(
        next.rowCount() <= chunk.rowCount() - row, "the pages have more rows than their row group");
    pageEndRow = row + next.rowCount();
    if (next.holdsCodes() && dictionary == null) {
      dictionary = reading.dictionary(pages, strings, memory);
    }
    PageBytes body = pages.body(next, ownBuffer == null ? Scratch.ofThread().page : ownBuffer);
    return new DataPage(chunk, next, body, next.holdsCodes() ? dictionary : null);
  }
}
