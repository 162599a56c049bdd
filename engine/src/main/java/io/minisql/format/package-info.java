/**
 * What all file formats share: finding a table's files, telling when they change, reading their
 * bytes, and keeping decoded columns.
 */
@NullMarked
package io.minisql.format;

import org.jspecify.annotations.NullMarked;
