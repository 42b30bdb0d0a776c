package dev.treenode.samples.lineage.format;

import dev.treenode.TreeNode;
import dev.treenode.TreeNodeClass;
import dev.treenode.print.PrintOptions;
import dev.treenode.samples.lineage.model.Credentials;
import dev.treenode.samples.lineage.model.Expr.Subquery;
import dev.treenode.samples.lineage.model.Plan;
import dev.treenode.samples.lineage.model.Plan.Job;
import dev.treenode.walk.Walk;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Draws the plan. A shared node and a very deep branch go on in a drawing of their own, so that
 * every node appears once and the output is linear in the plan.
 */
public final class TreeFormat {
  private static final int MAX_HEIGHT = 30;
  private static final PrintOptions UNCUT = PrintOptions.DEFAULT.withMaxLength(Long.MAX_VALUE);

  private final IdentityHashMap<Plan, Integer> consumers = new IdentityHashMap<>();
  private final Deque<Line> drawings = new ArrayDeque<>();

  @TreeNodeClass
  record Line(String label, int height, List<Line> inputs) implements TreeFormatLineOps {
    @Override
    public String simpleString() {
      return label;
    }
  }

  private TreeFormat() {}

  public static String render(Job job) {
    return new TreeFormat().draw(job);
  }

  private String draw(Job job) {
    Walk.acrossFamilies(job)
        .visitOnce()
        .onEnter(Plan.class, (node, step) -> node.children().forEach(this::countUse))
        .onEnter(Subquery.class, (subquery, step) -> countUse(subquery.query()))
        .run();
    List<Line> root =
        Walk.acrossFamilies(job).visitOnce().fold((node, below, step) -> lines(node, below.all()));
    root.forEach(drawings::addFirst);
    return drawings.stream().map(line -> line.treeString(UNCUT)).collect(Collectors.joining("\n"));
  }

  private void countUse(Plan node) {
    consumers.merge(node, 1, Integer::sum);
  }

  /** An expression has no line, and hands those of its subqueries on to its node. */
  private List<Line> lines(TreeNode<?> node, List<List<Line>> below) {
    List<Line> inputs = below.stream().flatMap(List::stream).toList();
    return node instanceof Plan plan ? List.of(line(plan, inputs)) : inputs;
  }

  private Line line(Plan node, List<Line> inputs) {
    String description = TextFormat.oneLine(Credentials.hide(node.operator().description()));
    int height = 1 + inputs.stream().mapToInt(Line::height).max().orElse(0);
    if (node instanceof Job) {
      return new Line(description, height, inputs);
    }
    String id = "#" + node.operator().id();
    Line line = new Line(id + " " + description, height, inputs);
    if (height < MAX_HEIGHT && consumers.getOrDefault(node, 0) == 1) {
      return line;
    }
    drawings.addFirst(line);
    return new Line(id + " (see below)", 1, List.of());
  }
}
