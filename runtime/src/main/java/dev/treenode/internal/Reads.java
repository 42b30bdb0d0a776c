package dev.treenode.internal;

import dev.treenode.TreeNode;
import dev.treenode.spi.Walker;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The eager reads that need more than a bare {@link Walker}. */
public final class Reads {
  private Reads() {}

  /** Gathers what an action, given the way to add a result, adds for each node in pre-order. */
  public static <N, R extends @Nullable Object> List<R> gather(
      TreeNode<?> root, Function<Consumer<R>, Consumer<N>> action) {
    List<R> results = new ArrayList<>();
    root.treeWalker().reading(action.apply(results::add)).read(root);
    return Collections.unmodifiableList(results);
  }

  /** Returns the first result that is present, among the instances of a type in pre-order. */
  public static <T, R> Optional<R> first(
      TreeNode<?> root,
      Class<?> type,
      Function<? super T, ? extends Optional<? extends R>> function) {
    List<R> found = new ArrayList<>(1);
    root.treeWalker()
        .search(
            root,
            type,
            (T node) -> {
              Optional<? extends R> result = function.apply(node);
              return result.isPresent() && found.add(result.get());
            });
    return found.isEmpty() ? Optional.empty() : Optional.of(found.get(0));
  }

  public static <N> List<N> leaves(TreeNode<?> root) {
    List<N> leaves = new ArrayList<>();
    boolean[] justEntered = {false};
    Consumer<N> exit =
        node -> {
          if (justEntered[0]) {
            leaves.add(node);
          }
          justEntered[0] = false;
        };
    root.treeWalker().reading(node -> justEntered[0] = true).readingOnExit(exit).read(root);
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
        .readingOnExit(node -> depth[0]--)
        .read(root);
    return height[0];
  }
}
