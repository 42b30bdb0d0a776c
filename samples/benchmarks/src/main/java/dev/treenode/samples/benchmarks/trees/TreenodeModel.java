package dev.treenode.samples.benchmarks.trees;

import dev.treenode.Meta;
import dev.treenode.Origin;
import dev.treenode.TreeNode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;

/**
 * A family of treenode's. Its generated subclass supplies each callback that names a node type.
 *
 * @param <L> the family's literal
 */
public abstract class TreenodeModel<N extends TreeNode<N>, L extends N> implements Model<N> {
  private final Sum sum = new Sum();
  private int positions;

  protected abstract Class<L> literalClass();

  /** Returns the rule that is timed: it adds one to each literal that is a multiple of ten. */
  protected abstract Function<N, N> bump();

  protected abstract Function<L, N> bumpLiteral();

  protected abstract ToIntFunction<N> valueOrZero();

  protected abstract Consumer<N> addToSum();

  /** Returns a test that no node passes, so that a search goes through the whole tree. */
  protected abstract Predicate<N> isNegative();

  protected abstract List<Function<N, N>> otherRules();

  /** Returns the class that each of the other rules matches. */
  protected abstract List<Class<? extends N>> otherRuleClasses();

  // Only a sealed family has these.

  protected UnaryOperator<N> bumpOnExit() {
    throw absent("rewriter");
  }

  protected UnaryOperator<N> bumpOnEnter() {
    throw absent("rewriter");
  }

  protected Consumer<N> sumByVisitor(Disguise as) {
    throw absent("visitor");
  }

  protected Consumer<N> sumByContextVisitor(Disguise as) {
    throw absent("visitor");
  }

  protected Consumer<N> sumByScanner(Disguise as) {
    throw absent("scanner");
  }

  protected List<Consumer<N>> otherRewriters() {
    return List.of();
  }

  /** Only the records of an open family have these. */
  protected UnaryOperator<N> bumpByCopyMethod() {
    throw absent("copy methods");
  }

  protected final Sum sum() {
    return sum;
  }

  /** Returns a position of its own for a new node, as a parser would. */
  protected final Meta nextMeta() {
    return Meta.of(Origin.at(1, ++positions));
  }

  @Override
  public final Operation<N, ?> operation(String name) {
    return new TreeOperations<>(this)
        .named(name)
        .or(() -> new NodeOperations<>(this).named(name))
        .or(() -> new WalkOperations<>(this).named(name))
        .orElseThrow(() -> absent(name));
  }

  @Override
  public final List<Consumer<N>> otherPasses() {
    List<Consumer<N>> passes = new ArrayList<>(otherRewriters());
    List<Function<N, N>> rules = otherRules();
    for (int i = 0; i < rules.size(); i++) {
      Function<N, N> rule = rules.get(i);
      Class<? extends N> type = otherRuleClasses().get(i);
      passes.add(tree -> tree.transformUp(rule).transformDown(type, rule));
      passes.add(tree -> tree.transformDown(rule).transformUp(type, rule));
      passes.add(tree -> sum.add(tree.collect(type).size()));
    }
    for (Disguise as : List.of(Disguise.FIRST, Disguise.SECOND, Disguise.THIRD)) {
      Consumer<N> action = as.consumer(addToSum());
      passes.add(tree -> tree.foreach(action));
    }
    Predicate<N> isLiteral = literalClass()::isInstance;
    passes.add(tree -> sum.add(tree.exists(isLiteral) ? tree.collect(literalClass()).size() : 0));
    passes.add(tree -> sum.add(tree.preOrder().mapToInt(node -> node.children().size()).sum()));
    return passes;
  }

  private IllegalArgumentException absent(String what) {
    return new IllegalArgumentException(getClass().getSimpleName() + " has no " + what);
  }
}
