/**
 * A small typed language for generated loops. Each construct has its bytecode and a Java-like text;
 * the text is what users see and what the class cache is keyed by. Values never appear in it.
 */
@NullMarked
package io.minisql.exec.code;

import org.jspecify.annotations.NullMarked;
