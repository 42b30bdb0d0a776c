package dev.treenode.internal;

import dev.treenode.TreeNode;
import dev.treenode.spi.Walker;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The eager reads, each a {@link Walker} whose rules return their argument. */
public final class Reads {
  private Reads() {}

  public static <N> void foreachUp(TreeNode<?> root, Consumer<? super N> action) {
    Function<N, N> rule =
        node -> {
          action.accept(node);
          return node;
        };
    root.treeWalker().onExit(Object.class, rule).read(root);
  }

  /** Gathers what {@code emit} adds for each instance of a type, in pre-order. */
  public static <T, R extends @Nullable Object> List<R> gather(
      Walker walker, TreeNode<?> root, Class<?> type, BiConsumer<T, List<R>> emit) {
    List<R> results = new ArrayList<>();
    Function<T, T> rule =
        node -> {
          emit.accept(node, results);
          return node;
        };
    walker.onEnter(type, rule).read(root);
    return Collections.unmodifiableList(results);
  }

  /** Returns the first result that is present, among the instances of a type in pre-order. */
  public static <T, R> Optional<R> first(
      TreeNode<?> root,
      Class<?> type,
      Function<? super T, ? extends Optional<? extends R>> function) {
    Walker walker = root.treeWalker();
    return Reads.<T, R>gather(
            walker,
            root,
            type,
            (node, results) -> {
              Optional<? extends R> result = function.apply(node);
              if (result.isPresent()) {
                results.add(result.get());
                walker.stop();
              }
            })
        .stream()
        .findFirst();
  }

  public static <N> Optional<N> find(TreeNode<?> root, Predicate<? super N> predicate) {
    Walker walker = root.treeWalker();
    List<N> found = new ArrayList<>(1);
    Consumer<N> reader =
        node -> {
          if (predicate.test(node)) {
            found.add(node);
            walker.stop();
          }
        };
    walker.reading(reader).read(root);
    return found.isEmpty() ? Optional.empty() : Optional.of(found.get(0));
  }

  public static <N> List<N> leaves(TreeNode<?> root) {
    List<N> leaves = new ArrayList<>();
    boolean[] justEntered = {false};
    Function<N, N> exit =
        node -> {
          if (justEntered[0]) {
            leaves.add(node);
          }
          justEntered[0] = false;
          return node;
        };
    root.treeWalker().reading(node -> justEntered[0] = true).onExit(Object.class, exit).read(root);
    return Collections.unmodifiableList(leaves);
  }

  public static long size(TreeNode<?> root) {
    long[] size = {0};
    root.treeWalker().reading(node -> size[0]++).read(root);
    return size[0];
  }

  public static int height(TreeNode<?> root) {
    int[] depth = {0};
    int[] height = {0};
    root.treeWalker()
        .reading(node -> height[0] = Math.max(height[0], ++depth[0]))
        .onExit(
            Object.class,
            node -> {
              depth[0]--;
              return node;
            })
        .read(root);
    return height[0];
  }
}
