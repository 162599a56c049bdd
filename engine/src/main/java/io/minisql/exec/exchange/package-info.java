/** The hand-over of rows between lanes. */
@NullMarked
package io.minisql.exec.exchange;

import org.jspecify.annotations.NullMarked;
