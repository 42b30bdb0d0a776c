package dev.treenode.rules;

import dev.treenode.TreeNode;
import dev.treenode.internal.ChildStack;
import org.jspecify.annotations.Nullable;

/** The part of a {@link FusedPass} that may go to any depth, and so runs on an explicit stack. */
final class Normalizer {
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
  }

  private final Kinds kinds;
  private final FusedRules rules;
  private final ChildStack stack = new ChildStack(/* crossesFamilies= */ true, 16);
  private final NormalNodes normal = new NormalNodes();
  private final ChildCheck check = new ChildCheck();
  private final Frame top = new Frame(null);

  Normalizer(Kinds kinds, FusedRules rules) {
    this.kinds = kinds;
    this.rules = rules;
  }

  /** Returns the normal form of a tree. */
  TreeNode<?> settle(TreeNode<?> tree) {
    start(tree);
    return finish();
  }

  /** Returns the normal form of what a rule made of a node whose children are settled. */
  TreeNode<?> settleInPlaceOf(TreeNode<?> old, TreeNode<?> replacement) {
    start(old);
    put(top, replacement);
    return startAgain(top, replacement) ? replacement : finish();
  }

  private void start(TreeNode<?> node) {
    stack.truncate(0);
    stack.push(node);
    top.rewrites = 0;
    open(top, node, kinds.of(node));
  }

  private TreeNode<?> finish() {
    Frame frame = top;
    while (frame != null) {
      if (frame.nextChild < stack.size()) {
        frame = enterChild(frame);
      } else if (leave(frame)) {
        frame = frame.above;
      }
    }
    return stack.get(0);
  }

  private Frame enterChild(Frame parent) {
    int slot = parent.nextChild++;
    TreeNode<?> child = stack.get(slot);
    Kind kind = kinds.of(child);
    if (kind.isLeaf ? kind.matches.length == 0 : normal.contains(child)) {
      return parent;
    }
    if (parent.below == null) {
      parent.below = new Frame(parent);
    }
    Frame frame = parent.below;
    frame.slot = slot;
    frame.rewrites = 0;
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
  private boolean leave(Frame frame) {
    TreeNode<?> node = stack.get(frame.slot);
    Kind kind = kinds.of(node);
    if (frame.hasNewChild) {
      TreeNode<?> rebuilt = stack.rebuild(node, frame.firstChild);
      put(frame, rebuilt);
      Object[] supplied = stack.copyFrom(frame.firstChild).toArray();
      if (!check.holds(rebuilt, kind, supplied, 0, supplied.length)
          && FusedRules.differs(node, rebuilt)) {
        return startAgain(frame, rebuilt);
      }
      node = rebuilt;
    }
    long changesBefore = rules.changes();
    TreeNode<?> result = rules.applyFirst(node, kind);
    if (result != node) {
      put(frame, result);
    }
    if (rules.changes() != changesBefore) {
      return startAgain(frame, result);
    }
    normal.add(result);
    stack.truncate(frame.firstChild);
    if (frame.rewrites > 0) {
      normal.leaveReplacement();
    }
    return true;
  }

  private void put(Frame frame, TreeNode<?> node) {
    stack.set(frame.slot, node);
    if (frame.above != null) {
      frame.above.hasNewChild = true;
    }
  }

  /** Goes on with a place's new node, and returns whether that is already settled. */
  private boolean startAgain(Frame frame, TreeNode<?> node) {
    if (frame.rewrites > 0) {
      normal.leaveReplacement();
    }
    rules.checkProgress(++frame.rewrites, frame.depth);
    normal.enterReplacement(stack, frame.firstChild);
    stack.truncate(frame.firstChild);
    Kind kind = kinds.of(node);
    if (kind.isLeaf ? kind.matches.length == 0 : normal.contains(node)) {
      normal.leaveReplacement();
      return true;
    }
    open(frame, node, kind);
    return false;
  }
}
