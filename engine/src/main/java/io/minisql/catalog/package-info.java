/** Names to tables and views: a database's schemas, and each session's temporary views. */
@NullMarked
package io.minisql.catalog;

import org.jspecify.annotations.NullMarked;
