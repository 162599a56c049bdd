/**
 * SQL types as JDBC describes them, and Java values on their way into the engine. Not public API.
 */
@NullMarked
package io.minisql.jdbc.type;

import org.jspecify.annotations.NullMarked;
