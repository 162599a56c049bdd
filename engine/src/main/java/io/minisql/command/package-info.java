/** Carries out the statements that are no queries. {@code Commands} finds each one's command. */
@NullMarked
package io.minisql.command;

import org.jspecify.annotations.NullMarked;
