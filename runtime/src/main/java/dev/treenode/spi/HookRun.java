package dev.treenode.spi;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One run of a scanner or rewriter. On the way down a node meets the hook for any node, those of
 * its sorts from the widest, and then its own; on the way up, the same in reverse. Generated code
 * calls them directly until one replaces the node, and the loops here take over from there.
 */
public final class HookRun extends Pass {
  /** The scanner or rewriter, for generated code. */
  public final Hooks hooks;

  private final Family family;
  private final boolean acrossFamilies;

  /** The sort whose hook ended the direct calls, and what it returned. */
  private int lastSort;

  private @Nullable Object lastResult;
  private Class<?> @Nullable [] sorts;

  HookRun(Hooks hooks, Family family, Edges edges) {
    super(Selection.everything(edges), Selection.ENTER | Selection.EXIT);
    this.hooks = hooks;
    this.family = family;
    acrossFamilies = edges != Edges.CHILDREN;
  }

  /** Takes what a sort's hook returned, and says whether the node goes on to its next hook. */
  public boolean goesOn(int sort, NodeType type, Object node, @Nullable Object result) {
    if (result != node || isStopped()) {
      lastSort = sort;
      lastResult = result;
      return false;
    }
    moveOriginTo(type, node);
    return true;
  }

  @Nullable Object enterHooks(NodeType type, Object node) {
    if (acrossFamilies && !family.rootType().isInstance(node)) {
      return node;
    } else if (!type.callSortHooks(this, node, true)) {
      return enterReplacement(node, lastSort, false, lastResult);
    }
    Object result = type.callHook(hooks, node, true);
    return result == node ? node : enterReplacement(node, Integer.MAX_VALUE, true, result);
  }

  @Nullable Object exitHooks(NodeType type, Object node) {
    if (acrossFamilies && !family.rootType().isInstance(node)) {
      return node;
    }
    Object result = type.callHook(hooks, node, false);
    if (result != node || isStopped()) {
      return exitReplacement(node, Integer.MAX_VALUE, result);
    }
    moveOriginTo(type, node);
    return type.callSortHooks(this, node, false)
        ? node
        : exitReplacement(node, lastSort, lastResult);
  }

  /** The model for the generated {@link NodeType#callSortHooks}, for a node that lacks it. */
  boolean callSortHooks(NodeType type, Object node, boolean entering) {
    Class<?>[] sorts = sorts();
    for (int i = 0; i < sorts.length; i++) {
      int sort = entering ? i : sorts.length - 1 - i;
      if (sorts[sort].isInstance(node)
          && !goesOn(sort, type, node, family.callSortHook(sort, hooks, node, entering))) {
        return false;
      }
    }
    return true;
  }

  /**
   * Runs the enter hooks of a replacement that have not yet run at its place, so that none of its
   * exit hooks comes alone. No hook runs twice, so this ends.
   */
  private @Nullable Object enterReplacement(
      Object node, int ranUpTo, boolean ranOwn, @Nullable Object replacement) {
    if (ranOwn && replacement != null && replacement.getClass() == node.getClass()) {
      return replacement;
    }
    Class<?>[] sorts = sorts();
    BitSet ranSorts = new BitSet();
    for (int sort = 0; sort < sorts.length && sort <= ranUpTo; sort++) {
      ranSorts.set(sort, sorts[sort].isInstance(node));
    }
    List<Class<?>> ranCases = new ArrayList<>(ranOwn ? List.of(family.caseOf(node)) : List.of());
    Object result = replacement;
    while (result != null && moveTo(result)) {
      int sort = ranSorts.nextClearBit(0);
      while (sort < sorts.length && !sorts[sort].isInstance(result)) {
        sort = ranSorts.nextClearBit(sort + 1);
      }
      if (sort < sorts.length) {
        ranSorts.set(sort);
        result = family.callSortHook(sort, hooks, result, true);
      } else if (!ranCases.contains(family.caseOf(result))) {
        ranCases.add(family.caseOf(result));
        result = family.typeOf(result).callHook(hooks, result, true);
      } else {
        break;
      }
    }
    return result;
  }

  /** Runs the remaining exit hooks of the sorts that a node and its replacement share. */
  private @Nullable Object exitReplacement(
      Object node, int ranDownTo, @Nullable Object replacement) {
    Class<?>[] sorts = sorts();
    Object result = replacement;
    for (int sort = Math.min(ranDownTo, sorts.length) - 1; sort >= 0 && result != null; sort--) {
      if (sorts[sort].isInstance(node) && sorts[sort].isInstance(result) && moveTo(result)) {
        result = family.callSortHook(sort, hooks, result, false);
      }
    }
    return result;
  }

  private Class<?>[] sorts() {
    if (sorts == null) {
      sorts = family.sorts();
    }
    return sorts;
  }

  /** Prepares for a hook on a replacement, or returns false if no further hook is to run. */
  private boolean moveTo(Object replacement) {
    if (isStopped() || !family.rootType().isInstance(replacement)) {
      return false;
    }
    moveOriginTo(family.typeOf(replacement), replacement);
    return true;
  }
}
