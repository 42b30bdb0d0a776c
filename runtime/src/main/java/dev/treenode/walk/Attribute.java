package dev.treenode.walk;

import dev.treenode.TreeFamily;
import dev.treenode.TreeNode;
import dev.treenode.TreeView;
import dev.treenode.spi.Stepper;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A value of a subtree, such as its schema or free variables, computed once for each node object.
 * After a rewrite, only the new nodes are computed.
 *
 * <pre>{@code
 * Attribute<Expr, Boolean> constant =
 *     Attribute.define((e, self) -> !(e instanceof Var) && e.children().stream().allMatch(self::of));
 * }</pre>
 *
 * <p>It may be a constant that threads share; if two compute a value at once, both get the same. A
 * value is forgotten once nothing else refers to its node, so one that itself refers to its node
 * lasts as long as the attribute.
 *
 * @param <N> the root type of the family
 * @param <V> the type of the value
 */
public final class Attribute<N, V extends @Nullable Object> {
  private static final Object NULL = new Object();

  private final BiFunction<? super N, Attribute<N, V>, ? extends V> definition;
  private final Function<N, TreeView<N>> viewOf;
  private final Map<Key, Object> values = new ConcurrentHashMap<>();
  private final ReferenceQueue<Object> collected = new ReferenceQueue<>();

  private Attribute(
      Function<N, TreeView<N>> viewOf,
      BiFunction<? super N, Attribute<N, V>, ? extends V> definition) {
    this.viewOf = viewOf;
    this.definition = Objects.requireNonNull(definition, "definition");
  }

  /**
   * Returns an attribute. The definition gets a node and the attribute itself, which by then has a
   * value for every node below: so asking it about those does not recurse.
   */
  public static <N extends TreeNode<N>, V extends @Nullable Object> Attribute<N, V> define(
      BiFunction<? super N, Attribute<N, V>, ? extends V> definition) {
    return new Attribute<N, V>(node -> node, definition);
  }

  /** As {@link #define(BiFunction)}, for a family without the supertype. */
  public static <N, V extends @Nullable Object> Attribute<N, V> define(
      TreeFamily<N> family, BiFunction<? super N, Attribute<N, V>, ? extends V> definition) {
    return new Attribute<N, V>(family::of, definition);
  }

  /** Returns a node's value, after computing those that are missing in its subtree, bottom-up. */
  @SuppressWarnings({"unchecked", "NullAway"}) // The map holds only what the definition returned.
  public V of(N node) {
    Key key = new Probe(Objects.requireNonNull(node, "node"));
    Object value = values.get(key);
    if (value == null) {
      for (Reference<?> gone = collected.poll(); gone != null; gone = collected.poll()) {
        values.remove((WeakKey) gone);
      }
      for (Stepper at = Stepper.over(viewOf.apply(node).treeNodeRoot()); at.next(); ) {
        boolean missing = !values.containsKey(new Probe(at.node()));
        if (missing && at.isEntering()) {
          at.openChildren();
        } else if (missing) {
          compute((N) at.node());
        }
      }
      value = values.get(key);
    }
    return value == NULL ? null : (V) value;
  }

  private void compute(N node) {
    V value = definition.apply(node, this);
    values.putIfAbsent(new WeakKey(node, collected), value == null ? NULL : value);
  }

  /** A node, compared by identity. */
  private interface Key {
    @Nullable Object get();

    default boolean hasSameNode(@Nullable Object other) {
      Object node = get();
      return this == other || (node != null && other instanceof Key key && key.get() == node);
    }
  }

  private record Probe(Object get) implements Key {
    @Override
    public boolean equals(@Nullable Object other) {
      return hasSameNode(other);
    }

    @Override
    public int hashCode() {
      return System.identityHashCode(get);
    }
  }

  private static final class WeakKey extends WeakReference<Object> implements Key {
    private final int hash;

    WeakKey(Object node, ReferenceQueue<Object> queue) {
      super(node, queue);
      hash = System.identityHashCode(node);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return hasSameNode(other);
    }

    @Override
    public int hashCode() {
      return hash;
    }
  }
}
