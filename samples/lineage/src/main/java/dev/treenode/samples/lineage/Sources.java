package dev.treenode.samples.lineage;

import dev.treenode.TreeNodeClass;
import dev.treenode.walk.Walk;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The source columns of one value. Copying sets at each merge would make a long chain of unions
 * quadratic, and never copying would make many sinks on one chain so. A large set therefore points
 * to its parts, until the chain of pointers is longer than a copy would be.
 */
@TreeNodeClass(visitors = false)
sealed interface Sources extends SourcesOps {
  int ALWAYS_COPIED = 64;

  /** Returns the length of the longest chain of pointers. */
  int height();

  /** Returns a lower bound on the number of columns. */
  int minSize();

  record Listed(Set<Column> columns) implements Sources {
    @Override
    public int height() {
      return 0;
    }

    @Override
    public int minSize() {
      return columns.size();
    }
  }

  record Merged(List<Sources> parts, int height, int minSize) implements Sources {}

  static Sources of(Column column) {
    return new Listed(Set.of(column));
  }

  static Sources merge(List<Sources> parts) {
    if (parts.size() == 1) {
      return parts.get(0);
    }
    int height = 1 + parts.stream().mapToInt(Sources::height).max().orElse(0);
    int minSize = parts.stream().mapToInt(Sources::minSize).max().orElse(0);
    Merged merged = new Merged(parts, height, minSize);
    return minSize <= Math.max(ALWAYS_COPIED, height) ? new Listed(merged.toSet()) : merged;
  }

  default Set<Column> toSet() {
    Set<Column> all = new HashSet<>();
    Walk.of(this)
        .visitOnce()
        .onEnter(Listed.class, (listed, step) -> all.addAll(listed.columns()))
        .run();
    return all;
  }
}
