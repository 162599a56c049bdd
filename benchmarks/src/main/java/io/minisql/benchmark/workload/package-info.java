/** What gets timed. A new workload is one class and a line in {@code Workloads}. */
@NullMarked
package io.minisql.benchmark.workload;

import org.jspecify.annotations.NullMarked;
