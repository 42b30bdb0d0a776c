package dev.treenode.search;

import dev.treenode.spi.NodeType;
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
}
