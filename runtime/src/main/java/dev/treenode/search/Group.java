package dev.treenode.search;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Nodes that are known to be equivalent. Groups merge by union-find. */
final class Group {
  /** The real tree that other members have as their child. */
  final Member standIn;

  final Choices members = new Choices();

  /** The members that have a child in this group. */
  final List<Member> parents = new ArrayList<>(0);

  /** The slots that wait for its cheapest tree, once the rules are done. */
  final List<Cheapest.Vacancy> vacancies = new ArrayList<>(0);

  /** The cheapest of its trees so far. */
  Cheapest.@Nullable Priced cheapest;

  Group mergedInto = this;

  Group(Member standIn) {
    this.standIn = standIn;
  }

  /**
   * Returns whether to merge another group into this, and not the reverse. A leaf is the best
   * stand-in, since rules test for constants. Otherwise the group with less to move gives way.
   */
  boolean outranks(Group other) {
    boolean isLeaf = standIn.children.length == 0;
    if (isLeaf != (other.standIn.children.length == 0)) {
      return isLeaf;
    }
    int surplus = members.size() + parents.size() - other.members.size() - other.parents.size();
    return surplus != 0 ? surplus > 0 : standIn.id < other.standIn.id;
  }
}
