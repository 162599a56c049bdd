package io.minisql.cache;

/**
 * A line of {@code SHOW CACHE}.
 *
 * @param loaded whether the entry has rows in memory; if not, its rows and bytes are 0
 * @param hits how many scans found the rows in memory
 * @param loads how often the rows were computed
 */
public record CacheStatus(
    String name, boolean loaded, long rows, long bytes, long hits, long loads) {}
