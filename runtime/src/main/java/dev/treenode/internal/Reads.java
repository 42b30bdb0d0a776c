package dev.treenode.internal;

import dev.treenode.spi.NodeType;
import dev.treenode.spi.Pass;
import dev.treenode.spi.Root;
import dev.treenode.spi.Selection;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The traversals that look at a tree and change nothing. Each is one small {@link Pass}. */
@SuppressWarnings("unchecked") // Each node is of the view's type, or is tested.
public final class Reads {
  private Reads() {}

  public static <N> void down(Root root, Consumer<N> action) {
    new ForEach(root.edges(), Selection.ENTER, action).run(root);
  }

  public static <N> void up(Root root, Consumer<N> action) {
    new ForEach(root.edges(), Selection.EXIT, action).run(root);
  }

  /** Returns the instances of a class in pre-order or, given a function, its results for them. */
  public static <T, R extends @Nullable Object> List<R> collect(
      Root root, Class<?> wanted, @Nullable Function<T, ? extends R> function) {
    List<R> results = new ArrayList<>();
    new Pass(root.select(wanted), Selection.ENTER) {
      @Override
      public Object onEnter(NodeType type, Object node) {
        if (wanted.isInstance(node)) {
          results.add(function == null ? (R) node : function.apply((T) node));
        }
        return node;
      }
    }.run(root);
    return Collections.unmodifiableList(results);
  }

  /** Gathers what an action, given the way to add a result, adds for each node in pre-order. */
  public static <N, R extends @Nullable Object> List<R> gather(
      Root root, Function<Consumer<R>, Consumer<N>> action) {
    List<R> results = new ArrayList<>();
    down(root, action.apply(results::add));
    return Collections.unmodifiableList(results);
  }

  /** Returns the first instance of a class in pre-order that passes a test. */
  public static <T> Optional<T> find(Root root, Class<?> wanted, Predicate<? super T> test) {
    Objects.requireNonNull(test, "predicate");
    var search =
        new Pass(root.select(wanted), Selection.ENTER) {
          @Nullable T found;

          @Override
          public Object onEnter(NodeType type, Object node) {
            if (wanted.isInstance(node) && test.test((T) node)) {
              found = (T) node;
              stop();
            }
            return node;
          }
        };
    search.run(root);
    return Optional.ofNullable(search.found);
  }

  /** Returns the first result that is present, among the instances of a class in pre-order. */
  public static <T, R> Optional<R> first(
      Root root, Class<?> wanted, Function<? super T, ? extends Optional<? extends R>> function) {
    List<R> found = new ArrayList<>(1);
    return Reads.<T>find(root, wanted, node -> function.apply(node).map(found::add).isPresent())
        .map(node -> found.get(0));
  }

  public static long size(Root root) {
    long[] size = {0};
    down(root, node -> size[0]++);
    return size[0];
  }

  public static <N> List<N> leaves(Root root) {
    List<N> leaves = new ArrayList<>();
    new Levels(root) {
      @Override
      void leave(Object node, boolean isLeaf) {
        if (isLeaf) {
          leaves.add((N) node);
        }
      }
    }.run(root);
    return Collections.unmodifiableList(leaves);
  }

  public static int height(Root root) {
    int[] height = {0};
    new Levels(root) {
      @Override
      void leave(Object node, boolean isLeaf) {
        height[0] = Math.max(height[0], depth);
      }
    }.run(root);
    return height[0];
  }

  /** A pass that knows how far down it is, and whether a node had children. */
  private abstract static class Levels extends Pass {
    int depth;
    private boolean justEntered;

    Levels(Root root) {
      super(Selection.everything(root.edges()), Selection.ENTER | Selection.EXIT);
    }

    abstract void leave(Object node, boolean isLeaf);

    @Override
    public final Object onEnter(NodeType type, Object node) {
      depth++;
      justEntered = true;
      return node;
    }

    @Override
    protected final Object onExit(NodeType type, Object entered, Object node) {
      leave(node, justEntered);
      justEntered = false;
      depth--;
      return node;
    }
  }
}
