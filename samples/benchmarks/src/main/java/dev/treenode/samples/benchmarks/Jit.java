package dev.treenode.samples.benchmarks;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.concurrent.TimeUnit;

/** Warms code up for as long as the JIT compiler needs, and no longer. */
final class Jit {
  private static final long WINDOW = TimeUnit.MILLISECONDS.toNanos(120);
  private static final long LIMIT = TimeUnit.SECONDS.toNanos(5);
  private static final int IDLE_WINDOWS = 2;

  /** The operating system counts a process's time in ticks of 10 ms. */
  private static final long IDLE = TimeUnit.MILLISECONDS.toNanos(12);

  private Jit() {}

  /** Repeats some work until the compiler threads have nothing to do, or the limit is reached. */
  static void repeatUntilIdle(Runnable work) {
    long deadline = System.nanoTime() + LIMIT;
    int idleWindows = 0;
    while (idleWindows < IDLE_WINDOWS && System.nanoTime() - deadline < 0) {
      long before = backgroundTime();
      long start = System.nanoTime();
      do {
        work.run();
      } while (System.nanoTime() - start < WINDOW);
      idleWindows = backgroundTime() - before < IDLE ? idleWindows + 1 : 0;
    }
  }

  /**
   * Returns the processor time of all but this thread and the collector. Unlike the compiler's own
   * counter, this moves while a long compilation is still under way.
   */
  private static long backgroundTime() {
    long collectorMillis = 0;
    for (GarbageCollectorMXBean collector : ManagementFactory.getGarbageCollectorMXBeans()) {
      collectorMillis += collector.getCollectionTime();
    }
    var system = (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
    return system.getProcessCpuTime()
        - ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime()
        - TimeUnit.MILLISECONDS.toNanos(collectorMillis);
  }
}
