/** Carries out DDL on the store's catalog, as part of the statement's transaction. */
@NullMarked
package io.minisql.command.ddl;

import org.jspecify.annotations.NullMarked;
