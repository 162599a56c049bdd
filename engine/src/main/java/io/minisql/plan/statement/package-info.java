/** Parsed statements other than queries. They say what was asked; commands do it. */
@NullMarked
package io.minisql.plan.statement;

import org.jspecify.annotations.NullMarked;
