/** The catalogue of errors, and the one exception that carries them. */
@NullMarked
package io.minisql.error;

import org.jspecify.annotations.NullMarked;
