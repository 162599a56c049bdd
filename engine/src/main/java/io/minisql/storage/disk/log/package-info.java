/**
 * The log of commits. A frame holds all commits that shared one sync, and no frame is started
 * before the one before it is durable. So a crash can tear only the last frame, and a bad frame
 * that has a good one after it is damage.
 */
@NullMarked
package io.minisql.storage.disk.log;

import org.jspecify.annotations.NullMarked;
