package dev.treenode.samples.benchmarks.trees;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * One call to time.
 *
 * @param argument given a disguise, how to make the call's argument for an operand, which is
 *     untimed
 * @param onEachNode whether the operands are all the nodes, and not just the roots
 */
public record Operation<T, A>(
    Function<Disguise, Function<T, A>> argument, BiFunction<T, A, ?> call, boolean onEachNode) {

  /** Returns a call that has no argument. */
  public static <T> Operation<T, ?> plain(Function<T, ?> call) {
    return new Operation<T, T>(as -> tree -> tree, (tree, unused) -> call.apply(tree), false);
  }

  /** Returns a call whose argument is a callback, the same one for all operands. */
  public static <T, A> Operation<T, A> with(
      Function<Disguise, A> callback, BiFunction<T, A, ?> call) {
    return new Operation<>(
        as -> {
          A made = callback.apply(as);
          return tree -> made;
        },
        call,
        false);
  }

  /** Returns a call whose argument is made from its operand. */
  public static <T, A> Operation<T, A> given(Function<T, A> argument, BiFunction<T, A, ?> call) {
    return new Operation<>(as -> argument, call, false);
  }

  /** Returns a pass that adds to a sum, which starts from zero for each tree. */
  public static <T, A> Operation<T, A> summing(
      Sum sum, Function<Disguise, A> callback, BiConsumer<T, A> pass) {
    return with(
        callback,
        (tree, argument) -> {
          sum.reset();
          pass.accept(tree, argument);
          return sum;
        });
  }

  /** The call for a callback that is a whole pass. */
  static <T> void runOn(T tree, Consumer<T> pass) {
    pass.accept(tree);
  }

  /** Returns the making of the argument and the call as one, for use outside the timing. */
  public Function<T, Object> bind(Disguise as) {
    Function<T, A> made = argument.apply(as);
    return operand -> call.apply(operand, made.apply(operand));
  }

  List<T> operands(Model<T> model, T tree) {
    return onEachNode ? Blueprint.nodes(model, tree) : List.of(tree);
  }

  Operation<T, A> perNode() {
    return new Operation<>(argument, call, true);
  }
}
