/**
 * Logical plans, their properties and statistics, and subquery expressions. No column id is made in
 * two places of a resolved plan, so the two sides of a join never share one.
 */
@NullMarked
package io.minisql.plan;

import org.jspecify.annotations.NullMarked;
