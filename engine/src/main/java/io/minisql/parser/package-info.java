/**
 * SQL text to unresolved plans. A builder for each kind of clause walks the grammar's parse tree.
 */
@NullMarked
package io.minisql.parser;

import org.jspecify.annotations.NullMarked;
