/**
 * What every JDBC object needs: exceptions made in one place, and {@code unwrap}. Not public API.
 */
@NullMarked
package io.minisql.jdbc.support;

import org.jspecify.annotations.NullMarked;
