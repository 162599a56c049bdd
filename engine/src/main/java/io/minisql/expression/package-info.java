/**
 * Expression trees. Two expressions are equal when they compute the same thing from the same
 * columns. Their {@code eval} methods are the interpreter.
 */
@NullMarked
package io.minisql.expression;

import org.jspecify.annotations.NullMarked;
