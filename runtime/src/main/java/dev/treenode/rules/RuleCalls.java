package dev.treenode.rules;

import dev.treenode.rules.index.IndexPass;
import dev.treenode.spi.Edges;
import dev.treenode.spi.IdentityTable;
import dev.treenode.spi.Misfit;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.OriginScope;
import dev.treenode.spi.Root;
import dev.treenode.walk.Cursor;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Calls the rules of one run, whichever traversal finds their nodes. It sets the origin, counts,
 * stops the run when asked to, and adds the rule to any failure.
 */
final class RuleCalls implements IndexPass.Offers, AutoCloseable {
  /**
   * Ends a pass in which a pure rule has fired twice on one object, so that it can start again and
   * keep what is shared. Remembering every result from the start would slow down all other trees.
   */
  static final class SharingFound extends RuntimeException {
    private static final long serialVersionUID = 1;

    SharingFound() {
      super(null, null, false, false);
    }
  }

  final OriginScope origins = OriginScope.open();
  private final @Nullable Object value;
  private final @Nullable Duration timeLimit;
  private final long start;

  /** Whether to tell the results that differ from those that are only other objects. */
  private final boolean measured;

  @SuppressWarnings("NullAway.Init") // Each batch sets it.
  Growth growth;

  @SuppressWarnings("NullAway.Init") // Each pass sets it.
  Rule<?> rule;

  // The counts of the current pass.
  long calls;
  long rewrites;

  // The node of the latest rewrite, kept without a wrapper since most are never asked for.
  private @Nullable NodeType lastType;
  private @Nullable Object lastNode;

  boolean watchesSharing;
  private @Nullable IdentityTable<Boolean> firedOn;

  RuleCalls(@Nullable Object value, @Nullable Duration timeLimit, boolean measured) {
    this.value = value;
    this.timeLimit = timeLimit;
    this.measured = measured;
    start = timeLimit == null ? 0 : System.nanoTime();
  }

  @Override
  public void close() {
    origins.close();
  }

  /** Starts a pass, which may have to throw {@link SharingFound}. */
  void startPass(Rule<?> next, boolean watchesSharing) {
    rule = next;
    this.watchesSharing = watchesSharing;
    calls = 0;
    rewrites = 0;
    lastNode = null;
    firedOn = null;
  }

  void checkNotStopped(Rule<?> at) {
    if (Thread.currentThread().isInterrupted()) {
      throw RuleException.stopped(at, "was interrupted");
    } else if (timeLimit != null
        && Duration.ofNanos(System.nanoTime() - start).compareTo(timeLimit) > 0) {
      throw RuleException.stopped(at, "passed its time limit of " + timeLimit.toMillis() + " ms");
    }
  }

  @Override
  public boolean isTopDown() {
    return rule.order() == Rule.Order.TOP_DOWN;
  }

  @Override
  public boolean takesPlaces() {
    return rule.takesContext();
  }

  @Override
  public Object offer(NodeType type, Object node, boolean rebuilt, @Nullable Cursor<Object> place) {
    if (!rule.takes(node)) {
      return node;
    }
    checkNotStopped(rule);
    calls++;
    origins.moveTo(type, node);
    Object result = rule.offer(type, node, place == null ? null : new RuleContext(place, value));
    if (result != node) {
      rewrites += measured && RuleChange.isChange(type, node, result) ? 1 : 0;
      noteRewrite(type, node, /* isOfInput= */ !rebuilt);
    }
    return result;
  }

  /** A shared subtree that changes has a first node to change, which comes as it was each time. */
  void noteRewrite(NodeType type, Object node, boolean isOfInput) {
    lastType = type;
    lastNode = node;
    if (watchesSharing && isOfInput) {
      firedOn = firedOn == null ? new IdentityTable<>() : firedOn;
      if (firedOn.put(node, null, true) != null) {
        throw new SharingFound();
      }
    }
  }

  @Override
  public void loseCount() {
    growth.loseCount();
  }

  @Override
  public Object finish(NodeType type, Object match, Object result, @Nullable Cursor<Object> place) {
    growth.add(rule, type, match, result);
    return isTopDown()
        ? PlainPass.below(this, new Root(type, match, Edges.ALL), result, place)
        : result;
  }

  @Override
  public RuntimeException tooLarge() {
    return growth.exceeded(rule);
  }

  @Override
  public RuntimeException tooDeep(Root node) {
    return RuleException.tooDeep(rule, node);
  }

  /** Names the rule in an error between its calls, such as a parent that refuses its new child. */
  @Override
  public RuntimeException refused(@Nullable Root child, RuntimeException cause) {
    Root node = child != null ? child : Misfit.replacedIn(cause);
    if (node == null && lastType != null && lastNode != null) {
      node = new Root(lastType, lastNode);
    }
    return cause instanceof RuleException || cause instanceof SharingFound || node == null
        ? cause
        : RuleException.afterRewrite(rule, node, cause);
  }
}
