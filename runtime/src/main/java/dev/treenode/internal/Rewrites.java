package dev.treenode.internal;

import dev.treenode.spi.NodeType;
import dev.treenode.spi.OriginScope;
import dev.treenode.spi.Pass;
import dev.treenode.spi.Root;
import dev.treenode.spi.Selection;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The traversals that apply a rule to the instances of a class. */
public final class Rewrites extends Pass {
  private final Class<?> wanted;
  private final Function<Object, ?> rule;
  private final OriginScope origins;

  private Rewrites(
      Root root, int callback, Class<?> wanted, Function<Object, ?> rule, OriginScope origins) {
    super(root.select(wanted), callback);
    this.wanted = wanted;
    this.rule = Objects.requireNonNull(rule, "rule");
    this.origins = origins;
  }

  public static <T> Object down(Root root, Class<?> wanted, Function<T, ?> rule) {
    return apply(root, Selection.ENTER, wanted, rule);
  }

  public static <T> Object up(Root root, Class<?> wanted, Function<T, ?> rule) {
    return apply(root, Selection.EXIT, wanted, rule);
  }

  @SuppressWarnings("unchecked") // Each node is tested.
  private static Object apply(Root root, int callback, Class<?> wanted, Function<?, ?> rule) {
    try (OriginScope origins = OriginScope.open()) {
      return root.checked(
          new Rewrites(root, callback, wanted, (Function<Object, ?>) rule, origins).run(root));
    }
  }

  @Override
  public @Nullable Object onEnter(NodeType type, Object node) {
    return onExit(type, node, node);
  }

  @Override
  protected @Nullable Object onExit(NodeType type, Object entered, Object node) {
    if (wanted != Object.class && !wanted.isInstance(node)) {
      return node;
    }
    origins.moveTo(type, node);
    return rule.apply(node);
  }
}
