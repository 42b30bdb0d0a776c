package dev.treenode.rules.fusion;

import dev.treenode.spi.ChildMapper;
import dev.treenode.spi.ChildStack;
import dev.treenode.spi.Edges;
import dev.treenode.spi.Family;
import dev.treenode.spi.KeptSearch;
import dev.treenode.spi.NodeSearch;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Pass;
import dev.treenode.spi.Root;
import dev.treenode.spi.Selection;
import dev.treenode.spi.Stepper;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Rewrites a tree in one traversal until it is settled, which means that no rule changes any node.
 * A node's children are settled first. If a rule or the node's own constructor then makes something
 * else of it, that is settled in its place.
 */
public abstract class FusedPass extends ChildMapper {
  /** What a replacement may have kept: the old node's children and all below them. */
  private record Settled(int rule, NodeSearch nodes) {}

  /** A place that is being settled below the recursion limit. */
  private record Visit(Object entered, int start, int rewrites, @Nullable Settled outer) {}

  /** The settled children of each open node. */
  private final ChildStack children = new ChildStack(Selection.everything(Edges.ALL));

  /** What the innermost replacement may have kept. It is null in the input. */
  private @Nullable Settled settled;

  private int depth;
  private long newNodes;
  private long newDeepNodes;
  private int repeatingRule = -1;

  /** Creates a pass for one run. */
  protected FusedPass() {
    super(Selection.everything(Edges.ALL));
  }

  /** Returns the result of the first rule that changes a node, or else the node. */
  protected abstract Object applyFirst(NodeType type, Object node);

  /** Returns the number of the rule that made the latest change. */
  protected abstract int latestRule();

  /** Fails if a place has been rewritten too often, or is too deep. */
  protected abstract void checkPlace(int rewrites, int depth, @Nullable Root rebuilt);

  /** Fails if there are too many new nodes, the latest of them from a rule. */
  protected abstract void checkGrowth(long newNodes, int rule);

  /** Returns the normal form of a tree. */
  protected final Root normalForm(Root tree) {
    return tree.with(settle(tree.type(), tree.node()));
  }

  /** Returns a rule that may have put a subtree in two places, which costs no new node; or -1. */
  protected final int repeatingRule() {
    return repeatingRule;
  }

  @Override
  public final Object pastLimit(Family family, Object child) {
    Object result = settle(family.typeOf(child), child);
    children.push(family.slot(), result);
    return result;
  }

  @SuppressWarnings("ReferenceEquality")
  private Object settle(NodeType firstType, Object first) {
    if (depth == RECURSION_LIMIT) {
      return stepThrough(firstType, first);
    }
    Settled outer = settled;
    Object node = first;
    NodeType type = firstType;
    // What is no node has no type, and goes to its parent to be refused.
    for (int rewrites = 0; type != null && !isSettled(node); rewrites++) {
      int start = children.size();
      depth++;
      Object rebuilt = type.holds(Edges.ALL) ? mapChildren(type, node) : node;
      depth--;
      type = rebuilt.getClass() == node.getClass() ? type : type.family().typeOf(rebuilt);
      Object next = successor(type, rebuilt, rebuilt != node, start, rewrites, depth);
      if (next == null) {
        node = rebuilt;
        break;
      }
      node = next;
      type = type.family().typeOfReplacement(next);
    }
    // The test spares most nodes a store, and its barrier.
    if (settled != outer) {
      settled = outer;
    }
    return node;
  }

  /** The same as {@link #settle}, at any depth. */
  private Object stepThrough(NodeType firstType, Object first) {
    Stepper at = new Stepper(Selection.everything(Edges.ALL)).start(firstType, first);
    Visit earlier = null;
    while (at.next()) {
      NodeType type = at.nodeType();
      if (at.isEntering()) {
        boolean open = type != null && !isSettled(at.node());
        int start = open ? children.size() : -1;
        at.setNote(
            earlier == null
                ? new Visit(at.node(), start, 0, settled)
                : new Visit(at.node(), start, earlier.rewrites + 1, earlier.outer));
        earlier = null;
        if (open) {
          at.openChildren();
        }
        continue;
      }
      Visit visit = (Visit) Objects.requireNonNull(at.note(0));
      Object node = at.node();
      Object next =
          type == null || visit.start < 0
              ? null
              : successor(
                  type, node, node != visit.entered, visit.start, visit.rewrites, at.depth());
      if (next != null) {
        earlier = visit;
        at.replace(next);
        at.enterAgain();
        countAhead(at, Objects.requireNonNull(settled));
      } else {
        at.setNote(null);
        settled = visit.outer;
        if (at.depth() > 0) {
          children.push(at.shape(), node);
        }
      }
    }
    return at.node();
  }

  /**
   * Counts a deep replacement's new nodes at once. Nodes are otherwise counted as they are entered,
   * and a rule that keeps firing on its first child would leave any number waiting.
   */
  private void countAhead(Stepper at, Settled known) {
    if (at.nodeType() == null) {
      return;
    }
    new Pass(Selection.everything(Edges.ALL), Selection.ENTER) {
      @Override
      public Object onEnter(NodeType type, Object node) {
        if (known.nodes.find(node) != null) {
          skipChildren();
        } else {
          checkGrowth(++newDeepNodes, known.rule);
        }
        return node;
      }
    }.run(at.root());
  }

  private boolean isSettled(Object node) {
    Settled known = settled;
    if (known == null) {
      return false;
    }
    KeptSearch.Part<Family> kept = known.nodes.find(node);
    if (kept != null) {
      repeatingRule = known.nodes.keep(kept) ? repeatingRule : known.rule;
      return true;
    }
    checkGrowth(++newNodes, known.rule);
    return false;
  }

  /** Returns what has yet to be settled in the place of a node, or null if the node is settled. */
  private @Nullable Object successor(
      NodeType type, Object node, boolean isRebuilt, int start, int rewrites, int level) {
    boolean asBuilt = !isRebuilt || hasChildrenFrom(start, type, node);
    Object next = asBuilt ? applyFirst(type, node) : node;
    if (asBuilt && next == node) {
      children.truncate(start);
      return null;
    }
    checkPlace(rewrites + 1, level, asBuilt ? null : new Root(type, node));
    settled = new Settled(latestRule(), new NodeSearch());
    for (int i = start; i < children.size(); i++) {
      settled.nodes.add(Objects.requireNonNull(children.value(i)), children.family(i));
    }
    children.truncate(start);
    return next;
  }

  /** A constructor may have made children of its own, which no rule has seen. */
  private boolean hasChildrenFrom(int start, NodeType type, Object node) {
    int end = children.size();
    boolean same = children.pushChildren(type, node) == end - start;
    for (int i = start; same && i < end; i++) {
      same = children.value(i) == children.value(i + end - start);
    }
    children.truncate(end);
    return same;
  }
}
