/** The command line. It reaches the database through JDBC alone. */
@NullMarked
package io.minisql.shell;

import org.jspecify.annotations.NullMarked;
