/**
 * The one column format, for batches in flight, decoded files and cached relations. Vectors and
 * batches are immutable, so anyone may keep or share them.
 */
@NullMarked
package io.minisql.vector;

import org.jspecify.annotations.NullMarked;
