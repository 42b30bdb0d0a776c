package dev.treenode.rules;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The cells of one class in the order in which their nodes were made, and how far each rule for
 * that class has got. A node is made after all that it holds, so it always follows its descendants.
 */
final class Worklist {
  static final int[] NO_INTS = {};

  /** For each rule, the first entry that it has not been offered. */
  final int[] cursors;

  int size;
  private @Nullable Cell[] cells = Cell.NO_CHILDREN;
  private int[] versions = NO_INTS;

  Worklist(int rules) {
    cursors = new int[rules];
  }

  void add(Cell cell) {
    if (size == cells.length) {
      cells = Arrays.copyOf(cells, Math.max(16, 2 * size));
      versions = Arrays.copyOf(versions, cells.length);
    }
    cells[size] = cell;
    versions[size++] = cell.version;
  }

  /** Returns an entry's cell, unless it has since been dropped or added again. */
  @Nullable Cell get(int entry) {
    Cell cell = cells[entry];
    return cell != null && cell.version == versions[entry] ? cell : null;
  }

  /** Removes the entries that no rule will be offered. */
  void compact() {
    int[] before = cursors.clone();
    Arrays.fill(cursors, 0);
    int kept = 0;
    for (int entry = Arrays.stream(before).min().orElse(size); entry < size; entry++) {
      if (get(entry) != null) {
        cells[kept] = cells[entry];
        versions[kept++] = versions[entry];
        for (int rule = 0; rule < cursors.length; rule++) {
          cursors[rule] += entry < before[rule] ? 1 : 0;
        }
      }
    }
    Arrays.fill(cells, kept, size, null);
    size = kept;
  }
}
