package io.minisql.exec.task;

import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** The JVM's one pool of workers. Its threads end when idle, and never keep the JVM alive. */
public final class WorkerPool {
  private static final int IDLE_SECONDS = 10;
  private static final AtomicInteger THREAD_NUMBER = new AtomicInteger();
  private static final ThreadPoolExecutor POOL = create();

  private WorkerPool() {}

  public static void submit(Runnable task) {
    POOL.execute(task);
  }

  static boolean hasWaitingTasks() {
    return !POOL.getQueue().isEmpty();
  }

  private static ThreadPoolExecutor create() {
    int cores = Runtime.getRuntime().availableProcessors();
    ThreadPoolExecutor pool =
        new ThreadPoolExecutor(
            cores,
            cores,
            IDLE_SECONDS,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            WorkerPool::newThread);
    pool.allowCoreThreadTimeOut(true);
    return pool;
  }

  private static Thread newThread(Runnable work) {
    // A worker serves every caller, so it inherits nothing from the one that happened to start it.
    Thread thread =
        new Thread(null, work, "minisql-worker-" + THREAD_NUMBER.incrementAndGet(), 0, false);
    thread.setContextClassLoader(WorkerPool.class.getClassLoader());
    thread.setDaemon(true);
    return thread;
  }
}
