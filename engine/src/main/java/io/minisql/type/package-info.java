/** SQL types, schemas, and single values in the engine's own form. */
@NullMarked
package io.minisql.type;

import org.jspecify.annotations.NullMarked;
