package dev.treenode.saving;

import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.ImmutableSortedSet;
import dev.treenode.TreeNodeClass;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeSet;

/** A family whose containers can have comparators. */
@TreeNodeClass(visitors = false)
sealed interface Sorted {
  record Leaf(int value) implements Sorted {}

  record All(
      Set<Leaf> set,
      Collection<Leaf> any,
      TreeSet<Leaf> tree,
      ImmutableSortedSet<Leaf> guava,
      SortedMap<Leaf, String> keys,
      ImmutableSortedMap<String, Leaf> named)
      implements Sorted {}

  record Hashed(HashSet<Leaf> set) implements Sorted {}

  record Words(TreeSet<String> words) implements Sorted {}
}
