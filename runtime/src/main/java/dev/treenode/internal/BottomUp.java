package dev.treenode.internal;

import dev.treenode.TreeNode;
import dev.treenode.spi.Walker;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Fills a cache that is kept by node, children first. */
public final class BottomUp {
  private BottomUp() {}

  /** Computes each node that is not known, and does not look below those that are. */
  public static void fill(
      Walker walker,
      TreeNode<?> root,
      Predicate<TreeNode<?>> isKnown,
      Consumer<TreeNode<?>> compute) {
    // The exit of a skipped node directly follows its entry, so one flag is enough.
    boolean[] skipped = {false};
    walker
        .onEnter(
            Object.class,
            (TreeNode<?> node) -> {
              skipped[0] = isKnown.test(node);
              if (skipped[0]) {
                walker.skipChildren();
              }
              return node;
            })
        .onExit(
            Object.class,
            (TreeNode<?> node) -> {
              if (!skipped[0]) {
                compute.accept(node);
              }
              skipped[0] = false;
              return node;
            })
        .read(root);
  }
}
