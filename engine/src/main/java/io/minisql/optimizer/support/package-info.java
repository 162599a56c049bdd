/** What several families of rules need. */
@NullMarked
package io.minisql.optimizer.support;

import org.jspecify.annotations.NullMarked;
