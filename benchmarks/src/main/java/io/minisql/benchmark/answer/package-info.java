/**
 * Reads results into plain values and compares them across engines. The conformance tests use it
 * too.
 */
@NullMarked
package io.minisql.benchmark.answer;

import org.jspecify.annotations.NullMarked;
