package dev.treenode.samples.benchmarks;

import java.util.function.Consumer;

/** What a row times. It is made in the row's own JVM, and making it is not timed. */
public interface Workload {
  /**
   * Does a piece of the work, hands its results to a sink, and returns the number of nodes (or
   * whatever the time is divided by). Steps should be alike, and take 10 microseconds or more.
   */
  long step(Consumer<Object> sink);

  /** Returns a hash of the results. Rows with the same operation and input must agree on it. */
  int fingerprint();

  /**
   * Runs other rules through the same library, mixed with the timed one, so that the JIT compiler
   * sees the call sites of a real program. It is called once, before anything else.
   */
  default void pollute() {}

  /** Returns whether the work is done by another process, whose allocation JMH cannot see. */
  default boolean isExternal() {
    return false;
  }

  /** Repeats the work until its speed is steady. */
  default void warmUp(Consumer<Object> sink) {
    Jit.repeatUntilIdle(() -> step(sink));
  }
}
