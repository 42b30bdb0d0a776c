package dev.treenode.samples.benchmarks.trees;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Plain records with a double-dispatch visitor, as one writes them by hand. */
public abstract class VisitedModel<T> implements Model<T> {
  private final Sum sum = new Sum();

  protected abstract UnaryOperator<T> bumpByVisitor();

  protected abstract Consumer<T> sumByVisitor(Disguise as);

  protected abstract Function<T, ? extends List<? extends T>> collectByVisitor(Disguise as);

  protected final Sum sum() {
    return sum;
  }

  @Override
  public final Operation<T, ?> operation(String name) {
    return switch (name) {
      // For a rule on leaves, the two directions are the same code.
      case "transformUp", "transformDown" -> Operation.plain(bumpByVisitor());
      case "collect" -> Operation.with(this::collectByVisitor, (tree, pass) -> pass.apply(tree));
      case "foreach" -> Operation.summing(sum, this::sumByVisitor, Operation::runOn);
      case "structurallyEquals" -> Operation.given(this::copy, Object::equals);
      case "structuralHash" ->
          Operation.given(tree -> copy(tree).hashCode(), (tree, hash) -> tree.hashCode() == hash);
      default -> throw new IllegalArgumentException("No visitor for " + name);
    };
  }
}
