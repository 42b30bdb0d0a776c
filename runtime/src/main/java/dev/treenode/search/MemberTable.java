package dev.treenode.search;

import dev.treenode.spi.Hasher;
import dev.treenode.spi.NodeType;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds the member that is not stale for each key. Nearly all that rules make is known already, so
 * unlike a {@code HashMap} this takes a key in parts, and reads only the member that it finds.
 */
final class MemberTable {
  /**
   * What makes a node one member of its type and not another.
   *
   * @param groups the groups of the first two children; any others follow the contents
   * @param variant the metadata that sets it apart from equal nodes; mostly none
   */
  record Key(long groups, List<Object> contents, List<?> variant) {}

  private int[] hashes = new int[32];
  private @Nullable Member[] members = new Member[32];
  private int size;

  @Nullable Member get(NodeType type, long groups, List<Object> contents, List<?> variant) {
    int hash = hash(type, groups, contents, variant);
    for (int i = hash; ; i++) {
      int slot = i & (members.length - 1);
      Member member = members[slot];
      if (member == null
          || (hashes[slot] == hash
              && !member.stale
              && member.type == type
              && member.key.groups == groups
              && Objects.equals(member.key.contents, contents)
              && Objects.equals(member.key.variant, variant))) {
        return member;
      }
    }
  }

  void add(Member member) {
    if (++size > members.length / 2) {
      int[] oldHashes = hashes;
      @Nullable Member[] old = members;
      hashes = new int[2 * old.length];
      members = new Member[2 * old.length];
      for (int i = 0; i < old.length; i++) {
        Member known = old[i];
        if (known != null) {
          place(oldHashes[i], known);
        }
      }
    }
    place(hash(member.type, member.key.groups, member.key.contents, member.key.variant), member);
  }

  private void place(int hash, Member member) {
    for (int i = hash; ; i++) {
      int slot = i & (members.length - 1);
      if (members[slot] == null) {
        hashes[slot] = hash;
        members[slot] = member;
        return;
      }
    }
  }

  private static int hash(NodeType type, long groups, List<Object> contents, List<?> variant) {
    long hash = groups * Hasher.FACTOR + type.id();
    hash = hash * Hasher.FACTOR + (contents.isEmpty() ? 0 : contents.hashCode());
    hash = hash * Hasher.FACTOR + (variant.isEmpty() ? 0 : variant.hashCode());
    return Long.hashCode(Hasher.mix(hash * Hasher.FACTOR));
  }
}
