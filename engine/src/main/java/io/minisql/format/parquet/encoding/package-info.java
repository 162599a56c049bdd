/**
 * Decoders for the value encodings of Parquet, over the bytes of one decompressed page. They read
 * whole words, so every array has {@code PageBytes.PADDING} spare bytes after its content.
 */
@NullMarked
package io.minisql.format.parquet.encoding;

import org.jspecify.annotations.NullMarked;
