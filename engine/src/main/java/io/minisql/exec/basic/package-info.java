/** The operators that hold no table of their own. */
@NullMarked
package io.minisql.exec.basic;

import org.jspecify.annotations.NullMarked;
