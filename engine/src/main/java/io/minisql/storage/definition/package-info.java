/** What a store's catalog holds, as immutable values. Expressions and queries are SQL text. */
@NullMarked
package io.minisql.storage.definition;

import org.jspecify.annotations.NullMarked;
