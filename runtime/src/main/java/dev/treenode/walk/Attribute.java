package dev.treenode.walk;

import dev.treenode.TreeFamily;
import dev.treenode.TreeNode;
import dev.treenode.TreeView;
import dev.treenode.spi.Edges;
import dev.treenode.spi.Root;
import dev.treenode.spi.Stepper;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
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
 * <p>It may be a constant that threads share; if two compute a value at once, both get the same.
 * Once nothing else refers to a node, the next call of any attribute drops its value. So a value
 * that itself refers to its node lasts as long as the attribute.
 *
 * @param <N> the root type of the family
 * @param <V> the type of the value
 */
public final class Attribute<N, V extends @Nullable Object> {
  private static final Object NULL = new Object();

  /**
   * How many definitions may be running inside each other before inner children are computed too.
   */
  private static final int MAX_NESTING = 16;

  /** It holds a JDK array, so that an idle pooled thread does not pin this class loader. */
  private static final ThreadLocal<int[]> NESTING = ThreadLocal.withInitial(() -> new int[1]);

  /**
   * What is left of dead nodes in all attributes, so that a use of one removes the entries of all.
   */
  private static final ReferenceQueue<Object> COLLECTED = new ReferenceQueue<>();

  private final BiFunction<? super N, Attribute<N, V>, ? extends V> definition;
  private final Function<N, TreeView<N>> viewOf;
  private final Map<Key, Object> values = new ConcurrentHashMap<>();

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
    for (Reference<?> gone = COLLECTED.poll(); gone != null; gone = COLLECTED.poll()) {
      WeakKey dead = (WeakKey) gone;
      dead.owner.remove(dead);
    }
    Key key = new Probe(Objects.requireNonNull(node, "node"));
    Object value = values.get(key);
    if (value == null) {
      int[] nesting = NESTING.get();
      try {
        Root root = viewOf.apply(node).treeNodeRoot();
        computeMissing(++nesting[0] > MAX_NESTING ? root.along(Edges.ALL) : root);
      } finally {
        nesting[0]--;
      }
      value = values.get(key);
    }

    return value == NULL ? null : (V) value;
  }

  /**
   * Attributes of two families that ask each other recurse once for each change of family. Going
   * through inner children ends that, since this family's nodes beyond them get their values first.
   */
  @SuppressWarnings("unchecked") // The node is tested.
  private void computeMissing(Root root) {
    Class<?> family = root.type().family().rootType();
    Set<Object> foreign = Collections.newSetFromMap(new IdentityHashMap<>(0));
    for (Stepper at = Stepper.over(root); at.next(); ) {
      if (root.edges() == Edges.ALL && !family.isInstance(at.node())) {
        if (at.isEntering() && foreign.add(at.node())) {
          at.openChildren();
        }
      } else if (!values.containsKey(new Probe(at.node()))) {
        if (at.isEntering()) {
          at.openChildren();
        } else {
          compute((N) at.node());
        }
      }
    }
  }

  private void compute(N node) {
    V value = definition.apply(node, this);
    values.putIfAbsent(new WeakKey(node, values), value == null ? NULL : value);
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
    private final Map<Key, Object> owner;

    WeakKey(Object node, Map<Key, Object> owner) {
      super(node, COLLECTED);
      this.owner = owner;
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
