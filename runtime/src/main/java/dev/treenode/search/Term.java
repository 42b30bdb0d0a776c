package dev.treenode.search;

import dev.treenode.spi.NodeType;
import dev.treenode.spi.SlotShape;
import org.jspecify.annotations.Nullable;

/**
 * A real node, with a term for each child. It is a member, or differs from its member only by
 * having other children of the same groups.
 */
class Term {
  final NodeType type;
  final Object node;
  final Term[] children;
  final Member member;

  /** Without a member, the term is its own. */
  Term(NodeType type, Object node, Term[] children, @Nullable Member member) {
    this.type = type;
    this.node = node;
    this.children = children;
    this.member = member == null ? (Member) this : member;
  }

  final Group group() {
    Group group = member.group;
    while (group.mergedInto != group) {
      member.group = group = group.mergedInto = group.mergedInto.mergedInto;
    }
    return group;
  }

  final boolean fits(SlotShape slot) {
    boolean fits = slot.type().isInstance(node);
    for (int i = 0; fits && i < slot.bounds().size(); i++) {
      fits = slot.bounds().get(i).isInstance(node);
    }
    return fits;
  }
}
