/** Operators that hold rows for other parts of the same plan: recursion, and shared inputs. */
@NullMarked
package io.minisql.exec.held;

import org.jspecify.annotations.NullMarked;
