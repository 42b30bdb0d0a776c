package dev.treenode.rules.fusion;

import dev.treenode.spi.ChildStack;
import dev.treenode.spi.Edges;
import dev.treenode.spi.NodeType;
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
  private int hits;

  /** Takes the entries of a stack from {@code start} up as the settled children. */
  Settled(int rule, ChildStack children, int start) {
    this.rule = rule;
    for (int i = start; i < children.size(); i++) {
      nodes.push(children.shape(i), children.value(i));
    }
  }

  boolean contains(Object node) {
    boolean found = isAmong(node, 0);
    for (int i = 0; !found && i < OPENED_PER_MISS && opened < nodes.size(); i++) {
      int start = nodes.size();
      Object next = Objects.requireNonNull(nodes.value(opened));
      NodeType type = nodes.shape(opened++).nodeTypeOf(next);
      nodes.pushChildren(Objects.requireNonNull(type), next);
      found = isAmong(node, start);
    }

    return found;
  }

  /** Counts a kept subtree, and returns whether the replacement may now hold one twice. */
  boolean keepsAnother() {
    return ++hits > 1;
  }

  private boolean isAmong(Object node, int start) {
    if (nodes.size() <= MAX_SCANNED) {
      for (int i = start; i < nodes.size(); i++) {
        if (nodes.value(i) == node) {
          return true;
        }
      }
      return false;
    } else if (table == null) {
      table = Collections.newSetFromMap(new IdentityHashMap<>());
    }
    for (; hashed < nodes.size(); hashed++) {
      table.add(nodes.value(hashed));
    }
    return table.contains(node);
  }
}
