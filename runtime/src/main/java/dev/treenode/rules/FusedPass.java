package dev.treenode.rules;

import dev.treenode.TreeNode;
import dev.treenode.internal.ChildStack;
import dev.treenode.internal.Scope;
import dev.treenode.spi.Walker;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Takes a tree to the normal form of a batch's rules, innermost first, in one traversal. */
final class FusedPass {
  /** A place in the tree. Its node is on the stack at {@code slot}; its children are on top. */
  private static final class Frame {
    final @Nullable Frame above;
    final int depth;
    @Nullable Frame below;
    int slot;
    int firstChild;
    int nextChild;
    int rewrites;
    boolean hasNewChild;

    Frame(@Nullable Frame above) {
      this.above = above;
      depth = above == null ? 0 : above.depth + 1;
    }

    Frame below(int childSlot) {
      if (below == null) {
        below = new Frame(this);
      }
      below.slot = childSlot;
      below.rewrites = 0;
      return below;
    }
  }

  private final Batch batch;
  private final Kinds kinds;
  private final MeteredRule[] rules;
  private final boolean timed;
  private final Consumer<RuleChange> trace;
  private final ChildStack stack;
  private final NormalNodes normal;

  /** For each rule, the number of its latest change, counted over all rules from 1. */
  private final long[] latestChanges;

  private long changes;
  private @Nullable RuleChange lastChange;
  private @Nullable MeteredRule lastToRewrite;

  FusedPass(
      Batch batch, Kinds kinds, MeteredRule[] rules, boolean timed, Consumer<RuleChange> trace) {
    this.batch = batch;
    this.kinds = kinds;
    this.rules = rules;
    this.timed = timed;
    this.trace = trace;
    stack = KindWalker.newStack(kinds);
    normal = new NormalNodes(kinds);
    latestChanges = new long[rules.length];
  }

  TreeNode<?> rewrite(TreeNode<?> tree) {
    stack.push(tree);
    Frame frame = new Frame(null);
    open(frame, tree, kinds.of(tree));
    try (Scope scope = Scope.open(null)) {
      while (frame != null) {
        if (frame.nextChild < stack.size()) {
          frame = enterChild(frame);
        } else if (settle(frame, scope)) {
          frame = frame.above;
        }
      }
    }
    return stack.get(0);
  }

  /** Returns the rules that changed the structure. */
  List<Rule> effectiveRules() {
    return rulesWithChangesAfter(0);
  }

  private Frame enterChild(Frame parent) {
    int slot = parent.nextChild++;
    TreeNode<?> child = stack.get(slot);
    Kind kind = kinds.of(child);
    if (kind.isLeaf ? kind.ruleIndices.length == 0 : normal.contains(child)) {
      return parent;
    }
    Frame frame = parent.below(slot);
    open(frame, child, kind);
    return frame;
  }

  private void open(Frame frame, TreeNode<?> node, Kind kind) {
    frame.firstChild = stack.size();
    frame.nextChild = stack.size();
    frame.hasNewChild = false;
    if (!kind.isLeaf) {
      stack.pushChildren(node);
    }
  }

  /** Offers a node whose children are settled, and returns whether its place is settled too. */
  private boolean settle(Frame frame, Scope scope) {
    TreeNode<?> node = stack.get(frame.slot);
    if (frame.hasNewChild) {
      TreeNode<?> rebuilt = rebuild(node, frame.firstChild);
      put(frame, rebuilt);
      // A constructor that normalises may have made nodes that no rule has seen.
      if (!KindWalker.holds(rebuilt, stack, frame.firstChild) && differs(node, rebuilt)) {
        return startAgain(frame, node, rebuilt);
      }
      node = rebuilt;
    }
    for (int index : kinds.of(node).ruleIndices) {
      TreeNode<?> result = offer(rules[index], node, scope);
      if (result != node) {
        lastToRewrite = rules[index];
        put(frame, result);
        if (differs(node, result)) {
          latestChanges[index] = ++changes;
          lastChange = new RuleChange(batch, 1, rules[index].rule, node, result);
          trace.accept(lastChange);
          return startAgain(frame, node, result);
        }
        node = result;
      }
    }
    normal.add(node);
    stack.truncate(frame.firstChild);
    if (frame.rewrites > 0) {
      normal.leaveReplacement();
    }
    return true;
  }

  private TreeNode<?> offer(MeteredRule rule, TreeNode<?> node, Scope scope) {
    if (!timed) {
      return rule.offer(node, scope);
    }
    long start = System.nanoTime();
    TreeNode<?> result = rule.offer(node, scope);
    rule.nanos += System.nanoTime() - start;
    return result;
  }

  private TreeNode<?> rebuild(TreeNode<?> node, int firstChild) {
    try {
      return stack.rebuild(node, firstChild);
    } catch (RuntimeException e) {
      throw lastToRewrite == null ? e : lastToRewrite.blame(e);
    }
  }

  private void put(Frame frame, TreeNode<?> node) {
    stack.set(frame.slot, node);
    if (frame.above != null) {
      frame.above.hasNewChild = true;
    }
  }

  /** Goes on with a place's new node, and returns whether that is already settled. */
  private boolean startAgain(Frame frame, TreeNode<?> old, TreeNode<?> node) {
    if (frame.rewrites > 0) {
      normal.leaveReplacement();
    }
    frame.rewrites++;
    // A pass without end has no end either at one place or in depth.
    if (lastChange != null && frame.rewrites > batch.limit()) {
      List<Rule> firing = rulesWithChangesAfter(changes - (batch.limit() + 1L) / 2);
      throw RuleException.unsettled(batch, firing, lastChange);
    } else if (lastChange != null && frame.depth >= Walker.MAX_REWRITE_DEPTH) {
      throw RuleException.tooDeep(lastChange.rule(), old);
    }
    normal.enterReplacement(stack, frame.firstChild);
    stack.truncate(frame.firstChild);
    Kind kind = kinds.of(node);
    if (!kind.isLeaf && normal.contains(node)) {
      normal.leaveReplacement();
      return true;
    }
    open(frame, node, kind);
    return false;
  }

  private static boolean differs(TreeNode<?> before, TreeNode<?> after) {
    return before.getClass() != after.getClass() || !before.structurallyEquals(after);
  }

  private List<Rule> rulesWithChangesAfter(long change) {
    return IntStream.range(0, rules.length)
        .filter(i -> latestChanges[i] > Math.max(0, change))
        .mapToObj(i -> rules[i].rule)
        .distinct()
        .toList();
  }
}
