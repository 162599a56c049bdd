/** Settings: one set of names for the URL, connection properties and {@code SET}. */
@NullMarked
package io.minisql.config;

import org.jspecify.annotations.NullMarked;
