/**
 * An application's own objects as tables and as results: plain Java values, records, lists of them,
 * and publishers.
 */
@NullMarked
package io.minisql.source.application;

import org.jspecify.annotations.NullMarked;
