package dev.treenode.samples.benchmarks;

import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.Blackhole;

/** The one JMH benchmark, which times whichever row its parameter names. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters, and calls prepare.
public class RowBenchmark {
  @Param("")
  public String row;

  // These four are for the report, which reads nothing but the saved results.

  @Param("")
  public String section;

  @Param("")
  public String tier;

  @Param("")
  public String targets;

  @Param("")
  public String overhead;

  private Workload workload;
  private Consumer<Object> sink;
  private int fingerprint;

  /** JMH divides the time by this count, which gives the time for each node. */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.OPERATIONS)
  public static class Progress {
    public long nodes;
  }

  /** Carries facts about the workload into the saved results. */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.EVENTS)
  public static class Outcome {
    public long fingerprint;
    public int external;
  }

  @Setup
  public void prepare(BenchmarkParams params, Blackhole blackhole) {
    sink = blackhole::consume;
    workload = Catalog.standard().named(row).workload();
    workload.pollute();
    fingerprint = workload.fingerprint();
    // Packs the working set, and promotes it, so that no timed collection has to copy it.
    System.gc();
    if (params.getWarmup().getCount() > 0) {
      workload.warmUp(sink);
      // Again, for the caches that Spark's nodes fill on first use.
      System.gc();
    }
  }

  @Benchmark
  public void step(Progress progress, Outcome outcome) {
    progress.nodes += workload.step(sink);
    outcome.fingerprint = fingerprint;
    outcome.external = workload.isExternal() ? 1 : 0;
  }
}
