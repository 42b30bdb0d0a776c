package dev.treenode.search;

import dev.treenode.spi.Child;
import dev.treenode.spi.NodeType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A node of a group. Its children are the stand-ins of their groups, where those fit. */
final class Member extends Term {
  static final int MAX_TREE_SIZE = 32;

  // In bytes, roughly.
  private static final int CHILD_SIZE = 64;
  private static final int UNIT_SIZE = 256;

  /** Its position in the order of making, which decides every tie. */
  final int id;

  final MemberTable.Key key;

  /** How many nodes it counts as towards the limits, so that no rule grows one without end. */
  final long weight;

  /** The number of nodes in its tree, up to the most that is told apart. */
  final int treeSize;

  /** The slots and paths of its children. Members share these, so they say nothing of nodes. */
  final List<Child> places;

  /** Its group, or one that has been merged into that. */
  Group group = new Group(this);

  /** The cost of its own tree, if that is part of the input. */
  @Nullable Double inputCost;

  /** Whether it is a node of the input, or has taken the place of one. */
  boolean ofInput;

  /** Whether a child's group has been merged into another, so that it has to be made again. */
  boolean stale;

  /** What a stale member has been made into. */
  @Nullable Member successor;

  Member(
      NodeType type,
      Object node,
      Term[] children,
      List<Child> places,
      int id,
      MemberTable.Key key) {
    super(type, node, children, null);
    this.places = places;
    this.id = id;
    this.key = key;
    weight = 1 + ((long) CHILD_SIZE * children.length + Contents.size(key.contents())) / UNIT_SIZE;
    int nodes = 1;
    for (Term child : children) {
      nodes = Math.min(nodes + child.member.treeSize, MAX_TREE_SIZE);
    }
    treeSize = nodes;
  }

  /** Returns this, or the last of its successors. */
  Member latest() {
    Member latest = this;
    while (latest.successor != null) {
      latest = latest.successor;
    }
    return latest;
  }
}
