/**
 * What a table must offer to be queried. A {@code TableSource} gives a {@code TableSnapshot} for
 * each statement; that gives {@code Split}s, which workers read in parallel as {@code Segment}s.
 */
@NullMarked
package io.minisql.source;

import org.jspecify.annotations.NullMarked;
