/** Physical plans and what they need to run. The operators are in the packages beneath. */
@NullMarked
package io.minisql.exec;

import org.jspecify.annotations.NullMarked;
