package dev.treenode.spi;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One run of a scanner or rewriter. On the way down a node meets the hook for any node, those of
 * its sorts from the widest, and then its own; on the way up, the same in reverse.
 */
final class HookRun extends Pass {
  final Hooks hooks;
  private final Family family;
  private final boolean acrossFamilies;
  private final Class<?>[] sorts;
  private final SortHooks sortHooks;

  // These say whether a sort's hook is running for the first time, and what it turned out to be.
  private boolean watching;
  private boolean wasGenerated;

  HookRun(Hooks hooks, Family family, Edges edges) {
    super(Selection.everything(edges), Selection.ENTER | Selection.EXIT);
    this.hooks = hooks;
    this.family = family;
    acrossFamilies = edges != Edges.CHILDREN;
    sorts = family.sorts();
    sortHooks = hooks.sortHooks(sorts.length);
    if (!acrossFamilies) {
      callDirectly(hooks, sortHooks.directSteps);
    }
  }

  @Override
  protected @Nullable Object onEnter(NodeType type, Object node) {
    if (isForeign(node)) {
      return node;
    }
    for (int sort : sortHooks.neededAt(type, sorts)) {
      Object result = sorts[sort].isInstance(node) ? callSortHook(sort, node, true) : node;
      if (result != node || isStopped()) {
        return enterReplacement(node, sort, result);
      }
      moveOriginTo(type, node);
    }
    Object result = type.callHook(hooks, node, true);
    return result == node ? node : enterReplacement(node, Integer.MAX_VALUE, result);
  }

  /** A replacement gets the remaining exit hooks of the sorts that it shares with the node. */
  @Override
  protected @Nullable Object onExit(NodeType type, Object node) {
    return onExitDisplaced(type, node, node);
  }

  /** Runs the exit hooks that match a node, and also the one that was entered in its place. */
  @Override
  protected @Nullable Object onExitDisplaced(NodeType type, Object node, Object entered) {
    if (isForeign(node)) {
      return node;
    }
    boolean sameCase = entered == node || family.caseOf(entered) == family.caseOf(node);
    Object result = sameCase ? type.callHook(hooks, node, false) : node;
    int[] needed = sortHooks.neededAt(type, sorts);
    for (int i = needed.length - 1; i >= 0 && result != null && !isStopped(); i--) {
      Class<?> sort = sorts[needed[i]];
      if (sort.isInstance(entered) && sort.isInstance(node) && sort.isInstance(result)) {
        moveOriginTo(result == node ? type : family.typeOf(result), result);
        result = callSortHook(needed[i], result, false);
      }
    }
    return result;
  }

  /**
   * Runs the enter hooks of a replacement that have not yet run at its place, so that none of its
   * exit hooks comes alone. No hook runs twice, so this ends.
   *
   * @param ranUpTo the last sort whose hook the node got, or more than any if it got its own too
   */
  @Nullable Object enterReplacement(Object node, int ranUpTo, @Nullable Object replacement) {

    boolean ranOwn = ranUpTo >= sorts.length;
    if (ranOwn && replacement != null && replacement.getClass() == node.getClass()) {
      return replacement;
    }
    BitSet ranSorts = new BitSet();
    for (int sort = 0; sort < sorts.length && sort <= ranUpTo; sort++) {
      ranSorts.set(sort, sorts[sort].isInstance(node));
    }
    List<Class<?>> ranCases = new ArrayList<>(ranOwn ? List.of(family.caseOf(node)) : List.of());
    Object result = replacement;
    while (result != null && !isStopped() && family.rootType().isInstance(result)) {
      moveOriginTo(family.typeOf(result), result);
      int sort = ranSorts.nextClearBit(0);
      while (sort < sorts.length && !sorts[sort].isInstance(result)) {
        sort = ranSorts.nextClearBit(sort + 1);
      }
      if (sort < sorts.length) {
        ranSorts.set(sort);
        result = callSortHook(sort, result, true);
      } else if (!ranCases.contains(family.caseOf(result))) {
        ranCases.add(family.caseOf(result));
        result = family.typeOf(result).callHook(hooks, result, true);
      } else {
        break;
      }
    }
    return result;
  }

  /**
   * Returns the steps of the types whose hooks can be called directly, if a type is one of them.
   */
  int @Nullable [] addIfDirect(Product product, int steps) {
    return sortHooks.addIfDirect(product, steps, sorts);
  }

  private boolean isForeign(Object node) {
    return acrossFamilies && !family.rootType().isInstance(node);
  }

  private @Nullable Object callSortHook(int sort, Object node, boolean entering) {
    if (sortHooks.isKnown(sort, entering)) {
      return sortHooks.isGenerated(sort, entering)
          ? node
          : family.callSortHook(sort, hooks, node, entering);
    }
    watching = true;
    wasGenerated = false;
    Object result = family.callSortHook(sort, hooks, node, entering);
    watching = false;
    sortHooks.learn(sort, entering, wasGenerated);
    return result;
  }

  /**
   * Called by a generated hook. An override may call that too, so it counts only if the family's
   * dispatch is its caller. Where a stack trace cannot show that, the hook just goes on being
   * called.
   */
  void noteGeneratedHook() {
    if (watching) {
      // The frames are this method, Hooks.notOverridden, the hook, and the hook's caller.
      StackTraceElement[] frames = new Throwable().getStackTrace();
      wasGenerated =
          frames.length > 3 && frames[3].getClassName().equals(family.getClass().getName());
    }
  }
}
