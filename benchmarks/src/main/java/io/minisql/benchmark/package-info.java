/** Times workloads on minisql and DuckDB, each in fresh JVMs, and reports the ratios. */
@NullMarked
package io.minisql.benchmark;

import org.jspecify.annotations.NullMarked;
