package io.minisql.storage.disk;

import java.util.Map;

/**
 * How far a replayed log reaches.
 *
 * @param lengths for each file, oldest first, where its last whole frame ends
 */
record LogEnd(Map<String, Long> lengths, long nextFrame) {}
