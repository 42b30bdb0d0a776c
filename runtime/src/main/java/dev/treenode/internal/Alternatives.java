package dev.treenode.internal;

import dev.treenode.TreeException;
import dev.treenode.spi.OriginScope;
import dev.treenode.spi.Pass;
import dev.treenode.spi.Root;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * Finds the trees of a {@code multiTransformDown} by backtracking. A choice is made for a node and
 * then within its children from right to left. The latest choice is the first to be changed, so the
 * leftmost child varies fastest, as in Catalyst.
 */
public final class Alternatives<N, T> extends Spliterators.AbstractSpliterator<N> {
  /**
   * A node whose children are being chosen, and where it stands itself. It never changes, so a
   * choice can return to it any number of times.
   */
  private record Parent(
      Root node,
      List<Root> children,
      int depth,
      @Nullable Parent above,
      int index,
      @Nullable Change toTheRight) {}

  /** The finished siblings that differ from the originals, from left to right. */
  private record Change(int index, Object node, @Nullable Change next) {}

  /** The alternatives not yet tried for a node, and where it stands. */
  private record Choice(
      Root node,
      Iterator<?> untried,
      @Nullable Parent parent,
      int index,
      @Nullable Change toTheRight) {}

  private final Class<? extends T> type;
  private final Function<? super T, ? extends Iterable<?>> rule;
  private final Root root;
  private final Deque<Choice> choices = new ArrayDeque<>();

  /** The node to offer to the rule next, or null to go back to the latest choice. */
  private @Nullable Root next;

  // Where the current node stands; the root has no parent.
  private @Nullable Parent parent;
  private int index;
  private @Nullable Change toTheRight;

  private Alternatives(
      Root root, Class<? extends T> type, Function<? super T, ? extends Iterable<?>> rule) {
    super(Long.MAX_VALUE, ORDERED | NONNULL);
    this.type = Objects.requireNonNull(type, "type");
    this.rule = Objects.requireNonNull(rule, "rule");
    this.root = root;
    root.select(type);
    next = root;
  }

  @SuppressWarnings("unchecked") // Object.class stands for the family's root type.
  public static <N, T> Stream<N> stream(
      Root root, Class<?> type, Function<? super T, ? extends Iterable<?>> rule) {
    return StreamSupport.stream(new Alternatives<N, T>(root, (Class<T>) type, rule), false);
  }

  @Override
  @SuppressWarnings("unchecked")
  public boolean tryAdvance(Consumer<? super N> action) {
    Object tree = null;
    try (OriginScope scope = OriginScope.open()) {
      while (tree == null && (next != null || !choices.isEmpty())) {
        Root chosen = next == null ? chooseAgain(scope) : offer(next, scope);
        tree = chosen == null ? null : descend(chosen);
      }
    }
    if (tree != null) {
      action.accept((N) tree);
    }
    return tree != null;
  }

  /** Returns what stands for a node, or null if that is left to a new choice. */
  private @Nullable Root offer(Root node, OriginScope scope) {
    next = null;
    if (!type.isInstance(node.node())) {
      return node;
    }
    scope.moveTo(node.type(), node.node());
    Iterable<?> alternatives = rule.apply(type.cast(node.node()));
    if (alternatives == null) {
      throw refusal(node, "expected alternatives, but got null");
    }
    if (alternatives instanceof RandomAccess
        && alternatives instanceof List<?> list
        && list.size() == 1) {
      // Most nodes are declined, and need no choice to come back to.
      return checked(node, list.get(0));
    }
    choices.push(new Choice(node, alternatives.iterator(), parent, index, toTheRight));
    return null;
  }

  /** Returns the latest choice's next alternative, or null if it has run out. */
  private @Nullable Root chooseAgain(OriginScope scope) {
    Choice choice = choices.element();
    scope.moveTo(choice.node.type(), choice.node.node());
    if (!choice.untried.hasNext()) {
      choices.pop();
      return null;
    }
    parent = choice.parent;
    index = choice.index;
    toTheRight = choice.toTheRight;
    return checked(choice.node, choice.untried.next());
  }

  /** Moves to the next node to offer, or returns the whole tree if there is none. */
  private @Nullable Object descend(Root chosen) {
    List<Root> children = Children.rootsOf(chosen.along(root.edges()));
    if (!children.isEmpty()) {
      parent = new Parent(chosen, children, depth() + 1, parent, index, toTheRight);
      index = children.size() - 1;
      toTheRight = null;
      next = children.get(index);
      return null;
    }
    Object finished = chosen.node();
    for (; parent != null; parent = parent.above) {
      if (finished != parent.children.get(index).node()) {
        toTheRight = new Change(index, finished, toTheRight);
      }
      if (index > 0) {
        next = parent.children.get(--index);
        return null;
      }
      finished = toTheRight == null ? parent.node.node() : rebuild(parent, toTheRight);
      index = parent.index;
      toTheRight = parent.toTheRight;
    }
    return root.checked(finished);
  }

  private Object rebuild(Parent original, Change changes) {
    List<Object> children = new ArrayList<>(original.children.size());
    original.children.forEach(child -> children.add(child.node()));
    for (Change change = changes; change != null; change = change.next) {
      children.set(change.index, change.node);
    }
    return Children.replace(original.node.along(root.edges()), children);
  }

  private int depth() {
    return parent == null ? 0 : parent.depth;
  }

  private Root checked(Root node, @Nullable Object alternative) {
    if (alternative == null) {
      throw refusal(node, "expected a node, but an alternative is null");
    } else if (alternative != node.node() && depth() >= Pass.MAX_REWRITE_DEPTH) {
      throw refusal(
          node,
          "it lies at the depth limit of "
              + Pass.MAX_REWRITE_DEPTH
              + " levels, as when an alternative wraps its match");
    }
    return alternative == node.node()
        ? node
        : new Root(node.type().family().typeOf(alternative), alternative);
  }

  private static TreeException refusal(Root node, String problem) {
    return new TreeException(
        "Cannot replace "
            + node.type().simpleName()
            + ": "
            + problem
            + ". To decline, a rule returns a list of its argument.");
  }
}
