package dev.treenode.spi;

import dev.treenode.TreeException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A stack of values with their shapes, which a node's children can be pushed onto and rebuilt from.
 */
public final class ChildStack extends ChildMapper {
  private @Nullable Object[] values = new Object[4];
  private Shape[] shapes = new Shape[4];
  private int size;
  private boolean rebuilding;
  private int nextReplacement;

  /** Creates a stack for the children that a selection goes into. */
  public ChildStack(Selection selection) {
    super(selection);
  }

  /** Pushes a node's children in order, and returns how many there are. */
  public int pushChildren(NodeType type, Object node) {
    int start = size;
    rebuilding = false;
    mapChildren(type, node);
    return size - start;
  }

  /** Returns a node with the entries from {@code start} up as its children. They stay stacked. */
  public Object rebuild(NodeType type, Object node, int start) {
    rebuilding = true;
    nextReplacement = start;
    Object result = mapChildren(type, node);
    if (nextReplacement != size) {
      throw wrongCount(type, nextReplacement - start, size - start);
    }
    return result;
  }

  /** Returns the error for a rebuild with too many or too few children. */
  public static TreeException wrongCount(NodeType type, int expected, int actual) {
    return new TreeException(
        type.simpleName()
            + " has "
            + expected
            + (expected == 1 ? " child" : " children")
            + ", but got "
            + actual);
  }

  @Override
  public @Nullable Object pastLimit(Family family, Object child) {
    if (!rebuilding) {
      push(family.slot(), child);
      return child;
    }
    int index = nextReplacement++;
    return index < size ? values[index] : child;
  }

  /** Pushes any value. */
  public void push(Shape shape, @Nullable Object value) {
    if (size == values.length) {
      values = Arrays.copyOf(values, grown(size));
      shapes = Arrays.copyOf(shapes, grown(size));
    }
    set(size++, shape, value);
  }

  /** Grows a small array quickly, and a large one by half, to keep the deepest stack affordable. */
  static int grown(int length) {
    return length < 4096 ? 4 * length : length + length / 2;
  }

  /** Replaces an entry. A null is reported by {@link #rebuild}, which can name the slot. */
  public void set(int index, Shape shape, @Nullable Object value) {
    values[index] = value;
    shapes[index] = shape;
  }

  /** Returns an entry's value. */
  public @Nullable Object value(int index) {
    return values[index];
  }

  /** Returns an entry's declared shape. */
  public Shape shape(int index) {
    return shapes[index];
  }

  /** Returns the family of a child that {@link #pushChildren} has pushed. */
  public Family family(int index) {
    return ((SlotShape) shapes[index]).family();
  }

  /** Returns the number of entries. */
  public int size() {
    return size;
  }

  /** Drops the entries from an index up. */
  public void truncate(int newSize) {
    // A replaced node may be large, so it is not kept.
    Arrays.fill(values, newSize, size, null);
    size = newSize;
  }
}
