package io.minisql.format.parquet.column;

import io.minisql.format.parquet.encoding.PageBytes;
import io.minisql.format.parquet.encoding.RleDecoder;
import io.minisql.format.parquet.metadata.ColumnChunk;
import org.apache.parquet.format.DataPageHeaderV2;
import org.apache.parquet.format.Encoding;
import org.jspecify.annotations.Nullable;

/** A decompressed data page, part way through being read. */
final class DataPage {
  /** One for each row that has a value and zero for each NULL; absent if there can be no NULL. */
  private final @Nullable RleDecoder levels;

  private final PageValues values;
  private final @Nullable Dictionary dictionary;

  /**
   * @param dictionary given if the page holds codes
   */
  DataPage(ColumnChunk chunk, Page page, PageBytes body, @Nullable Dictionary dictionary) {
    PageBytes levelBytes = takeLevels(chunk, page, body);
    this.levels = chunk.column().optional() ? new RleDecoder(levelBytes, 1) : null;
    this.values = new PageValues(chunk, page.encoding(), body);
    this.dictionary = dictionary;
  }

  private static PageBytes takeLevels(ColumnChunk chunk, Page page, PageBytes body) {
    if (page.isVersion2()) {
      DataPageHeaderV2 header = page.header().getData_page_header_v2();
      body.slice(header.getRepetition_levels_byte_length());
      return body.slice(header.getDefinition_levels_byte_length());
    }
    if (!chunk.column().optional()) {
      return body.slice(0);
    }
    Encoding encoding = page.header().getData_page_header().getDefinition_level_encoding();
    if (encoding != Encoding.RLE) {
      throw chunk.unsupported("marks its NULLs in the obsolete " + encoding + " encoding");
    }
    return body.slice(body.readInt());
  }

  /** Reads the next rows. */
  void read(int rows, NullMask nulls, ValueSink sink) {
    int present = levels == null ? rows : nulls.read(levels, rows);
    for (int done = 0; done < present; done += Scratch.BATCH) {
      int count = Math.min(Scratch.BATCH, present - done);
      if (dictionary == null) {
        sink.addPlain(values, count);
      } else {
        sink.addCoded(dictionary, values.codes(), count);
      }
    }
  }
}
