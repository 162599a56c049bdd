package io.minisql.exec.task;

import io.minisql.vector.Batch;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * A plan's rows as streams that can run in parallel. Each lane must be opened exactly once.
 *
 * @param morsels how many pieces of input the lanes share, which bounds {@link Lane#morsel}
 * @param unbounded whether the rows may never end, so that no lane's may wait for another's
 */
public record Lanes(int count, int morsels, boolean unbounded, Function<Lane, Operator> opener) {
  public static Lanes single(Function<Lane, Operator> opener) {
    return new Lanes(1, 1, false, opener);
  }

  /** Up to so many lanes that share independent jobs, and yield no rows. */
  public static Lanes ofJobs(List<Runnable> jobs, int maxLanes) {
    Queue<Runnable> waiting = new ConcurrentLinkedQueue<>(jobs);
    Operator worker =
        () -> {
          Runnable job = waiting.poll();
          if (job == null) {
            return null;
          }
          job.run();
          return Batch.EMPTY;
        };
    return new Lanes(Math.max(1, Math.min(maxLanes, jobs.size())), 1, false, lane -> worker);
  }

  public Operator open(Lane lane) {
    return opener.apply(lane);
  }

  /** The same lanes with one more operator at the end of each. */
  public Lanes then(BiFunction<Lane, Operator, Operator> operator) {
    return new Lanes(count, morsels, unbounded, lane -> operator.apply(lane, open(lane)));
  }
}
