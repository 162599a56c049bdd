/** Durable commits a second, beside SQLite. */
@NullMarked
package io.minisql.benchmark.commit;

import org.jspecify.annotations.NullMarked;
