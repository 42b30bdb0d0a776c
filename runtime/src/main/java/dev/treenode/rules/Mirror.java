package dev.treenode.rules;

import dev.treenode.TreeNode;
import dev.treenode.internal.Scope;
import org.jspecify.annotations.Nullable;

/**
 * The cells of a tree for some rules, kept from pass to pass and, in a session, from run to run.
 */
final class Mirror {
  private final Kinds kinds;
  private @Nullable Cell input;
  private @Nullable Cell latest;
  private boolean awaitsInput;

  /** Kept between the passes of a run, and taken out while in use, since a rule may start a run. */
  private @Nullable PrunedPass idle;

  Mirror(Kinds kinds) {
    this.kinds = kinds;
  }

  void startRun() {
    awaitsInput = true;
  }

  /** Lets go of the trees between the input and the result. */
  void endRun() {
    idle = null;
  }

  /** Runs one pass of the rule with an index among this mirror's. */
  TreeNode<?> rewrite(TreeNode<?> tree, MeteredRule rule, int index) {
    Cell root = cellOf(tree);
    if (awaitsInput) {
      input = root;
      awaitsInput = false;
    }
    long bit = 1L << index;
    if ((root.pending & bit) != 0) {
      PrunedPass pass = idle == null ? new PrunedPass(kinds) : idle;
      idle = null;
      try (Scope scope = Scope.open(null)) {
        root = pass.rewrite(root, rule, bit, scope);
      } catch (RuntimeException e) {
        throw rule.blame(e);
      }
      idle = pass;
    }
    latest = root;
    return root.node;
  }

  private Cell cellOf(TreeNode<?> tree) {
    if (latest == null) {
      return Cell.unread(tree, Cell.NO_CHILDREN);
    } else if (latest.node == tree) {
      return latest;
    } else if (input != null && input.node == tree) {
      return input;
    }
    return new CellReader(kinds).replace(latest, tree);
  }
}
