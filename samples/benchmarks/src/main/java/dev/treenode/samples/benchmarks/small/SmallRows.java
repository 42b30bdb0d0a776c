package dev.treenode.samples.benchmarks.small;

import dev.treenode.rules.Batch;
import dev.treenode.rules.Rule;
import dev.treenode.rules.RuleExecutor;
import dev.treenode.samples.benchmarks.Row;
import dev.treenode.samples.benchmarks.Tier;
import dev.treenode.samples.benchmarks.Workload;
import dev.treenode.samples.benchmarks.report.Speedup;
import dev.treenode.samples.benchmarks.small.Small.Lit;
import dev.treenode.samples.benchmarks.trees.Disguise;
import dev.treenode.samples.benchmarks.trees.Pollution;
import dev.treenode.walk.Step;
import dev.treenode.walk.Walk;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * One call for each of 20,000 random trees of about seven nodes, against hand-written recursion.
 */
public final class SmallRows {
  private static final int TREES = 20_000;
  private static final int TREES_PER_STEP = 500;

  /** A job, given the disguise for its callback. */
  private interface Job extends Function<Disguise, Function<Small, Object>> {}

  private static final Map<String, Job> JOBS = new LinkedHashMap<>();

  static {
    JOBS.put("sum/instanceof", as -> ByHand::sum);
    JOBS.put("sum/treenode.children", as -> SmallRows::sumOfChildren);
    JOBS.put("sum/instanceof.lists", as -> ByHand::sumThroughLists);
    JOBS.put("rewrite/instanceof", as -> ByHand::rewrite);
    JOBS.put("rewrite/treenode.mapChildren", as -> new Mapping(as)::apply);
    JOBS.put("rewrite/treenode.withNewChildren", as -> SmallRows::withNewChildren);
    JOBS.put(
        "rewrite/treenode.transformUp",
        as -> {
          Function<Lit, Small> rule = as.function(SmallRows::rule);
          return tree -> tree.transformUp(Lit.class, rule);
        });
    JOBS.put(
        "rewrite/treenode.walk",
        as -> {
          BiConsumer<Lit, Step<Small, Void>> hook =
              as.biConsumer((lit, step) -> step.replace(rule(lit)));
          return tree -> Walk.of(tree).onExit(Lit.class, hook).run();
        });
    JOBS.put("rewrite/treenode.rule", as -> asRule(as)::apply);
    JOBS.put(
        "rewrite/treenode.executor",
        as -> RuleExecutor.<Small>of(Batch.once("B", asRule(as)))::execute);
  }

  private SmallRows() {}

  /** Returns treenode's rows, in the order of the report. */
  public static List<Row> all() {
    return List.of(
        against("sum", "children", new Speedup(0.6, 1)).against(row("sum", "instanceof.lists")),
        against("rewrite", "mapChildren", new Speedup(0.5, 1)),
        against("rewrite", "withNewChildren", Speedup.NONE),
        against("rewrite", "transformUp", new Speedup(0.7, 1)),
        against("rewrite", "walk", new Speedup(0.25, 0.5)),
        against("rewrite", "rule", new Speedup(0.4, 0.7)),
        against("rewrite", "executor", new Speedup(0.25, 0.7)));
  }

  private static Row against(String job, String way, Speedup speedup) {
    return row(job, "treenode." + way)
        .against(row(job, "instanceof"), speedup)
        .in("Small trees", Tier.QUICK)
        .core();
  }

  private static Row row(String job, String subject) {
    return new Row(
        job,
        "small",
        subject,
        () -> new Calls(Objects.requireNonNull(JOBS.get(job + "/" + subject))));
  }

  /** Replaces a fifth of the literals. */
  static Small rule(Lit lit) {
    return lit.value() < 2 ? new Lit(lit.value() + 10) : lit;
  }

  private static Rule<Small> asRule(Disguise as) {
    return Rule.bottomUp("R", Lit.class, as.<Lit, Small>function(SmallRows::rule));
  }

  private static int sumOfChildren(Small node) {
    int sum = node instanceof Lit lit ? lit.value() : 0;
    for (Small child : node.children()) {
      sum += sumOfChildren(child);
    }
    return sum;
  }

  private static Small withNewChildren(Small node) {
    if (node instanceof Lit lit) {
      return rule(lit);
    }
    List<Small> children = new ArrayList<>(node.children());
    children.replaceAll(SmallRows::withNewChildren);
    return node.withNewChildren(children);
  }

  private static final class Mapping {
    private final Function<Small, Small> recursion;

    Mapping(Disguise as) {
      recursion = as.function(this::apply);
    }

    Small apply(Small node) {
      return node instanceof Lit lit ? rule(lit) : node.mapChildren(recursion);
    }
  }

  private static final class Calls implements Workload {
    private final Random random = new Random(7);
    private final Small[] trees = new Small[TREES];
    private final int[] sizes = new int[TREES];
    private final Function<Small, Object> timed;
    private int next;

    Calls(Job job) {
      timed = job.apply(Disguise.NONE);
      Arrays.setAll(sizes, i -> 3 + random.nextInt(9));
      Arrays.setAll(trees, i -> Small.random(random, sizes[i]));
    }

    @Override
    public long step(Consumer<Object> sink) {
      long nodes = 0;
      for (int i = 0; i < TREES_PER_STEP; i++, next = (next + 1) % TREES) {
        sink.accept(timed.apply(trees[next]));
        nodes += sizes[next];
      }
      return nodes;
    }

    @Override
    public int fingerprint() {
      return Arrays.stream(trees).map(timed).toList().toString().hashCode();
    }

    /** Every job takes turns in every disguise, beside the passes of two other families. */
    @Override
    public void pollute() {
      List<Consumer<Small>> jobs = new ArrayList<>();
      for (Disguise as : Disguise.values()) {
        for (Job job : JOBS.values()) {
          Function<Small, Object> run = job.apply(as);
          jobs.add(tree -> Objects.requireNonNull(run.apply(tree)));
        }
      }
      Pollution pollution = new Pollution();
      pollution.addFamiliesBeside(Small.class);
      pollution.addTurns(7, () -> Small.random(random, 30), jobs);
      pollution.run();
    }
  }
}
