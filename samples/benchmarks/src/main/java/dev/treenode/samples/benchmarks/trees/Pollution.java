package dev.treenode.samples.benchmarks.trees;

import dev.treenode.samples.benchmarks.families.Families;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Gives the JIT compiler the profiles of a real program. Passes take turns, tree by tree, so that
 * whenever a method is compiled, its profile has them all.
 */
public final class Pollution implements Runnable {
  /** A method has no profile for its first few hundred calls, and each type has its own methods. */
  private static final int ROUNDS_FOR_EACH_TYPE = 30;

  private static final long LIMIT_FOR_EACH_TYPE = TimeUnit.MILLISECONDS.toNanos(55);

  /** A program has plans and types as well as expressions, and they share the runtime's code. */
  private static final List<String> OTHER_STYLES = List.of("sealed", "open", "meta");

  private final List<Runnable> turns = new ArrayList<>();
  private int types;

  /** Adds the passes of the families that stand beside the one being measured. */
  public void addFamiliesBeside(Class<?> measured) {
    if (!Boolean.getBoolean("benchmarks.oneFamily")) {
      OTHER_STYLES.stream()
          .map(style -> Families.model(style, Input.USUAL.types()))
          .filter(model -> !model.getClass().equals(measured))
          .limit(2)
          .forEach(model -> addOtherPasses(model));
    }
  }

  /** Adds a model's other passes, and then an operation in each disguise. */
  <T> void add(Model<T> model, Operation<T, ?> operation, Supplier<T> trees) {
    add(
        model.types(),
        model.otherPasses(),
        operation,
        tree -> operation.operands(model, tree),
        trees);
  }

  /** Adds any subject's passes. The number of node types decides how long they go on. */
  public <T> void add(
      int types,
      List<Consumer<T>> otherPasses,
      Operation<T, ?> operation,
      Function<T, List<T>> operands,
      Supplier<T> trees) {
    this.types = Math.max(this.types, types);
    List<Consumer<T>> passes = new ArrayList<>(otherPasses);
    for (Disguise as : Disguise.values()) {
      Function<T, Object> call = operation.bind(as);
      passes.add(
          tree -> {
            for (T operand : operands.apply(tree)) {
              var unused = call.apply(operand);
            }
          });
    }
    addTurn(trees, passes);
  }

  /** Adds some passes as they are, for a family of some number of node types. */
  public <T> void addTurns(int types, Supplier<T> trees, List<Consumer<T>> passes) {
    this.types = Math.max(this.types, types);
    addTurn(trees, passes);
  }

  private <T> void addOtherPasses(Model<T> model) {
    addTurn(RandomTrees.usual(model), model.otherPasses());
  }

  private <T> void addTurn(Supplier<T> trees, List<Consumer<T>> passes) {
    turns.add(
        () -> {
          T tree = trees.get();
          passes.forEach(pass -> pass.accept(tree));
        });
  }

  @Override
  public void run() {
    // The first round loads classes, and does not count towards the limit.
    turns.forEach(Runnable::run);
    long deadline = System.nanoTime() + types * LIMIT_FOR_EACH_TYPE;
    for (int round = 1;
        round < types * ROUNDS_FOR_EACH_TYPE && System.nanoTime() - deadline < 0;
        round++) {
      turns.forEach(Runnable::run);
    }
  }
}
