/** The built-in operators and scalar functions, a class for each family. */
@NullMarked
package io.minisql.function.scalar;

import org.jspecify.annotations.NullMarked;
