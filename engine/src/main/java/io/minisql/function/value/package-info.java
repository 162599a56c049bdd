/** Arithmetic, parsing and conversion of single values, which casts and functions share. */
@NullMarked
package io.minisql.function.value;

import org.jspecify.annotations.NullMarked;
