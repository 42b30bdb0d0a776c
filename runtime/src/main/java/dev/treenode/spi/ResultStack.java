package dev.treenode.spi;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The results of the children of each open node, for a traversal that computes a node's result from
 * theirs. The caller opens a node as it enters it, and closes it with its result as it leaves.
 */
@SuppressWarnings({"unchecked", "NullAway"}) // It gives back only what it was given.
public final class ResultStack<T extends @Nullable Object> {
  private @Nullable Object[] results = new Object[8];
  private int size;

  /** Where the results of the innermost open node start, and those of the nodes around it. */
  private int start;

  private int[] outerStarts = new int[8];
  private int depth;

  /** Creates a stack in which no node is open. */
  public ResultStack() {}

  /** Starts a node, which has no results yet. */
  public void open() {
    if (depth == outerStarts.length) {
      outerStarts = Arrays.copyOf(outerStarts, ChildStack.grown(depth));
    }
    outerStarts[depth++] = start;
    start = size;
  }

  /** Ends the innermost node, and adds its result to its parent's. */
  public void close(@Nullable T result) {
    discard();
    add(result);
  }

  /** Ends the innermost node with no result. */
  public void discard() {
    // Results may be large, so they are not kept past their use.
    while (size > start) {
      results[--size] = null;
    }
    start = outerStarts[--depth];
  }

  /** Adds the result of a child that was never opened. */
  public void add(@Nullable T result) {
    if (size == results.length) {
      results = Arrays.copyOf(results, ChildStack.grown(size));
    }
    results[size++] = result;
  }

  /** Returns the number of open nodes. */
  public int depth() {
    return depth;
  }

  /** Returns the number of results of the innermost node. */
  public int count() {
    return size - start;
  }

  /** Returns one of them. Once all nodes are closed, the first is the root's. */
  public T get(int child) {
    return (T) results[start + child];
  }

  /** Takes the last of them off the stack. */
  public T pop() {
    T last = (T) results[--size];
    results[size] = null;
    return last;
  }

  /** Returns an unmodifiable copy of them all. */
  public List<T> toList() {
    return Lists.unmodifiable(results, start, size);
  }
}
