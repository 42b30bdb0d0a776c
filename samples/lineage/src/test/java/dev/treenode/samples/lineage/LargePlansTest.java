package dev.treenode.samples.lineage;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.samples.lineage.PlanBuilder.FIRST_COLUMN;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;

class LargePlansTest {
  private static final int NODES = 10_000;
  private static final String ONE_SOURCE = "c.d.out.y <- c.d.in.x\n";

  private final PlanBuilder plan = new PlanBuilder();

  @Test
  void aDeepPlanNeedsNoDeepStack() throws Exception {
    ObjectNode top = plan.scan("in", "x");
    for (int i = 0; i < NODES; i++) {
      top = plan.calc(FIRST_COLUMN, top);
    }
    plan.sink("out", "y", top);
    assertThat(onSmallStack("text")).isEqualTo(ONE_SOURCE);
    assertThat(onSmallStack("tree").lines().filter(line -> line.endsWith(" calc")).count())
        .isEqualTo(NODES);
  }

  @Test
  void aDeepExpressionNeedsNoDeepStack() throws Exception {
    String call = PlanBuilder.CALL.repeat(NODES) + FIRST_COLUMN + "]}".repeat(NODES);
    plan.sink("out", "y", plan.calc(call, plan.scan("in", "x")));
    assertThat(onSmallStack("text")).isEqualTo(ONE_SOURCE);
  }

  @Test
  void aPlanWithExponentiallyManyPathsIsWalkedOnce() throws Exception {
    ObjectNode top = plan.scan("in", "x");
    for (int i = 0; i < NODES; i++) {
      top = plan.node("union", top, top);
    }
    plan.sink("out", "y", top);
    assertThat(onSmallStack("text")).isEqualTo(ONE_SOURCE);
    assertThat(onSmallStack("dot")).contains("source0:c0:e -> sink0:c0:w");
    assertThat(onSmallStack("tree").lines().filter(line -> line.endsWith(" union")).count())
        .isEqualTo(NODES);
  }

  @Test
  void aLongChainOfUnionsKeepsEverySource() throws Exception {
    ObjectNode top = plan.scan("in", "x");
    for (int i = 1; i < NODES / 2; i++) {
      top = plan.node("union", top, top, plan.scan("in" + i, "x"));
    }
    plan.sink("out", "y", top);
    assertThat(onSmallStack("text").split(", ", -1)).hasLength(NODES / 2);
  }

  @Test
  void anExpressionThatDoublesAtEachNodeIsCut() throws Exception {
    ObjectNode top = plan.scan("in", "x");
    for (int i = 0; i < NODES; i++) {
      top = plan.calc(PlanBuilder.CALL + FIRST_COLUMN + "," + FIRST_COLUMN + "]}", top);
    }
    plan.sink("out", "y", top);
    assertThat(onSmallStack("text", "--expressions"))
        .isEqualTo(ONE_SOURCE + "  transformation: " + "F(".repeat(5_000) + "…\n");
  }

  @Test
  void randomUnionsAgreeWithPlainSets() {
    Random random = new Random(1);
    List<ObjectNode> nodes = new ArrayList<>();
    List<Set<String>> sources = new ArrayList<>();
    StringBuilder expected = new StringBuilder();
    for (int i = 0; i < 300; i++) {
      Set<String> reached = new TreeSet<>(Set.of("c.d.in" + i + ".x"));
      ObjectNode node = plan.scan("in" + i, "x");
      for (int n = 0; i > 0 && n < 3; n++) {
        int earlier = i - 1 - random.nextInt(Math.min(i, 20));
        node = plan.node("union", node, nodes.get(earlier));
        reached.addAll(sources.get(earlier));
      }
      nodes.add(node);
      sources.add(reached);
      plan.sink("out" + i, "y", node);
      expected.append("c.d.out" + i + ".y <- " + String.join(", ", reached) + "\n");
    }
    assertThat(Run.on(plan).output()).isEqualTo(expected.toString());
  }

  private String onSmallStack(String format, String... options) throws Exception {
    FutureTask<Run> run = new FutureTask<>(() -> Run.on(plan, format, options));
    new Thread(null, run, "small stack", 256 * 1024).start();
    return run.get().output();
  }
}
