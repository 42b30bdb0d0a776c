package dev.treenode.rules;

import dev.treenode.internal.Sizes;
import dev.treenode.spi.Edges;
import dev.treenode.spi.Family;
import dev.treenode.spi.KeptSearch;
import dev.treenode.spi.NodeSearch;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Root;
import org.jspecify.annotations.Nullable;

/**
 * Holds one run of a batch to its limit on growth. The size is exact after each pass that comes
 * near the limit. Within a pass, an index knows it too.
 *
 * <p>A plain pass only has to be stopped before it fills the heap. For that, this compares a
 * replacement with the node that it replaces. That costs several times what a simple rule does, so
 * after a run of harmless replacements it compares only some. It fails only on growth that it has
 * seen with no gap, since what it missed may have dropped any number of nodes.
 */
final class Growth {
  /** A replacement with more children or new nodes is simply counted, and so is its match. */
  private static final int MAX_COMPARED = 1 << 12;

  /** A replacement that adds no more than this is harmless. */
  private static final int FEW_NODES = 32;

  /** A rule that multiplies the tree can do so this often before it is noticed. */
  private static final int MAX_SKIPPED = 11;

  /** The same after a long list has been copied, for as long as the lists hardly grow. */
  private static final int MAX_WIDE_SKIPPED = 255;

  private final String batch;
  private final long limit;
  final Root input;
  private long inputSize;

  /**
   * The nodes that the batch has added since its start, or since the count was last lost. It is too
   * high if nodes of the input were dropped.
   */
  private long added;

  private boolean lostCount;

  /** What the replacements have probably added, with those that were skipped. */
  private long probablyAdded;

  private int harmlessInARow;
  private int toSkip;

  // While long lists are being copied: the class and width of the last copy that was compared.
  private @Nullable NodeType wideType;
  private int wideWidth;
  private int wideToSkip;

  Growth(String batch, long limit, Root input) {
    this.batch = batch;
    this.limit = Math.min(limit, Sizes.LARGEST);
    this.input = input;
  }

  /** Takes the size of the tree before a pass, and returns the size that it may reach. */
  long maxSize(Root tree, long size) {
    inputSize = tree.node() == input.node() ? size : inputSize();
    setSize(size);
    return inputSize + allowed();
  }

  /** Takes the size of the tree after a pass. */
  void setSize(long size) {
    added = size - inputSize();
    lostCount = false;
  }

  /** Returns whether so many new nodes are more than the batch may add. */
  boolean isExceededBy(long nodes) {
    // Counting the input takes a traversal, which most runs can do without.
    return nodes > limit && nodes > allowed();
  }

  RuleException exceeded(Rule<?> rule) {
    return RuleException.keepsGrowing(batch, rule, allowed());
  }

  /** Says that the tree has changed in ways that {@link #add} has not seen. */
  void loseCount() {
    lostCount = true;
    added = 0;
  }

  /** Fails if the tree that a pass has made is too large. */
  void check(Rule<?> rule, Root tree) {
    if (lostCount || isExceededBy(added)) {
      long size = Sizes.of(tree, Long.MAX_VALUE);
      // The size is no less than the growth, and will do for a tree that is far from the limit.
      added = size <= limit ? size : size - inputSize();
      lostCount = false;
      probablyAdded = 0;
    }
    if (isExceededBy(added)) {
      throw exceeded(rule);
    }
  }

  /** Notes a rewrite, and fails if the tree is now sure to be too large. */
  void add(Rule<?> rule, NodeType type, Object node, Object result) {
    if (toSkip > 0) {
      toSkip--;
      loseCount();
      return;
    }
    NodeType next =
        result.getClass() == type.type() ? type : type.family().typeOfReplacement(result);
    if (next == null || (added <= 0 && next.isLeaf)) {
      return;
    }
    int width = next.width(result);
    if (next == wideType && Math.abs(width - wideWidth) <= wideWidth / 4 && wideToSkip-- > 0) {
      loseCount();
      return;
    }
    long before = added;
    Root match = new Root(type, node, Edges.ALL);
    Root replacement = new Root(next, result, Edges.ALL);
    long read =
        type.isLeaf || width > MAX_COMPARED
            ? count(match, replacement)
            : compare(match, replacement);
    // The dropped nodes that were missed can only have been the input's.
    if (isExceededBy(added) && isExceededBy(added - inputSize())) {
      throw exceeded(rule);
    }
    chooseSkips(added - before, read, next, width);
  }

  private void chooseSkips(long growth, long read, NodeType type, int width) {
    harmlessInARow = growth <= FEW_NODES ? Math.min(harmlessInARow + 1, 16 * MAX_SKIPPED) : 0;
    int skips;
    if (isExceededBy(probablyAdded)) {
      skips = 0;
      wideToSkip = 0;
    } else if (read > 2 * FEW_NODES && growth < read / 16) {
      skips = MAX_WIDE_SKIPPED;
      wideToSkip = skips;
      wideType = type;
      wideWidth = width;
    } else {
      skips = harmlessInARow / 16;
      toSkip = skips;
    }
    probablyAdded += (skips + 1) * Math.max(0, Math.min(growth, limit / 64));
  }

  /** Adds the difference of two sizes, and returns how many nodes that has read. */
  private long count(Root match, Root result) {
    long size = Sizes.of(result, Long.MAX_VALUE);
    added =
        Math.max(
            -Sizes.LARGEST,
            Math.min(added + size - Sizes.of(match, Long.MAX_VALUE), 4 * Sizes.LARGEST));
    return size;
  }

  /** The same, without going into the subtrees that both have. */
  private long compare(Root match, Root result) {
    NodeSearch before = new NodeSearch();
    NodeSearch after = new NodeSearch();
    KeptSearch.Part<Family> top = before.add(match.node(), match.type().family());
    before.widen();
    int made = 0;
    int read = 0;
    for (var part = after.add(result.node(), result.type().family());
        part != null;
        part = part.next()) {
      read++;
      if (before.follow(after, part)) {
        if (++made > MAX_COMPARED) {
          return count(match, result);
        }
        before.widen();
      }
    }
    added += made;
    for (var part = top; part != null; part = part.next()) {
      if (part.isSplit()) {
        added--;
      } else if (part.isDropped() && added > 0) {
        // Counting no further than cancels the growth so far keeps a pass linear.
        added -=
            Sizes.of(new Root(part.handle().typeOf(part.node()), part.node(), Edges.ALL), added);
      }
    }
    return read;
  }

  private long allowed() {
    return limit + Batch.GROWTH_PER_INPUT_NODE * inputSize();
  }

  private long inputSize() {
    inputSize = inputSize == 0 ? Sizes.of(input, Long.MAX_VALUE) : inputSize;
    return inputSize;
  }
}
