package dev.treenode.rules;

import dev.treenode.TreeNode;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Makes the cells for nodes, reusing those that it can find cheaply; a miss costs only time. It
 * recurses a bounded way, and leaves what lies deeper unread until a pass gets there.
 */
final class CellReader extends KindWalker {
  private static final int LEVELS = 48;

  /** Few, or a rule that fires at every level could have one subtree read again at each. */
  private static final int REPLACEMENT_LEVELS = 4;

  private static final int SEARCH_LEVELS = 3;

  /** The most nodes that {@link Cell#INERT} stands for, and so that may be read again. */
  private static final int MAX_INERT_SIZE = 16;

  private final SharingDetector sharing = new SharingDetector();
  private @Nullable Map<TreeNode<?>, Cell> shared;

  /** The finished children of the nodes being read. */
  private Cell[] stack = new Cell[32];

  private int size;
  private int firstSibling;
  private Cell[] formerSiblings = Cell.NO_CHILDREN;
  private int nodesRead;
  private int levels;
  private @Nullable Cell replaced;
  private @Nullable Map<TreeNode<?>, Cell> childrenOfReplaced;

  CellReader(Kinds kinds) {
    super(kinds);
  }

  /** Reads an unread cell in place. */
  void open(Cell cell) {
    replaced = null;
    levels = LEVELS;
    Kind kind = kinds.of(cell.node);
    Cell read = read(cell.node, kind, cell.children, 0);
    cell.kind = kind;
    cell.children = read.children;
    cell.pending = read.pending;
  }

  /** Returns the cell for a node that takes another's place, and is likely to hold parts of it. */
  Cell replace(Cell old, TreeNode<?> node) {
    replaced = old;
    childrenOfReplaced = null;
    levels = REPLACEMENT_LEVELS;
    Kind kind = kinds.of(node);
    Cell cell = kind.isLeaf ? null : findNear(old, node);
    if (cell == null) {
      cell = read(node, kind, old.children, 0);
    }
    // The parent is rebuilt from this cell's node.
    return cell == Cell.INERT ? new Cell(node, kind, Cell.NO_CHILDREN, 0) : cell;
  }

  /** Takes one child of the node being read. */
  @Override
  public TreeNode<?> mapChildren(TreeNode<?> child, int depth) {
    Kind kind = kinds.of(child);
    nodesRead++;
    Cell cell = kind.isLeaf && kind.ruleBits == 0 ? Cell.INERT : cellOf(child, kind, depth);
    if (size == stack.length) {
      stack = Arrays.copyOf(stack, 2 * size);
    }
    stack[size++] = cell;
    return child;
  }

  private Cell cellOf(TreeNode<?> node, Kind kind, int depth) {
    int index = size - firstSibling;
    Cell former = index < formerSiblings.length ? formerSiblings[index] : Cell.INERT;
    Cell known = former.node == node ? former : null;
    if (known == null && replaced != null) {
      known = findNear(replaced, node);
    } else if (known == null && !kind.isLeaf && sharing.visit(node)) {
      known = readOnce(node, kind, former.children, depth);
    }
    if (known == null) {
      return read(node, kind, former.children, depth);
    }
    nodesRead += MAX_INERT_SIZE;
    return known;
  }

  private @Nullable Cell findNear(Cell old, TreeNode<?> node) {
    Cell found = old.node == node ? old : old.findBelow(node, SEARCH_LEVELS);
    if (found != null || !old.isWide()) {
      return found;
    }
    if (childrenOfReplaced == null) {
      childrenOfReplaced = new IdentityHashMap<>();
      for (Cell child : old.children) {
        childrenOfReplaced.put(child.node, child);
      }
    }
    return childrenOfReplaced.get(node);
  }

  /** Without this, a tree that shares its subtrees could need exponentially many cells. */
  private Cell readOnce(TreeNode<?> node, Kind kind, Cell[] formerChildren, int depth) {
    if (shared == null) {
      shared = new IdentityHashMap<>();
    }
    Map<TreeNode<?>, Cell> cells = shared;
    Cell cell = cells.get(node);
    if (cell == null) {
      cell = read(node, kind, formerChildren, depth);
      cells.put(node, cell);
    }
    return cell;
  }

  private Cell read(TreeNode<?> node, Kind kind, Cell[] formerChildren, int depth) {
    if (kind.isLeaf) {
      return new Cell(node, kind, Cell.NO_CHILDREN, kind.ruleBits);
    } else if (depth == levels) {
      return Cell.unread(node, formerChildren);
    }
    int outerFirst = firstSibling;
    Cell[] outerFormer = formerSiblings;
    int readBefore = nodesRead;
    int first = size;
    firstSibling = first;
    formerSiblings = formerChildren;
    kind.mapChildren(node, this, depth);
    firstSibling = outerFirst;
    formerSiblings = outerFormer;

    int end = size;
    size = first;
    long pending = kind.ruleBits;
    for (int i = first; i < end; i++) {
      pending |= stack[i].pending;
    }
    if (pending == 0 && nodesRead - readBefore < MAX_INERT_SIZE) {
      return Cell.INERT;
    }
    Cell[] children = new Cell[end - first];
    for (int i = 0; i < children.length; i++) {
      children[i] = stack[first + i];
    }
    return new Cell(node, kind, children, pending);
  }
}
