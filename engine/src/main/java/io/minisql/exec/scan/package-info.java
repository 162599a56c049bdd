/** The one scan for every table source: it skips segments, filters, and loads columns late. */
@NullMarked
package io.minisql.exec.scan;

import org.jspecify.annotations.NullMarked;
