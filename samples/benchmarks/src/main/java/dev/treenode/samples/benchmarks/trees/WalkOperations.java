package dev.treenode.samples.benchmarks.trees;

import static dev.treenode.samples.benchmarks.trees.Operation.given;
import static dev.treenode.samples.benchmarks.trees.Operation.plain;
import static dev.treenode.samples.benchmarks.trees.Operation.summing;
import static dev.treenode.samples.benchmarks.trees.Operation.with;

import dev.treenode.TreeNode;
import dev.treenode.walk.Attribute;
import dev.treenode.walk.Cursor;
import dev.treenode.walk.Edits;
import dev.treenode.walk.Step;
import dev.treenode.walk.StructuralKey;
import dev.treenode.walk.Walk;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The package {@code dev.treenode.walk}. Where it can, an operation does the job of {@code
 * transformUp}, {@code foreach} or {@code fold} in another way, so that the results are compared.
 */
final class WalkOperations<N extends TreeNode<N>, L extends N> {
  private final TreenodeModel<N, L> model;
  private final Class<L> literal;
  private final Function<L, N> bump;
  private final ToIntFunction<N> value;
  private final Sum sum;

  WalkOperations(TreenodeModel<N, L> model) {
    this.model = model;
    this.literal = model.literalClass();
    this.bump = model.bumpLiteral();
    this.value = model.valueOrZero();
    this.sum = model.sum();
  }

  Optional<Operation<N, ?>> named(String name) {
    return Optional.ofNullable(call(name));
  }

  private @Nullable Operation<N, ?> call(String name) {
    return switch (name) {
      case "transformUp.walk" ->
          with(this::replacing, (tree, hook) -> Walk.of(tree).onExit(literal, hook).run());
      case "transformUp.visitOnce" ->
          with(
              this::replacing,
              (tree, hook) -> Walk.of(tree).visitOnce().onExit(literal, hook).run());
      case "transformUp.foldAndRewrite" ->
          with(
              this::replacingFolder, (tree, folder) -> Walk.of(tree).foldAndRewrite(folder).tree());
      case "transformUp.edits" -> plain(this::bumpByEdits);
      case "splice" ->
          with(this::splicing, (tree, hook) -> Walk.of(tree).onExit(literal, hook).run());
      case "foreach.walk" ->
          summing(sum, this::adding, (tree, hook) -> Walk.of(tree).onEnter(hook).run());
      case "foreach.acrossFamilies" ->
          summing(
              sum, this::addingAny, (tree, hook) -> Walk.acrossFamilies(tree).onEnter(hook).run());
      case "foreach.context" ->
          summing(
              sum, this::addingInContext, (tree, hook) -> Walk.of(tree, sum).onEnter(hook).run());
      case "foreach.cursor" -> summing(sum, as -> model.addToSum(), this::moveCursor);
      case "fold.results" -> with(this::folder, (tree, folder) -> Walk.of(tree).fold(folder));
      // An attribute is made for each call, since it would remember the answer.
      case "fold.attribute" -> with(this::definition, (tree, f) -> Attribute.define(f).of(tree));
      case "structuralKey" ->
          given(
              tree -> model.copy(tree).structuralHash(),
              (tree, hash) -> StructuralKey.of(tree).hashCode() == hash);
      case "structuralKeyTable" -> plain(this::distinctSubtrees);
      default -> null;
    };
  }

  private BiConsumer<L, Step<N, @Nullable Void>> replacing(Disguise as) {
    return as.biConsumer((lit, step) -> step.replace(bump.apply(lit)));
  }

  /** Deletes half of the literals that the usual rule matches, and doubles the others. */
  private BiConsumer<L, Step<N, @Nullable Void>> splicing(Disguise as) {
    return as.biConsumer(
        (lit, step) -> {
          int number = value.applyAsInt(lit);
          if (number % 10 == 0 && step.cursor().index() >= 0) {
            step.splice(number % 20 == 0 ? List.of() : List.of(lit, lit));
          }
        });
  }

  private BiConsumer<N, Step<N, @Nullable Void>> adding(Disguise as) {
    Consumer<N> add = model.addToSum();
    return as.biConsumer((node, step) -> add.accept(node));
  }

  private BiConsumer<TreeNode<?>, Step<TreeNode<?>, @Nullable Void>> addingAny(Disguise as) {
    return as.biConsumer(
        (node, step) ->
            sum.add(literal.isInstance(node) ? value.applyAsInt(literal.cast(node)) : 0));
  }

  /** Every node reads its context, and passes it down again. */
  private BiConsumer<N, Step<N, Sum>> addingInContext(Disguise as) {
    return as.biConsumer(
        (node, step) -> {
          step.context().add(value.applyAsInt(node));
          step.passDown(step.context());
        });
  }

  private Walk.Folder<N, @Nullable Void, Integer> folder(Disguise as) {
    return disguise(
        as,
        (node, results, step) -> TreeOperations.smallSum(value.applyAsInt(node), results.all()));
  }

  private Walk.Folder<N, @Nullable Void, Boolean> replacingFolder(Disguise as) {
    return disguise(
        as,
        (node, results, step) -> {
          if (literal.isInstance(node)) {
            step.replace(bump.apply(literal.cast(node)));
            return true;
          }
          return results.all().contains(true);
        });
  }

  @SuppressWarnings("UnnecessaryMethodReference") // Each is a class of its own.
  private <R> Walk.Folder<N, @Nullable Void, R> disguise(
      Disguise as, Walk.Folder<N, @Nullable Void, R> folder) {
    return as.pick(folder, folder::fold, folder::fold, folder::fold);
  }

  private BiFunction<N, Attribute<N, Integer>, Integer> definition(Disguise as) {
    return as.biFunction(
        (node, self) -> {
          int total = value.applyAsInt(node);
          for (N child : node.children()) {
            total += self.of(child);
          }
          return TreeOperations.smallSum(total, List.of());
        });
  }

  private N bumpByEdits(N tree) {
    Edits<N> edits = Edits.on(tree);
    Walk.of(tree)
        .onEnter(
            literal,
            (lit, step) -> {
              N bumped = bump.apply(lit);
              if (bumped != lit) {
                edits.replace(step.cursor(), bumped);
              }
            })
        .run();
    return edits.apply();
  }

  private void moveCursor(N tree, Consumer<N> action) {
    Deque<Cursor<N>> pending = new ArrayDeque<>(List.of(Cursor.of(tree)));
    while (!pending.isEmpty()) {
      Cursor<N> cursor = pending.pop();
      action.accept(cursor.node());
      cursor.children().forEach(pending::push);
    }
  }

  private int distinctSubtrees(N tree) {
    var table = new StructuralKey.Table();
    Set<StructuralKey<N>> keys = new HashSet<>();
    tree.foreach(node -> keys.add(table.keyOf(node)));
    return keys.size();
  }
}
