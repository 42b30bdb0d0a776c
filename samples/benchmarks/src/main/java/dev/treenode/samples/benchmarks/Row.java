package dev.treenode.samples.benchmarks;

import dev.treenode.samples.benchmarks.report.Speedup;
import dev.treenode.samples.benchmarks.report.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * One measurement, named {@code operation/input/subject}. A row of treenode's names the rows that
 * it is compared with, and a named set takes those along.
 */
public final class Row {
  private final String operation;
  private final String input;
  private final String subject;
  private final Supplier<Workload> workload;
  private final List<Row> references = new ArrayList<>();
  private final List<Target> targets = new ArrayList<>();
  private String section = "";
  private Tier tier = Tier.ALL;
  private String overhead = "";
  private boolean large;
  private boolean core;
  private Runnable preparation = () -> {};

  /** Creates a row. The supplier is called only in the JVM that measures it. */
  public Row(String operation, String input, String subject, Supplier<Workload> workload) {
    this.operation = operation;
    this.input = input;
    this.subject = subject;
    this.workload = workload;
  }

  /** Gives this row a line in a table of the report, and a place in a named set. */
  public Row in(String section, Tier tier) {
    this.section = section;
    this.tier = tier;
    return this;
  }

  /** Compares this row with a peer, with no target. */
  public Row against(Row peer) {
    return against(peer, Speedup.NONE);
  }

  /** Compares this row with a peer, which it should be so many times as fast as. */
  public Row against(Row peer, Speedup speedup) {
    return against(peer.subject, peer, speedup);
  }

  /** Compares this row with any other, such as a smaller input, under a column heading. */
  public Row against(String heading, Row other, Speedup speedup) {
    references.add(other);
    targets.add(new Target(heading, other.name(), speedup));
    return this;
  }

  /** Takes another row's time off this one's, to leave only what this one adds. */
  public Row less(Row overhead) {
    references.add(overhead);
    this.overhead = overhead.name();
    return this;
  }

  /** Says that a step is long and fills much memory: it gets a larger heap and fewer warm-ups. */
  public Row large() {
    large = true;
    return this;
  }

  /** Puts this row in the core set, which checks every target in little time. */
  public Row core() {
    core = true;
    return this;
  }

  /** Gives work to do before the row's JVM starts, such as filling a cache on disk. */
  public Row after(Runnable preparation) {
    this.preparation = preparation;
    return this;
  }

  /** Returns {@code operation/input/subject}. */
  public String name() {
    return String.join("/", operation, input, subject);
  }

  /** Makes the workload. */
  public Workload workload() {
    return workload.get();
  }

  void prepare() {
    preparation.run();
  }

  boolean isCore() {
    return core;
  }

  boolean isLarge() {
    return large;
  }

  String section() {
    return section;
  }

  Tier tier() {
    return tier;
  }

  List<Row> references() {
    return references;
  }

  List<Target> targets() {
    return targets;
  }

  String overhead() {
    return overhead;
  }
}
