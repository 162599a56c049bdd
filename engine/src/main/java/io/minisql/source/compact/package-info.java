/**
 * Tables held in memory in the compact column format: integers at their narrowest width, strings
 * dictionary-coded where that pays, and summaries and statistics worked out as they are filled.
 */
@NullMarked
package io.minisql.source.compact;

import org.jspecify.annotations.NullMarked;
