/** What a store hands to whatever makes it durable: redo records, and images for checkpoints. */
@NullMarked
package io.minisql.storage.journal;

import org.jspecify.annotations.NullMarked;
