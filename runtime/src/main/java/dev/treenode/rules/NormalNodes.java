package dev.treenode.rules;

import dev.treenode.TreeNode;
import dev.treenode.internal.ChildStack;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Recognises the nodes that a fused pass has already settled; a miss costs only time. All that lies
 * below a rewritten node is settled, and a rule mostly reuses the top of that, so a short
 * breadth-first list finds it without hashing.
 */
final class NormalNodes {
  private static final int MAX_LISTED = 32;
  private static final int EXPANSIONS_PER_MISS = 3;
  private static final int MISSES_BEFORE_HASHING = 32;

  /** The descendants of one rewritten node: those in {@link #listed} from {@code start} up. */
  private static final class Window {
    final @Nullable Window outer;
    final int start;
    int unexpanded;

    Window(@Nullable Window outer, int start) {
      this.outer = outer;
      this.start = start;
      unexpanded = start;
    }
  }

  private final ChildStack listed = new ChildStack(/* crossesFamilies= */ true, 16);
  private @Nullable Window window;
  private @Nullable Set<TreeNode<?>> hashed;
  private int misses;
  private int maxHashed = 65_536;

  /** Starts on the replacement of a node, whose children are on a stack from {@code first} up. */
  void enterReplacement(ChildStack children, int first) {
    window = new Window(window, listed.size());
    misses = 0;
    for (int i = first; i < Math.min(children.size(), first + MAX_LISTED); i++) {
      listed.push(children.get(i));
    }
  }

  void leaveReplacement() {
    if (window != null) {
      listed.truncate(window.start);
      window = window.outer;
    }
  }

  /** Returns whether a node that is about to be entered is known to be settled. */
  boolean contains(TreeNode<?> node) {
    if (window == null) {
      misses = 0;
    } else if (isListed(window, node)) {
      return true;
    } else {
      misses++;
    }
    return isHashing() && hashed != null && hashed.contains(node);
  }

  /** Notes a node that has been settled. */
  void add(TreeNode<?> node) {
    if (isHashing()) {
      // Starting afresh lets go of the nodes that later rewrites have dropped.
      maxHashed = (int) Math.min(Integer.MAX_VALUE, Math.max(maxHashed, 8L * misses));
      if (hashed == null || hashed.size() > maxHashed) {
        hashed = Collections.newSetFromMap(new IdentityHashMap<>());
      }
      hashed.add(node);
    }
  }

  /** Hashing keeps the pass linear when a rule reaches far down. */
  private boolean isHashing() {
    return misses > MISSES_BEFORE_HASHING;
  }

  private boolean isListed(Window current, TreeNode<?> node) {
    int end = listed.size();
    if (isListed(current.start, end, node)) {
      return true;
    }
    for (int i = 0; i < EXPANSIONS_PER_MISS && canExpand(current); i++) {
      listed.pushChildren(listed.get(current.unexpanded++));
      listed.truncate(Math.min(listed.size(), current.start + MAX_LISTED));
    }
    return isListed(end, listed.size(), node);
  }

  private boolean isListed(int from, int to, TreeNode<?> node) {
    for (int i = from; i < to; i++) {
      if (listed.get(i) == node) {
        return true;
      }
    }
    return false;
  }

  private boolean canExpand(Window current) {
    return current.unexpanded < listed.size() && listed.size() < current.start + MAX_LISTED;
  }
}
