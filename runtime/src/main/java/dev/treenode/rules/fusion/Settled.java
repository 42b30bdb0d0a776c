package dev.treenode.rules.fusion;

import dev.treenode.spi.ChildStack;
import dev.treenode.spi.Edges;
import dev.treenode.spi.Selection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Recognises the subtrees that a rule kept in its replacement. No rule changes those any more, so a
 * fused batch need not enter them again. It searches below the old node level by level, a little
 * further for each node that it misses, so it never costs much more than entering those nodes.
 */
final class Settled {
  private static final int MAX_SCANNED = 24;
  private static final int OPENED_PER_MISS = 3;

  /** The number of the rule that made the replacement. */
  final int rule;

  /** The children, and then the descendants that have been reached. */
  private final ChildStack nodes = new ChildStack(Selection.everything(Edges.ALL));

  private int opened;
  private int hashed;
  private @Nullable Set<Object> table;

  /** For each of the first nodes, a bit for each of its ancestors among them. */
  private int[] ancestors = {};

  // The position of the last node found, and the bits of those kept and of their ancestors.
  private int found;
  private int kept;
  private int aboveKept;

  /** Takes the entries of a stack from {@code start} up as the settled children. */
  Settled(int rule, ChildStack children, int start) {
    this.rule = rule;
    for (int i = start; i < children.size(); i++) {
      nodes.push(children.shape(i), children.value(i));
    }
  }

  boolean contains(Object node) {
    found = positionOf(node, 0);
    for (int i = 0; found < 0 && i < OPENED_PER_MISS && opened < nodes.size(); i++) {
      int start = nodes.size();
      Object next = Objects.requireNonNull(nodes.value(opened));
      nodes.pushChildren(Objects.requireNonNull(nodes.shape(opened).nodeTypeOf(next)), next);
      for (int child = start; child < Math.min(nodes.size(), MAX_SCANNED); child++) {
        ancestors = ancestors.length == 0 ? new int[MAX_SCANNED] : ancestors;
        ancestors[child] = ancestors[opened] | (1 << opened);
      }
      opened++;
      found = positionOf(node, start);
    }
    return found >= 0;
  }

  /** Keeps the subtree last found, and returns whether the replacement may now hold one twice. */
  boolean keepsTwice() {
    int own = found < MAX_SCANNED ? 1 << found : -1;
    int above = found < ancestors.length ? ancestors[found] : 0;
    boolean twice = (kept & (own | above)) != 0 || (aboveKept & own) != 0;
    kept |= own;
    aboveKept |= above;
    return twice;
  }

  /** Returns -1 for a node that is not there. Among many nodes, it tells no positions apart. */
  private int positionOf(Object node, int start) {
    if (nodes.size() <= MAX_SCANNED) {
      for (int i = start; i < nodes.size(); i++) {
        if (nodes.value(i) == node) {
          return i;
        }
      }
      return -1;
    } else if (table == null) {
      table = Collections.newSetFromMap(new IdentityHashMap<>());
    }
    for (; hashed < nodes.size(); hashed++) {
      table.add(nodes.value(hashed));
    }
    return table.contains(node) ? MAX_SCANNED : -1;
  }
}
