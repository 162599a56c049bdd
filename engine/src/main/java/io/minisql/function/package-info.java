/**
 * Scalar and aggregate functions, operators and casts. Each is written once, as a plain Java method
 * or accumulator that both generated code and the interpreter call.
 */
@NullMarked
package io.minisql.function;

import org.jspecify.annotations.NullMarked;
