package dev.treenode.rules.fusion;

import dev.treenode.spi.ChildStack;
import dev.treenode.spi.Edges;
import dev.treenode.spi.Family;
import dev.treenode.spi.IdentityTable;
import dev.treenode.spi.KeptSearch;
import dev.treenode.spi.NodeSearch;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Pass;
import dev.treenode.spi.Repeats;
import dev.treenode.spi.ResultStack;
import dev.treenode.spi.Root;
import dev.treenode.spi.Selection;
import org.jspecify.annotations.Nullable;

/**
 * Rewrites a tree in one traversal until it is settled, which means that no rule changes any node.
 * A node's children are settled first. If a rule or the node's own constructor then makes something
 * else of it, the pass goes through that in the same place, but not into the subtrees that it has
 * kept.
 */
public abstract class FusedPass extends Pass {
  /**
   * An open place whose node has been replaced.
   *
   * @param original the node that stood there first
   * @param rule the number of the rule that made the latest change
   * @param settled the old node's children and all below them
   */
  private record Replaced(
      int depth,
      Object original,
      int rewrites,
      int rule,
      NodeSearch settled,
      @Nullable Replaced outer) {}

  /** The settled children of each open node. */
  private final ResultStack<Object> children = new ResultStack<>();

  private final ChildStack listed = new ChildStack(Selection.everything(Edges.ALL));
  private final Repeats repeats = new Repeats();

  /** What each object has become. It is null unless objects are known to be shared. */
  private @Nullable IdentityTable<Object> known;

  /** The innermost such place. It is null in the input. */
  private @Nullable Replaced replaced;

  /** Whether the node just entered is settled already. */
  private boolean spared;

  /** The replacements that the thread's stack holds. */
  private int nested;

  private long newNodes;
  private long newDeepNodes;
  private int repeatingRule = -1;

  /** Creates a pass for one run, which may settle each object only once from the start. */
  protected FusedPass(boolean remembers) {
    super(Selection.everything(Edges.ALL), Selection.ENTER | Selection.EXIT);
    known = remembers ? new IdentityTable<>() : null;
  }

  /** Returns the result of the first rule that changes a node, or else the node. */
  protected abstract Object applyFirst(NodeType type, Object node, boolean isOfInput);

  /** Returns the number of the rule that made the latest change. */
  protected abstract int latestRule();

  /** Fails if a place has been rewritten too often, or is too deep. */
  protected abstract void checkPlace(int rewrites, int depth, @Nullable Root rebuilt);

  /** Fails if there are too many new nodes, the latest of them from a rule. */
  protected abstract void checkGrowth(long newNodes, int rule);

  /** Returns a rule that may have added more paths to the tree than new nodes, or -1. */
  protected final int repeatingRule() {
    return repeatingRule;
  }

  @Override
  public final Object onEnter(NodeType type, Object node) {
    Object result = known == null ? null : known.get(node);
    if (result != null) {
      repeatingRule = result == node && replaced == null ? repeatingRule : latestRule();
    } else if (replaced == null || !isKept(replaced, type, node)) {
      children.open();
      return node;
    }
    spared = true;
    skipChildren();
    return result == null ? node : result;
  }

  private boolean isKept(Replaced place, NodeType type, Object node) {
    KeptSearch.Part<Family> kept = place.settled.find(type, node);
    if (kept == null) {
      checkGrowth(++newNodes, place.rule);
    } else if (!place.settled.keep(kept)) {
      repeatingRule = place.rule;
    }
    return kept != null;
  }

  @Override
  protected final @Nullable Object onExit(NodeType type, Object entered, Object node) {
    if (spared) {
      spared = false;
      children.add(node);
      return settle(entered, node);
    } else if (known == null && !type.isLeaf && repeats.sample(entered, children.count())) {
      known = new IdentityTable<>();
    }
    if (node != entered && !hasTheChildren(type, node)) {
      return replace(type, entered, node, /* byRule= */ false);
    }
    Object result = applyFirst(type, node, node == entered && replaced == null);
    if (result != node) {
      return replace(type, entered, result, /* byRule= */ true);
    }
    children.close(node);
    return settle(entered, node);
  }

  @Override
  protected final @Nullable Object onDisplaced(
      NodeType type, Object entered, Object answer, boolean fromBelow) {
    return replace(type, entered, answer, /* byRule= */ false);
  }

  /** A constructor may have made children of its own, which no rule has seen. */
  private boolean hasTheChildren(NodeType type, Object node) {
    listed.truncate(0);
    boolean same = listed.pushChildren(type, node) == children.count();
    for (int i = 0; same && i < listed.size(); i++) {
      same = listed.value(i) == children.get(i);
    }
    return same;
  }

  /** Ends a place with its last node. */
  private Object settle(Object entered, Object node) {
    Object original = entered;
    if (replaced != null && replaced.depth == children.depth()) {
      original = replaced.original;
      replaced = replaced.outer;
    }
    if (known != null) {
      known.put(original, null, node);
    }
    return node;
  }

  private @Nullable Object replace(NodeType oldType, Object entered, Object next, boolean byRule) {
    NodeSearch settled = new NodeSearch();
    listed.truncate(0);
    listed.pushChildren(oldType, entered);
    for (int i = 0; i < listed.size(); i++) {
      settled.add(children.get(i), listed.family(i));
    }
    children.discard();
    int depth = children.depth();
    Replaced place =
        replaced != null && replaced.depth == depth
            ? new Replaced(
                depth,
                replaced.original,
                replaced.rewrites + 1,
                latestRule(),
                settled,
                replaced.outer)
            : new Replaced(depth, entered, 1, latestRule(), settled, replaced);
    replaced = place;
    NodeType type = oldType.family().typeOfReplacement(next);
    checkPlace(place.rewrites, depth, byRule || type == null ? null : new Root(type, next));
    if (type == null) {
      // What is no node goes to its parent to be refused.
      children.add(next);
      return settle(entered, next);
    } else if (depth > RECURSION_LIMIT / 2) {
      countAhead(new Root(type, next, Edges.ALL), place);
    }
    // Each replacement takes as much of the thread's stack as a few levels.
    Object result = visitInPlace(type.family(), next, depth + 3 * ++nested);
    nested--;
    return result;
  }

  /**
   * Counts a deep replacement's new nodes at once. Nodes are otherwise counted as they are entered,
   * and a rule that keeps firing on its first child would leave any number waiting.
   */
  private void countAhead(Root replacement, Replaced place) {
    new Pass(Selection.everything(Edges.ALL), Selection.ENTER) {
      @Override
      public Object onEnter(NodeType type, Object node) {
        if (place.settled.find(type, node) != null) {
          skipChildren();
        } else {
          checkGrowth(++newDeepNodes, place.rule);
        }
        return node;
      }
    }.run(replacement);
  }
}
