/**
 * A store that outlasts its process: each commit goes to a log, checkpoints move rows from there to
 * Parquet files, and opening replays the one onto the other. {@code DurableStore} is the way in.
 */
@NullMarked
package io.minisql.storage.disk;

import org.jspecify.annotations.NullMarked;
