package dev.treenode.spi;

import dev.treenode.TreeException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One depth-first traversal. A subclass says what happens as the nodes of a {@link Selection} are
 * entered and left, and generated code does the recursion. Below {@link #RECURSION_LIMIT} levels a
 * {@link Stepper} takes over, so no depth overflows the stack. Both take these steps at a place:
 *
 * <pre>
 * onEnter(node)
 * the children of what that returned, unless it skipped them
 * the constructor or factory, if a child came back as another object
 * onExit, or onDisplaced if a factory answered with some other node
 * </pre>
 *
 * <p>A callback returns the node to use. Whatever is wrong with that, the parent's rebuild reports
 * it, since only the parent can name the slot.
 */
public class Pass {
  /** Levels of nodes and containers that are recursed into; few enough for a 256 KB stack. */
  public static final int RECURSION_LIMIT = 64;

  /** The depth past which a top-down rule may not replace a node, as it would never end. */
  public static final int MAX_REWRITE_DEPTH = 2_500_000;

  private static final int[] NO_STEPS = {};

  private enum State {
    RUNNING,
    /** The enter callback that is running has asked to leave out the children. */
    SKIPPING,
    /** The enter callback that is running has asked for an exit callback. */
    EXPECTING_EXIT,
    /** The exit callback that is running on the stepper wants its result to be entered. */
    REENTERING,
    STOPPED
  }

  /** The last depth to recurse at. Any deeper node goes to {@link #pastLimit}. */
  public final int limit;

  /** Takes the callbacks that this pass lacks out of the selection's steps. */
  private int mask;

  private Selection selection;

  /** The selection's steps by each record's number, kept here to save a load at each node. */
  private int[] steps;

  private State state = State.RUNNING;
  private @Nullable Stepper stepper;
  private boolean stepping;

  /**
   * Creates a pass; {@code callbacks} has {@link Selection#ENTER}, {@link Selection#EXIT} or both.
   */
  protected Pass(Selection selection, int callbacks) {
    this(selection, callbacks, RECURSION_LIMIT);
  }

  Pass(Selection selection, int callbacks, int limit) {
    this.selection = selection;
    this.limit = limit;
    steps = selection.table();
    mask = callbacks | ~(Selection.ENTER | Selection.EXIT);
  }

  /** Gives both callbacks to the nodes that are entered from now on. */
  protected final void useBothCallbacks() {
    mask = ~0;
  }

  /** Runs before a node's children, which are then those of the result. */
  public @Nullable Object onEnter(NodeType type, Object node) {
    return node;
  }

  /**
   * Runs after a node's children.
   *
   * @param entered the node whose children were walked
   * @param node the same with their replacements
   */
  protected @Nullable Object onExit(NodeType type, Object entered, Object node) {
    return node;
  }

  /**
   * Runs in place of {@link #onExit} where the factory of the node that was entered has answered
   * with a node of another class, or with one from below. The first is new, and so gets the exit
   * callback; the second has had its turn.
   */
  protected @Nullable Object onDisplaced(
      NodeType type, Object entered, Object answer, boolean fromBelow) {
    return fromBelow ? answer : onExit(type.family().typeOf(answer), answer, answer);
  }

  /** Walks a tree, and returns what the callbacks made of its root. */
  public final @Nullable Object run(Root root) {
    return root.type().visit(this, root.node(), 0);
  }

  /**
   * From an enter callback: leaves out the children of its result. The exit callback still runs.
   */
  public final void skipChildren() {
    if (state == State.RUNNING) {
      state = State.SKIPPING;
    }
  }

  /**
   * As the last act of an enter callback: gives this place an exit callback, whatever its steps. A
   * place whose node is replaced or skipped gets one anyway.
   */
  protected final void requestExit() {
    if (state == State.RUNNING) {
      state = State.EXPECTING_EXIT;
    }
  }

  /** From any callback: calls no further one. The changes made so far are kept. */
  public final void stop() {
    state = State.STOPPED;
    // Each node that is still reached now asks for its steps, and gets none.
    steps = NO_STEPS;
  }

  /**
   * From an exit callback, which must return the result: takes this pass through a new node in the
   * same place.
   *
   * @param depth about how many levels the thread's stack holds
   */
  protected final @Nullable Object visitInPlace(Family family, Object node, int depth) {
    if (stepping) {
      state = State.REENTERING;
      return node;
    }
    return family.visit(this, node, depth);
  }

  /** Returns whether every further child would come back as it is. */
  public final boolean isStopped() {
    return state == State.STOPPED;
  }

  /** Returns whether the enter callback that has just run asked for nothing. */
  public final boolean goesOn() {
    return state == State.RUNNING;
  }

  /** Returns whether to go into the node just entered, and forgets what its callback asked. */
  protected final boolean takeDescent() {
    boolean descends = state == State.RUNNING || state == State.EXPECTING_EXIT;
    if (state != State.RUNNING && state != State.STOPPED) {
      state = State.RUNNING;
    }
    return descends;
  }

  /** Returns the steps to take at a record, as bits that {@link Selection} names. */
  public final int stepsAt(Product product) {
    int known = knownStepsAt(product.id);
    return (known == 0 ? learnStepsAt(product) : known) & ~Selection.KNOWN;
  }

  /**
   * Returns the steps at the record with a number, or zero if they have yet to be learnt. Each
   * record's code tests that itself, so the JIT compiler sees that it is rare, and keeps it apart.
   */
  public final int knownStepsAt(int id) {
    int[] known = steps;
    return id < known.length ? known[id] & mask : 0;
  }

  /** Returns the steps at a record that {@link #knownStepsAt} does not have. */
  public final int learnStepsAt(Product product) {
    if (isStopped()) {
      return 0;
    }
    int learnt = selection.stepsAt(product);
    steps = selection.table();
    return learnt & mask;
  }

  /** Leaves a node that its constructor has rebuilt, or that is unchanged. */
  public final @Nullable Object exit(NodeType type, Object entered, Object node) {
    return isStopped() ? node : onExit(type, entered, node);
  }

  /** Leaves a node for which a factory has given an answer, if it has an exit step. */
  @Nullable Object exitAnswered(FactoryCall call) {
    return (stepsAt(call.type()) & Selection.EXIT) == 0 ? call.answer() : exit(call);
  }

  private @Nullable Object exit(FactoryCall call) {
    boolean fromBelow = call.isFromBelow();
    return fromBelow || !call.type().describes(call.answer())
        ? onDisplaced(call.type(), call.entered(), call.answer(), fromBelow)
        : onExit(call.type(), call.entered(), call.answer());
  }

  /** Leaves a place that has an exit step, given the call of its factory if there was one. */
  private @Nullable Object exit(
      NodeType type, Object entered, Object node, @Nullable FactoryCall call) {
    return call == null || isStopped() ? exit(type, entered, node) : exit(call);
  }

  /** Finishes a place whose enter callback replaced its node, or asked for something. */
  public final @Nullable Object resume(
      NodeType oldType, Object old, @Nullable Object entered, int depth) {
    boolean descends = takeDescent();
    NodeType type = entered == old ? oldType : oldType.family().typeOfReplacement(entered);
    if (type == null || entered == null) {
      return entered;
    }
    Object node = entered;
    FactoryCall call = null;
    if (descends && type.holds(selection.edges())) {
      // The replacement's own code would enter it again, so only its children are handed back.
      ChildMapper children =
          new ChildMapper(selection) {
            @Override
            public @Nullable Object pastLimit(Family family, Object child) {
              // The detour takes as much of the thread's stack as several levels.
              return family.visit(Pass.this, child, depth + 4);
            }
          };
      node = children.mapChildren(type, entered);
      call = children.factoryCall();
    }
    return (mask & Selection.EXIT) == 0 ? node : exit(type, entered, node, call);
  }

  /** Takes over a subtree that is too deep to recurse into. */
  public @Nullable Object pastLimit(Family family, Object root) {
    if (stepper == null) {
      stepper = new Stepper(selection);
    }
    Stepper at = stepper.start(family.slot(), root);
    for (stepping = true; at.next(); ) {
      if (at.isEntering() && !isStopped()) {
        enterOn(at, Objects.requireNonNull(at.nodeType()));
      } else if (!isStopped() && at.note(0) instanceof NodeType type) {
        at.replace(exit(type, at.entered(), at.node(), at.factoryCall()));
        if (state == State.REENTERING) {
          state = State.RUNNING;
          at.enterAgain();
        }
      }
    }
    stepping = false;
    return at.value();
  }

  /**
   * Enters the stepper's node, and notes the type to leave its place as, if it has an exit step.
   */
  private void enterOn(Stepper at, NodeType oldType) {
    int due = stepsAt(oldType);
    NodeType type = oldType;
    boolean descends = true;
    if ((due & Selection.ENTER) != 0) {
      Object old = at.node();
      Object entered = onEnter(oldType, old);
      if (entered != old && at.depth() >= MAX_REWRITE_DEPTH) {
        throw endless(oldType);
      }
      due |= entered == old && goesOn() ? 0 : mask & Selection.EXIT;
      descends = takeDescent();
      at.replace(entered);
      type = at.nodeType();
    }
    at.setNote((due & Selection.EXIT) == 0 ? null : type);
    if (descends && type != null && stepsAt(type) >= Selection.FIRST_COMPONENT) {
      at.openChildren();
    }
  }

  final boolean follows(boolean inner) {
    return selection.edges().include(inner);
  }

  final void select(Selection other) {
    if (other != selection) {
      selection = other;
      steps = other.table();
    }
  }

  private static TreeException endless(NodeType type) {
    return new TreeException(
        "A top-down rule is still replacing "
            + type.simpleName()
            + " at the depth limit of "
            + MAX_REWRITE_DEPTH
            + " levels. A rule that wraps its match meets it again inside the wrapper: rewrite bottom-up, or skip the replacement's children.");
  }
}
