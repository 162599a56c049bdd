/**
 * Scheduling. A stage runs as several lanes, each a chain of operators that one task pulls. No
 * operator blocks or works for long: it returns an empty batch, and may park its lane, which then
 * holds no thread.
 */
@NullMarked
package io.minisql.exec.task;

import org.jspecify.annotations.NullMarked;
