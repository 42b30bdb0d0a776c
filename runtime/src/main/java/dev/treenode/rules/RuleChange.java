package dev.treenode.rules;

import dev.treenode.TreeView;
import dev.treenode.internal.text.Difference;
import dev.treenode.print.TreeDiff;
import dev.treenode.spi.Comparison;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Root;
import java.util.Optional;

/**
 * A change that a rule made: to the whole tree in one pass or, in a fused batch, to one subtree. It
 * may be a change to metadata alone.
 */
public final class RuleChange {
  private final Batch batch;
  private final int pass;
  private final Rule<?> rule;
  private final TreeView<?> before;
  private final TreeView<?> after;

  RuleChange(Batch batch, int pass, Rule<?> rule, Root before, Root after) {
    this.batch = batch;
    this.pass = pass;
    this.rule = rule;
    this.before = TreeView.ofRoot(before);
    this.after = TreeView.ofRoot(after);
  }

  /** Returns the batch that was running. */
  public Batch batch() {
    return batch;
  }

  /** Returns the number of the batch's pass, from 1. */
  public int pass() {
    return pass;
  }

  /** Returns the rule that made the change. */
  public Rule<?> rule() {
    return rule;
  }

  /** Returns the tree that the rule was given. */
  public TreeView<?> before() {
    return before;
  }

  /** Returns the tree that the rule made of it. */
  public TreeView<?> after() {
    return after;
  }

  /** Returns whether two trees differ, if only in their metadata. */
  static boolean isChange(NodeType type, Object before, Object after) {
    return before != after
        && (!Comparison.equal(type, before, after)
            || Difference.first(
                    new Root(type, before), new Root(type, after), /* withMetadata= */ true)
                .isPresent());
  }

  /** Computes the first structural difference or, if there is none, the first in metadata. */
  public TreeDiff diff() {
    return diff(before, after).orElseThrow();
  }

  static Optional<TreeDiff> diff(TreeView<?> before, TreeView<?> after) {
    return TreeDiff.between(before, after).or(() -> TreeDiff.includingMetadata(before, after));
  }

  /** Returns a line that names the rule, batch and pass, and then the diff. */
  @Override
  public String toString() {
    return "Rule " + rule + " in batch " + batch + ", pass " + pass + ":\n" + diff();
  }
}
