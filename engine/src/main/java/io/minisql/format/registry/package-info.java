/** Picks the reader for a path and a format name. */
@NullMarked
package io.minisql.format.registry;

import org.jspecify.annotations.NullMarked;
