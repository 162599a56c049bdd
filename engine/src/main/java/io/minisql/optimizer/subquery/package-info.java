/**
 * Turns subqueries into joins. A correlated one loses its references to the outer query either by
 * {@link io.minisql.optimizer.subquery.PullUp}, where they are simple, or by {@link
 * io.minisql.optimizer.subquery.DomainJoin}.
 */
@NullMarked
package io.minisql.optimizer.subquery;

import org.jspecify.annotations.NullMarked;
