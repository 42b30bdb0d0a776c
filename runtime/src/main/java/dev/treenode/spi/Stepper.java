package dev.treenode.spi;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A depth-first traversal on an explicit stack, which stops as it enters and as it leaves each
 * value. On entering one, the caller says what lies below it: a node's children, a container's
 * parts, or nothing. A node whose children were replaced is rebuilt before it is left.
 *
 * <pre>{@code
 * for (Stepper at = Stepper.over(root); at.next(); ) {
 *   if (at.isEntering()) {
 *     at.openChildren();
 *   }
 * }
 * }</pre>
 */
public final class Stepper {
  private enum State {
    STARTING,
    ENTERING,
    LEAVING
  }

  private final Selection selection;

  /** The values of each open level, with the deepest level on top. */
  private final ChildStack stack;

  private State state = State.STARTING;
  private int depth;

  // These say where on the stack the current value is, and where its level ends.
  private int position;
  private int end;

  // These hold the same for each depth above the current one.
  private int[] positions = new int[8];
  private int[] ends = new int[8];

  /** For each depth, whether a value of its level has been replaced. */
  private boolean[] changed = new boolean[9];

  private @Nullable Object[] notes = {};

  /** The node that is being left as it was before its rebuild, or null if it had none. */
  private @Nullable Object beforeRebuild;

  /** Creates a stepper that opens the children which a selection goes into. */
  public Stepper(Selection selection) {
    this.selection = selection;
    stack = new ChildStack(selection);
  }

  /** Returns a stepper over all the nodes of a tree. */
  public static Stepper over(Root root) {
    return new Stepper(Selection.everything(root.edges())).start(root.type(), root.node());
  }

  /** Starts again, before a value. */
  public Stepper start(Shape shape, @Nullable Object value) {
    stack.truncate(0);
    stack.push(shape, value);
    depth = 0;
    position = 0;
    end = 1;
    state = State.STARTING;
    return this;
  }

  /** Takes one step, and returns false once the first value has been left. */
  public boolean next() {
    beforeRebuild = null;
    if (state == State.STARTING) {
      state = State.ENTERING;
    } else if (state == State.ENTERING) {
      if (stack.size() > end) {
        descend();
      } else {
        state = State.LEAVING;
      }
    } else if (depth == 0) {
      return false;
    } else if (position + 1 < end) {
      position++;
      state = State.ENTERING;
    } else {
      ascend();
    }
    return true;
  }

  private void descend() {
    if (depth == ends.length) {
      ends = Arrays.copyOf(ends, ChildStack.grown(depth));
      positions = Arrays.copyOf(positions, ends.length);
      changed = Arrays.copyOf(changed, ends.length + 1);
    }
    positions[depth] = position;
    ends[depth++] = end;
    changed[depth] = false;
    position = end;
    end = stack.size();
  }

  private void ascend() {
    boolean rebuilds = changed[depth--];
    position = positions[depth];
    end = ends[depth];
    if (rebuilds) {
      beforeRebuild = node();
      replace(stack.rebuild(Objects.requireNonNull(nodeType()), node(), end));
    }
    stack.truncate(end);
  }

  /** Returns the node that is being left, with the children that it was entered with. */
  public Object entered() {
    return beforeRebuild == null ? node() : beforeRebuild;
  }

  /** Returns the call that gave the node that is being left, if a factory gave it. */
  @Nullable FactoryCall factoryCall() {
    return beforeRebuild == null ? null : stack.factoryCall();
  }

  private int levelStart() {
    return depth == 0 ? 0 : ends[depth - 1];
  }

  /** Returns whether the current value is being entered, and not left. */
  public boolean isEntering() {
    return state == State.ENTERING;
  }

  /** Returns the current value. */
  public @Nullable Object value() {
    return stack.value(position);
  }

  /** Returns the current value, which the caller knows not to be null. */
  public Object node() {
    return Objects.requireNonNull(value());
  }

  /** Returns the current value's declared shape. */
  public Shape shape() {
    return stack.shape(position);
  }

  /** Returns the current node's type, or null if a replacement is no node. */
  public @Nullable NodeType nodeType() {
    Shape shape = shape();
    if (shape instanceof SlotShape slot) {
      Object node = node();
      shape = slot.nodeTypeOf(node);
      stack.set(position, shape, node);
    }
    return shape instanceof NodeType type ? type : null;
  }

  /** Returns the current node as the root of its subtree. */
  public Root root() {
    return new Root(Objects.requireNonNull(nodeType()), node(), selection.edges());
  }

  /** Returns the number of values above the current one. */
  public int depth() {
    return depth;
  }

  /** Returns the current value's position in its level. */
  public int index() {
    return position - levelStart();
  }

  /** Returns the number of values in the current level. */
  public int siblingCount() {
    return end - levelStart();
  }

  /**
   * Keeps an object until the current value has been left. A caller sets one for all values or
   * none. Notes take no room as long as they are null.
   */
  public void setNote(@Nullable Object note) {
    if (depth < notes.length) {
      notes[depth] = note;
    } else if (note != null) {
      notes = Arrays.copyOf(notes, changed.length);
      notes[depth] = note;
    }
  }

  /** Returns the note of the current value or, given 1, of its parent. The root has no parent. */
  public @Nullable Object note(int levelsUp) {
    int level = depth - levelsUp;
    return level < 0 || level >= notes.length ? null : notes[level];
  }

  /** Puts something in the current node's place. */
  public void replace(@Nullable Object replacement) {
    Object old = value();
    if (replacement != old) {
      NodeType type = Objects.requireNonNull(nodeType());
      boolean alike = replacement != null && replacement.getClass() == type.type();
      NodeType next = alike ? type : type.family().typeOfReplacement(replacement);
      stack.set(position, next == null ? DataShape.ANY : next, replacement);
      changed[depth] = true;
    }
  }

  /** Makes the next step enter the value that is being left. */
  public void enterAgain() {
    state = State.STARTING;
  }

  /** Puts the children of the node being entered below it. */
  public void openChildren() {
    NodeType type = nodeType();
    if (type != null && type.holds(selection.edges())) {
      stack.pushChildren(type, node());
    }
  }

  /** Puts some children of the node being entered below it, to be read, and returns how many. */
  public int openChildren(Edges edges) {
    Object node = node();
    NodeType type =
        Objects.requireNonNull(
            shape() instanceof SlotShape ? nodeType() : shape().nodeTypeOf(node));
    stack.select(Selection.everything(edges));
    int count = stack.pushChildren(type, node);
    stack.select(selection);
    return count;
  }

  /** Puts any value below the one being entered, to be read. */
  public void add(Shape shape, @Nullable Object value) {
    stack.push(shape, value);
  }
}
