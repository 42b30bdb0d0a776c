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
    return apply(root, Selection.ENTER, wanted, (Function<Object, ?>) rule);
  }

  public static <T> Object up(Root root, Class<?> wanted, Function<T, ?> rule) {
    return apply(root, Selection.EXIT, wanted, (Function<Object, ?>) rule);
  }

  private static Object apply(Root root, int callback, Class<?> wanted, Function<Object, ?> rule) {
    Objects.requireNonNull(rule, "rule");
    if (wanted == Object.class) {
      return Pass.applying(root.edges(), callback, rule).rewrite(root);
    }
    return new Pass(root.select(wanted), callback) {
      @Override
      protected @Nullable Object onEnter(NodeType type, Object node) {
        return wanted.isInstance(node) ? rule.apply(node) : node;
      }

      @Override
      protected @Nullable Object onExit(NodeType type, Object node) {
        return onEnter(type, node);
      }
    }.rewrite(root);
  }
}
