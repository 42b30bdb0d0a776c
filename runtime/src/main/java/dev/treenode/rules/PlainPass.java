package dev.treenode.rules;

import dev.treenode.spi.Edges;
import dev.treenode.spi.IdentityTable;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Pass;
import dev.treenode.spi.Repeats;
import dev.treenode.spi.Root;
import dev.treenode.spi.Selection;
import dev.treenode.walk.Cursor;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One pass of a rule with no index, which is quicker for a few passes and for a rule that rewrites
 * much of the tree. It is a transform that also checks growth, and that reads a shared subtree once
 * if the rule is pure or has no node there.
 */
final class PlainPass extends Pass {
  /**
   * A node that has been entered and not left. Only a pass that remembers or has places keeps it.
   */
  private static final class Open {
    final Object original;
    final long callsBefore;
    final @Nullable Open outer;
    @Nullable Cursor<Object> place;
    int children;

    Open(Object original, long callsBefore, @Nullable Open outer) {
      this.original = original;
      this.callsBefore = callsBefore;
      this.outer = outer;
    }
  }

  private static final int SMALL_TREE = 64;

  private final RuleCalls calls;
  private final boolean topDown;
  private final boolean pure;
  private final boolean withPlaces;

  // A small tree needs no look-out for shared subtrees.
  private int parents;
  private @Nullable Repeats repeats;

  /** What each object has become. It is null unless objects are known to be shared. */
  private @Nullable IdentityTable<Object> known;

  private @Nullable Open open;

  /** Whether the node just entered was known. */
  private boolean spared;

  private PlainPass(RuleCalls calls, Root tree, boolean pure) {
    super(calls.rule.selectionIn(tree), calls.isTopDown() ? Selection.ENTER : Selection.EXIT);
    this.calls = calls;
    this.pure = pure;
    topDown = calls.isTopDown();
    withPlaces = calls.takesPlaces();
    if (withPlaces) {
      useBothCallbacks();
    }
  }

  /** Runs one pass of a rule, and returns the new tree. */
  static Root run(RuleCalls calls, Rule<?> rule, Root tree, boolean pure) {
    calls.startPass(rule, /* watchesSharing= */ pure);
    try {
      return new PlainPass(calls, tree, pure).over(tree);
    } catch (RuleCalls.SharingFound found) {
      return runAgain(calls, tree);
    }
  }

  /** Starts a pure rule's pass again, and remembers what each object becomes. */
  static Root runAgain(RuleCalls calls, Root tree) {
    calls.growth.loseCount();
    calls.growth.check(calls.rule, tree);
    calls.startPass(calls.rule, /* watchesSharing= */ false);
    PlainPass pass = new PlainPass(calls, tree, /* pure= */ true);
    pass.remember();
    return pass.over(tree);
  }

  private Root over(Root tree) {
    Root result;
    try {
      result =
          tree.with(
              calls.rule.order() == Rule.Order.ROOT_ONLY
                  ? offer(
                      tree.type(), tree.node(), false, withPlaces ? Cursor.at(null, 0, tree) : null)
                  : run(tree));
    } catch (RuntimeException e) {
      throw calls.refused(null, e);
    }
    if (result != tree) {
      calls.growth.check(calls.rule, result);
    }
    return result;
  }

  /** Takes a top-down pass that began on an index through the children of one replacement. */
  static Object below(RuleCalls calls, Root match, Object result, @Nullable Cursor<Object> place) {
    PlainPass pass = new PlainPass(calls, calls.growth.input, /* pure= */ calls.watchesSharing);
    if (place != null) {
      pass.open = new Open(result, calls.calls, null);
      pass.open.place = place.replacedBy(result);
    }
    return Objects.requireNonNull(pass.resume(match.type(), match.node(), result, 0));
  }

  private Object offer(
      NodeType type, Object node, boolean rebuilt, @Nullable Cursor<Object> place) {
    Object result = calls.offer(type, node, rebuilt, place);
    if (result != node) {
      calls.growth.add(calls.rule, type, node, result);
    }
    return result;
  }

  @Override
  public Object onEnter(NodeType type, Object node) {
    Object result = known == null && !withPlaces ? node : keepTrack(type, node);
    if (spared || !topDown) {
      return result;
    }
    result = offer(type, node, /* rebuilt= */ false, open == null ? null : open.place);
    if (result != node
        && open != null
        && open.place != null
        && type.family().typeOfReplacement(result) != null) {
      open.place = open.place.replacedBy(result);
    }
    if (!withPlaces) {
      sample(type, node);
    }
    return result;
  }

  /** Opens a node, or returns what it has become and leaves out its children. */
  private Object keepTrack(NodeType type, Object node) {
    if (open != null) {
      open.children++;
    }
    Object result = known == null ? null : known.get(node);
    if (result != null) {
      if (result != node) {
        calls.growth.loseCount();
      }
      spared = true;
      skipChildren();
      return result;
    }
    open = new Open(node, calls.calls, open);
    open.place = withPlaces ? placeOf(open, type, node) : null;
    return node;
  }

  private static Cursor<Object> placeOf(Open at, NodeType type, Object node) {
    Root subtree = new Root(type, node, Edges.ALL);
    return at.outer == null
        ? Cursor.at(null, 0, subtree)
        : Cursor.at(at.outer.place, at.outer.children - 1, subtree);
  }

  @Override
  protected Object onExit(NodeType type, Object entered, Object node) {
    if (spared) {
      spared = false;
      return node;
    }
    Object result =
        close(
            topDown ? node : offer(type, node, node != entered, open == null ? null : open.place));
    sample(type, entered);
    return result;
  }

  @Override
  protected Object onDisplaced(NodeType type, Object entered, Object answer, boolean fromBelow) {
    calls.growth.loseCount();
    return fromBelow ? close(answer) : onExit(type.family().typeOf(answer), entered, answer);
  }

  /** The nodes that were entered before the pass began to remember are not open. */
  private Object close(Object result) {
    if (open != null) {
      if (known != null && (pure || open.callsBefore == calls.calls)) {
        known.put(open.original, null, result);
      }
      open = open.outer;
    }
    return result;
  }

  private void sample(NodeType type, Object node) {
    if (!type.isLeaf && known == null && (repeats != null || ++parents > SMALL_TREE)) {
      repeats = repeats == null ? new Repeats() : repeats;
      if (repeats.sample(node, pure ? type.width(node) : 1)) {
        remember();
      }
    }
  }

  private void remember() {
    known = new IdentityTable<>();
    useBothCallbacks();
  }
}
