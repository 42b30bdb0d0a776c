package dev.treenode.samples.benchmarks.trees;

import static dev.treenode.samples.benchmarks.trees.Operation.given;
import static dev.treenode.samples.benchmarks.trees.Operation.plain;
import static dev.treenode.samples.benchmarks.trees.Operation.summing;
import static dev.treenode.samples.benchmarks.trees.Operation.with;

import dev.treenode.TreeNode;
import dev.treenode.samples.sql.Expr;
import dev.treenode.samples.sql.Expr.Num;
import dev.treenode.samples.sql.Optimiser;
import dev.treenode.samples.sql.Plan;
import dev.treenode.walk.Cursor;
import dev.treenode.walk.Walk;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * The SQL sample's own records. To a peer, a number is a literal, and any other node is one of the
 * nine types with as many children.
 */
final class SqlModel implements Model<TreeNode<?>> {
  private final boolean acrossFamilies;
  private final Sum sum = new Sum();

  SqlModel(boolean acrossFamilies) {
    this.acrossFamilies = acrossFamilies;
  }

  @Override
  public int types() {
    return Input.USUAL.types();
  }

  @Override
  public boolean isNode(Object value) {
    return value instanceof TreeNode;
  }

  @Override
  public TreeNode<?> node(int kind, int value, List<TreeNode<?>> children) {
    throw new UnsupportedOperationException("These nodes come from the parser.");
  }

  @Override
  public Parts<TreeNode<?>> parts(TreeNode<?> node) {
    if (node instanceof Num number) {
      return new Parts<>(Blueprint.LITERAL, value(number), List.of());
    }
    List<TreeNode<?>> children =
        acrossFamilies && !node.innerChildren().isEmpty()
            ? Cursor.acrossFamilies(node).children().stream()
                .<TreeNode<?>>map(Cursor::node)
                .toList()
            : List.copyOf(node.children());
    List<Integer> kinds = RandomTrees.kindsWith(children.size(), types());
    int choice = Math.floorMod(node.getClass().getSimpleName().hashCode(), kinds.size());
    return new Parts<>(kinds.get(choice), 0, children);
  }

  @Override
  public TreeNode<?> copy(TreeNode<?> tree) {
    return Walk.acrossFamilies(tree)
        .onExit((node, step) -> step.replace(node.makeCopy(NodeOperations.elements(node))))
        .run();
  }

  @Override
  public List<Consumer<TreeNode<?>>> otherPasses() {
    return List.of(
        tree -> {
          if (tree instanceof Plan plan) {
            Optimiser.QUERIES.execute(plan);
          } else {
            Optimiser.CONDITIONS.execute((Expr) tree);
          }
        });
  }

  @Override
  public Operation<TreeNode<?>, ?> operation(String name) {
    return switch (name) {
      case "transformUp.class" ->
          with(SqlModel::bump, (tree, rule) -> ((Expr) tree).transformUp(Num.class, rule));
      case "transformUp.all" ->
          with(SqlModel::bump, (tree, rule) -> tree.transformAllUp(Num.class, rule));
      case "transformDown.all" ->
          with(SqlModel::bump, (tree, rule) -> tree.transformAllDown(Num.class, rule));
      case "foreach" -> summing(sum, this::addToSum, (tree, action) -> tree.foreach(action));
      case "collect.all" -> plain(tree -> tree.collectAll(Num.class));
      case "structurallyEquals" -> given(this::copy, (tree, copy) -> tree.structurallyEquals(copy));
      case "structurallyEquals.records" -> given(this::copy, Object::equals);
      case "treeString" -> plain(tree -> tree.treeString());
      case "toJSON" -> plain(tree -> tree.toJSON().length());
      case "innerChildren" ->
          Operation.<TreeNode<?>>plain(node -> node.innerChildren(Expr.class)).perNode();
      case "mapInnerChildren" ->
          Operation.<TreeNode<?>, Function<Expr, Expr>>with(
                  as ->
                      as.function(expr -> expr instanceof Expr.Alias alias ? alias.value() : expr),
                  (node, f) -> node.mapInnerChildren(Expr.class, f))
              .perNode();
      default -> throw new IllegalArgumentException("The SQL sample has no " + name);
    };
  }

  private static Function<Num, Expr> bump(Disguise as) {
    return as.function(
        number ->
            value(number) % 10 == 0
                ? new Num(BigDecimal.valueOf(value(number) + 1L), number.meta())
                : number);
  }

  private Consumer<Object> addToSum(Disguise as) {
    return as.consumer(
        node -> {
          if (node instanceof Num number) {
            sum.add(value(number));
          }
        });
  }

  private static int value(Num number) {
    return Math.floorMod(number.value().intValue(), RandomTrees.VALUES);
  }
}
