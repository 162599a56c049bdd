/**
 * Values, definitions and changes as bytes, for the log and the manifest: see storage-format.md.
 */
@NullMarked
package io.minisql.storage.disk.codec;

import org.jspecify.annotations.NullMarked;
