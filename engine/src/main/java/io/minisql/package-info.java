/**
 * The engine's front door: a {@link io.minisql.Database}, its {@link io.minisql.Session}s, and the
 * {@link io.minisql.QueryExecution} that carries a query through the other packages.
 */
@NullMarked
package io.minisql;

import org.jspecify.annotations.NullMarked;
