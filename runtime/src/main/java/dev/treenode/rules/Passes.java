package dev.treenode.rules;

import dev.treenode.rules.index.IndexPass;
import dev.treenode.rules.index.RuleIndex;
import dev.treenode.rules.index.Thresholds;
import dev.treenode.spi.Root;
import org.jspecify.annotations.Nullable;

/**
 * Runs each pass of a rule by an index or without one, whichever is likely to be quicker, and keeps
 * the index from pass to pass. A session keeps it from run to run too.
 */
final class Passes {
  /** An index starts afresh after this pass, long before the numbers would overflow. */
  private static final int LAST_PASS = 1 << 30;

  private final Schedule schedule;
  private final Thresholds thresholds;
  private @Nullable RuleIndex index;
  private @Nullable IndexPass indexPass;

  /**
   * For each rule, its latest pass in this index as a pure rule. It has declined all that is older.
   */
  private int[] lastPasses = {};

  /** How many more passes to run before an index is worth reading the tree for. */
  private int plainPassesLeft;

  Passes(Schedule schedule, Thresholds thresholds) {
    this.schedule = schedule;
    this.thresholds = thresholds;
  }

  void startRun(boolean inSession) {
    indexPass = null;
    boolean manyPasses = inSession || schedule.likelyPasses >= thresholds.plainPasses();
    plainPassesLeft = manyPasses ? 0 : thresholds.plainPasses();
  }

  /**
   * Runs one pass of a rule, and returns the new tree.
   *
   * @param bit that of the rule's class
   * @param id the rule's number in the schedule
   */
  Root run(RuleCalls calls, Rule<?> rule, Root tree, boolean pure, int bit, int id) {
    RuleIndex ready = rule.order() == Rule.Order.ROOT_ONLY ? null : indexOf(tree);
    if (ready == null) {
      return PlainPass.run(calls, rule, tree, pure);
    }
    int since = pure ? lastPasses[id] : 0;
    if (!ready.has(bit, since)) {
      return tree;
    }
    indexPass = indexPass == null ? new IndexPass(ready, calls) : indexPass;
    calls.startPass(rule, /* watchesSharing= */ pure);
    Root result;
    try {
      result = tree.with(indexPass.run(bit, since, calls.growth.maxSize(tree, ready.size())));
    } catch (RuleCalls.SharingFound found) {
      dropIndex();
      return PlainPass.runAgain(calls, tree);
    } catch (RuntimeException e) {
      throw calls.refused(null, e);
    }
    if (pure) {
      lastPasses[id] = ready.pass();
    }
    if (ready.isIntact()) {
      calls.growth.setSize(ready.size());
    } else {
      dropIndex();
      calls.growth.check(rule, result);
    }
    return result;
  }

  /** Returns an index that is up to date with a tree, or null if the next pass should be plain. */
  private @Nullable RuleIndex indexOf(Root tree) {
    if (plainPassesLeft > 0) {
      plainPassesLeft--;
      return null;
    } else if (index == null || index.pass() > LAST_PASS) {
      index = new RuleIndex(schedule.classes, tree, thresholds);
      indexPass = null;
      lastPasses = new int[schedule.rules.size()];
    } else {
      index.follow(tree);
    }
    if (!index.isIntact()) {
      dropIndex();
    }
    return index;
  }

  private void dropIndex() {
    index = null;
    indexPass = null;
    plainPassesLeft = thresholds.plainPasses();
  }
}
