/** The memory budget that statements and caches share. */
@NullMarked
package io.minisql.memory;

import org.jspecify.annotations.NullMarked;
