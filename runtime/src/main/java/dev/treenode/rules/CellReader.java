package dev.treenode.rules;

import dev.treenode.TreeNode;
import dev.treenode.internal.AllFamiliesWalker;
import dev.treenode.internal.BottomUp;
import dev.treenode.spi.ChildMapper;
import dev.treenode.spi.Walker;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Makes the cells for a tree and lists them, reusing those that it can find cheaply. It gives up
 * when reading would cost more than pruning can save, and its cells then leave parts out.
 */
final class CellReader extends ChildMapper {
  /** The most nodes that a null cell stands for, and so that may be read again. */
  private static final int MAX_UNLISTED_SIZE = 16;

  /** How far into a replacement a node may be and still be sought near the top of the old one. */
  private static final int SEARCHED_LEVELS = 4;

  /** Past this, a tree that shares subtrees could need far more memory for cells than for nodes. */
  private static final int NODES_BEFORE_SHARING_MATTERS = 1_000_000;

  /** A node whose children are being read. */
  private static final class Level {
    final @Nullable Level above;
    final int depth;
    @Nullable Level below;
    int firstChild;
    long readBefore;

    /** The children of the cell that stood in this place. */
    @Nullable Cell[] formerChildren = Cell.NO_CHILDREN;

    Level(@Nullable Level above) {
      this.above = above;
      depth = above == null ? 0 : above.depth + 1;
    }
  }

  private final Kinds kinds;
  private final Worklist[] worklists;
  private final SharingDetector sharing = new SharingDetector();
  private Level level = new Level(null);
  private @Nullable Salvage salvage;

  /** The finished children of all levels. */
  private @Nullable Cell[] stack = new Cell[32];

  private int size;
  private long nodesRead;
  private long limit = NODES_BEFORE_SHARING_MATTERS;
  private boolean gaveUp;

  CellReader(Kinds kinds, Worklist[] worklists) {
    super(/* crossesFamilies= */ true);
    this.kinds = kinds;
    this.worklists = worklists;
  }

  long nodesRead() {
    return nodesRead;
  }

  /** Sets how many more nodes of replacements may be read. */
  void allow(long nodes) {
    limit = nodesRead + nodes;
  }

  boolean gaveUp() {
    return gaveUp;
  }

  /** Returns the cell for a tree. */
  Cell cellOf(TreeNode<?> tree) {
    visit(tree, 0);
    Cell cell = stack[--size];
    return cell == null ? new Cell(tree, kinds.of(tree), Cell.NO_CHILDREN) : cell;
  }

  /** Returns the cell for a tree that takes another's place, and drops what it does not reuse. */
  Cell readInPlaceOf(Cell old, TreeNode<?> tree) {
    for (int i = 0; i < Math.min(old.children.length, Salvage.SEARCH_WIDTH); i++) {
      Cell child = old.children[i];
      if (child != null && child.node == tree && !child.dropped) {
        // The commonest rewrite keeps one child, and needs no reading.
        old.children[i] = null;
        old.dropAll();
        nodesRead++;
        return child;
      }
    }
    Salvage parts = new Salvage(old);
    salvage = parts;
    level.formerChildren = new Cell[] {old};
    Cell cell = cellOf(tree);
    parts.finish();
    return cell;
  }

  /** Makes a cell pending for every rule that takes its class. */
  void list(Cell cell) {
    cell.version++;
    for (int worklist : cell.kind.matches) {
      worklists[worklist].add(cell);
    }
  }

  /** Reads one child of the current level. */
  @Override
  public @Nullable Object visit(@Nullable TreeNode<?> node, int depth) {
    if (node == null) {
      return null;
    }
    Kind kind = kinds.of(node);
    if (kind.isLeaf) {
      push(kind.matches.length == 0 ? null : leafCell(node, kind));
    } else if (depth >= Walker.RECURSION_LIMIT) {
      readWithoutRecursion(node);
    } else if (enter(node)) {
      node.treeMapChildren(this, depth + 1);
      exit(node, kind);
    }
    return node;
  }

  private void readWithoutRecursion(TreeNode<?> tree) {
    BottomUp.fill(
        new AllFamiliesWalker(), tree, node -> !enter(node), node -> exit(node, kinds.of(node)));
  }

  private Cell leafCell(TreeNode<?> node, Kind kind) {
    Cell cell = salvage == null ? null : reuse(salvage, node);
    if (cell == null) {
      cell = new Cell(node, kind, Cell.NO_CHILDREN);
      list(cell);
    }
    return cell;
  }

  /** Starts a level for a node, or else pushes its cell and returns false. */
  private boolean enter(TreeNode<?> node) {
    Cell reused = salvage == null ? null : reuse(salvage, node);
    if (reused != null || (nodesRead > limit && givesUpAt(node))) {
      push(reused);
      return false;
    }
    if (level.below == null) {
      level.below = new Level(level);
    }
    Level next = level.below;
    if (salvage != null) {
      Cell former = former();
      next.formerChildren = former == null ? Cell.NO_CHILDREN : former.children;
    }
    next.firstChild = size;
    next.readBefore = nodesRead;
    level = next;
    return true;
  }

  @SuppressWarnings("NullAway") // The outermost level is never left.
  private void exit(TreeNode<?> node, Kind kind) {
    int first = level.firstChild;
    boolean needed = kind.matches.length > 0 || nodesRead - level.readBefore >= MAX_UNLISTED_SIZE;
    for (int i = first; !needed && i < size; i++) {
      needed = stack[i] != null;
    }
    Cell cell = null;
    if (needed) {
      @Nullable Cell[] children = new Cell[size - first];
      for (int i = 0; i < children.length; i++) {
        children[i] = stack[first + i];
      }
      cell = new Cell(node, kind, children);
      list(cell);
    }
    size = first;
    level = level.above;
    push(cell);
  }

  private void push(@Nullable Cell cell) {
    if (size == stack.length) {
      stack = Arrays.copyOf(stack, 2 * size);
    }
    stack[size++] = cell;
    nodesRead++;
  }

  /** Returns the cell that stood in the place of the node being read. */
  private @Nullable Cell former() {
    int index = size - level.firstChild;
    return index < level.formerChildren.length ? level.formerChildren[index] : null;
  }

  private @Nullable Cell reuse(Salvage parts, TreeNode<?> node) {
    Cell cell = former();
    if (cell == null || cell.node != node) {
      cell = level.depth < SEARCHED_LEVELS ? parts.findNearTop(node) : null;
    }
    if (cell == null || !parts.take(cell)) {
      return null;
    }
    if (parts.isTop(cell)) {
      // A rule has fired on it, and so has not declined it.
      list(cell);
    }
    return cell;
  }

  private boolean givesUpAt(TreeNode<?> node) {
    gaveUp = gaveUp || salvage != null || sharing.visit(node);
    return gaveUp;
  }
}
