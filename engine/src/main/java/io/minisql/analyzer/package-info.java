/**
 * Resolves a parsed plan against the catalog and the functions, gives its expressions their types,
 * and refuses it if it has no meaning. Each rule rewrites one node whose inputs are resolved.
 */
@NullMarked
package io.minisql.analyzer;

import org.jspecify.annotations.NullMarked;
