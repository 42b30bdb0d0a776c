package dev.treenode.internal;

import dev.treenode.spi.NodeType;
import dev.treenode.spi.Pass;
import dev.treenode.spi.Root;
import dev.treenode.spi.Selection;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The traversals that apply a rule to the instances of a class. */
@SuppressWarnings("unchecked") // Each node is of the view's type, or is tested.
public final class Rewrites {
  private Rewrites() {}

  public static <T> Object down(Root root, Class<?> wanted, Function<T, ?> rule) {
    Objects.requireNonNull(rule, "rule");
    return new Pass(root.select(wanted), Selection.ENTER) {
      @Override
      protected @Nullable Object onEnter(NodeType type, Object node) {
        return wanted == Object.class || wanted.isInstance(node) ? rule.apply((T) node) : node;
      }
    }.rewrite(root);
  }

  public static <T> Object up(Root root, Class<?> wanted, Function<T, ?> rule) {
    Objects.requireNonNull(rule, "rule");
    return new Pass(root.select(wanted), Selection.EXIT) {
      @Override
      protected @Nullable Object onExit(NodeType type, Object node) {
        return wanted == Object.class || wanted.isInstance(node) ? rule.apply((T) node) : node;
      }
    }.rewrite(root);
  }
}
