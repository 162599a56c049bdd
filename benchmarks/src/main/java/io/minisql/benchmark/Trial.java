package io.minisql.benchmark;

import io.minisql.benchmark.workload.Engine;
import java.io.Serializable;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/**
 * What one fresh JVM is asked to measure.
 *
 * @param settings minisql's settings, on top of the workload's
 * @param passes the fewest timed passes over the tasks after the warm-up
 */
record Trial(
    String workload,
    String dataFolder,
    double scale,
    Engine engine,
    Map<String, String> settings,
    List<String> tasks,
    Duration warmUp,
    int passes)
    implements Serializable {}
