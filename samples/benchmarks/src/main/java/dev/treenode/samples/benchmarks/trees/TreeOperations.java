package dev.treenode.samples.benchmarks.trees;

import static dev.treenode.samples.benchmarks.trees.Operation.given;
import static dev.treenode.samples.benchmarks.trees.Operation.plain;
import static dev.treenode.samples.benchmarks.trees.Operation.summing;
import static dev.treenode.samples.benchmarks.trees.Operation.with;

import dev.treenode.TreeNode;
import dev.treenode.print.TreeDiff;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** The methods of {@code TreeNode} that take in a whole tree, and the generated visitors. */
final class TreeOperations<N extends TreeNode<N>, L extends N> {
  private final TreenodeModel<N, L> model;
  private final Class<L> literal;

  TreeOperations(TreenodeModel<N, L> model) {
    this.model = model;
    this.literal = model.literalClass();
  }

  Optional<Operation<N, ?>> named(String name) {
    return Optional.<Operation<N, ?>>ofNullable(rewrite(name))
        .or(() -> Optional.ofNullable(read(name)))
        .or(() -> Optional.ofNullable(compareOrPrint(name)));
  }

  private @Nullable Operation<N, ?> rewrite(String name) {
    return switch (name) {
      case "transformUp" -> with(this::bump, (tree, rule) -> tree.transformUp(rule));
      case "transformUp.class" ->
          with(this::bumpLiteral, (tree, rule) -> tree.transformUp(literal, rule));
      case "transformUp.rewriter" -> plain(model.bumpOnExit());
      case "transformDown" -> with(this::bump, (tree, rule) -> tree.transformDown(rule));
      case "transformDown.class" ->
          with(this::bumpLiteral, (tree, rule) -> tree.transformDown(literal, rule));
      case "transformDown.rewriter" -> plain(model.bumpOnEnter());
      case "multiTransformDown" ->
          with(
              this::alternatives,
              (tree, rule) -> tree.multiTransformDown(literal, rule).findFirst().orElseThrow());
      case "transformAllUp" ->
          with(this::bumpLiteral, (tree, rule) -> tree.<N, L>transformAllUp(literal, rule));
      case "transformAllDown" ->
          with(this::bumpLiteral, (tree, rule) -> tree.<N, L>transformAllDown(literal, rule));
      default -> null;
    };
  }

  private @Nullable Operation<N, ?> read(String name) {
    Sum sum = model.sum();
    return switch (name) {
      case "foreach" -> summing(sum, this::addToSum, (tree, action) -> tree.foreach(action));
      case "foreach.scanner" -> summing(sum, model::sumByScanner, Operation::runOn);
      case "foreach.accept" -> summing(sum, model::sumByVisitor, Operation::runOn);
      case "foreach.acceptWithContext" ->
          summing(sum, model::sumByContextVisitor, Operation::runOn);
      case "foreachUp" -> summing(sum, this::addToSum, (tree, action) -> tree.foreachUp(action));
      case "preOrder" ->
          summing(sum, this::addToSum, (tree, action) -> tree.preOrder().forEach(action));
      case "postOrder" ->
          summing(sum, this::addToSum, (tree, action) -> tree.postOrder().forEach(action));
      case "map" -> with(this::isLiteral, (tree, function) -> tree.map(function));
      case "flatMap" -> with(this::literalAsList, (tree, function) -> tree.flatMap(function));
      case "collect" -> plain(tree -> tree.collect(literal));
      case "collect.function" ->
          with(as -> as.<L, L>function(lit -> lit), (tree, f) -> tree.collect(literal, f));
      case "collect.optional" ->
          with(as -> keeping(literal::isInstance, as), (tree, f) -> tree.collect(f));
      case "collectAll" -> plain(tree -> tree.collectAll(literal));
      case "collectLeaves" -> plain(tree -> tree.collectLeaves());
      case "collectFirst" ->
          with(as -> keeping(model.isNegative(), as), (tree, f) -> tree.collectFirst(f));
      case "collectFirst.class" ->
          with(this::negativeOrNull, (tree, f) -> tree.collectFirst(literal, f));
      case "find" -> with(this::isNegative, (tree, test) -> tree.find(test));
      case "exists" -> with(this::isNegative, (tree, test) -> tree.exists(test));
      case "fold" -> with(this::sumOfResults, (tree, function) -> tree.fold(function));
      case "treeSize" -> plain(tree -> tree.treeSize());
      case "treeHeight" -> plain(tree -> tree.treeHeight());
      default -> null;
    };
  }

  private @Nullable Operation<N, ?> compareOrPrint(String name) {
    return switch (name) {
      case "structurallyEquals" ->
          given(model::copy, (tree, copy) -> tree.structurallyEquals(copy));
      case "fastEquals" -> given(model::copy, (tree, copy) -> tree.fastEquals(copy));
      case "structuralHash" ->
          given(
              tree -> model.copy(tree).structuralHash(),
              (tree, hash) -> tree.structuralHash() == hash);
      case "diff" -> given(model::copy, (tree, copy) -> TreeDiff.between(tree, copy).isEmpty());
      case "treeString" -> plain(tree -> tree.treeString());
      case "numberedTreeString" -> plain(tree -> tree.numberedTreeString());
      case "apply" -> given(model::lastNumber, (tree, number) -> tree.apply(number));
      case "toJSON" -> plain(tree -> tree.toJSON());
      case "prettyJson" -> plain(tree -> tree.prettyJson());
      case "toDot" -> plain(tree -> tree.toDot());
      default -> null;
    };
  }

  private Function<N, N> bump(Disguise as) {
    return as.function(model.bump());
  }

  private Function<L, N> bumpLiteral(Disguise as) {
    return as.function(model.bumpLiteral());
  }

  private Function<L, List<N>> alternatives(Disguise as) {
    Function<L, N> bump = model.bumpLiteral();
    return as.function(
        lit -> {
          N bumped = bump.apply(lit);
          return bumped == lit ? List.of(lit) : List.of(bumped, lit);
        });
  }

  private Consumer<N> addToSum(Disguise as) {
    return as.consumer(model.addToSum());
  }

  private Predicate<N> isNegative(Disguise as) {
    return as.predicate(model.isNegative());
  }

  private Function<N, Boolean> isLiteral(Disguise as) {
    return as.function(literal::isInstance);
  }

  private Function<N, List<N>> literalAsList(Disguise as) {
    return as.function(node -> literal.isInstance(node) ? List.of(node) : List.of());
  }

  private Function<N, Optional<N>> keeping(Predicate<N> test, Disguise as) {
    return as.function(node -> test.test(node) ? Optional.of(node) : Optional.empty());
  }

  @SuppressWarnings("NullAway") // A null result is how collectFirst is told to go on.
  private Function<L, L> negativeOrNull(Disguise as) {
    Predicate<N> isNegative = model.isNegative();
    return as.function(lit -> isNegative.test(lit) ? lit : null);
  }

  private BiFunction<N, List<Integer>, Integer> sumOfResults(Disguise as) {
    ToIntFunction<N> value = model.valueOrZero();
    return as.biFunction((node, results) -> smallSum(value.applyAsInt(node), results));
  }

  /** The result of every fold. It is kept small, so that boxing it allocates nothing. */
  static Integer smallSum(int value, List<Integer> results) {
    int total = value;
    for (int i = 0; i < results.size(); i++) {
      total += results.get(i);
    }
    return total & Byte.MAX_VALUE;
  }
}
