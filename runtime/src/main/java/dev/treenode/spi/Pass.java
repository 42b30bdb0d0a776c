package dev.treenode.spi;

import dev.treenode.TreeException;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One depth-first traversal. A subclass says what happens at the nodes of a {@link Selection}, and
 * generated code does the recursion. Below {@link #RECURSION_LIMIT} levels a {@link Stepper} takes
 * over, so no depth overflows the stack.
 *
 * <p>A callback returns the node to use. Whatever is wrong with that, the parent's rebuild reports
 * it, since only the parent can name the slot.
 */
public class Pass {
  /** Levels of nodes and containers that are recursed into; few enough for a 256 KB stack. */
  public static final int RECURSION_LIMIT = 64;

  /** The depth past which a top-down rule may not replace a node, as it would never end. */
  public static final int MAX_REWRITE_DEPTH = 2_500_000;

  private static final int INTERRUPTED = Integer.MIN_VALUE;

  /** The last depth to recurse at. A skip or a stop lowers it, so one test covers all three. */
  public int limit = RECURSION_LIMIT;

  private final int mask;
  private Selection selection;
  private int[] table;
  private boolean stopped;

  /** Set once origins matter, which spares a family without them all the work. */
  private @Nullable Scope scope;

  private @Nullable Stepper stepper;

  private boolean exitRequested;

  // A lambda that is the whole callback is kept here, which saves a call at each node.
  private @Nullable Consumer<Object> action;
  private @Nullable Function<Object, ?> rule;

  /** A scanner or rewriter, for as long as its records' hooks can stand in for the callbacks. */
  private @Nullable Hooks hooks;

  /** The same, for as long as a hook needs nothing done before it, so that one test will do. */
  private @Nullable Hooks directHooks;

  /**
   * Creates a pass; {@code callbacks} has {@link Selection#ENTER}, {@link Selection#EXIT} or both.
   */
  protected Pass(Selection selection, int callbacks) {
    this.selection = selection;
    table = selection.table();
    mask = callbacks | ~(Selection.ENTER | Selection.EXIT);
  }

  /** Returns a pass whose callback gives each node to an action. */
  public static Pass calling(Edges edges, int callback, Consumer<Object> action) {
    Pass pass = new Pass(Selection.everything(edges), callback);
    pass.action = action;
    return pass;
  }

  /** Returns a pass whose callback replaces each node with what a rule makes of it. */
  public static Pass applying(Edges edges, int callback, Function<Object, ?> rule) {
    Pass pass = new Pass(Selection.everything(edges), callback);
    pass.rule = rule;
    return pass;
  }

  /** Runs before a node's children, which are then those of the result. */
  protected @Nullable Object onEnter(NodeType type, Object node) {
    return node;
  }

  /** Runs after a node's children, and gets the node with their replacements. */
  protected @Nullable Object onExit(NodeType type, Object node) {
    return node;
  }

  /**
   * Runs in place of {@link #onExit} where a factory has answered with a node from further down.
   * That one has had its turn, so only a pass that pairs its callbacks has anything to do.
   */
  protected @Nullable Object onExitDisplaced(NodeType type, Object node, Object displacedNode) {
    return node;
  }

  /** Walks a tree with callbacks that change nothing, and leaves the current origin alone. */
  public final void read(Root root) {
    root.type().visit(this, root.node(), 0);
  }

  /** Walks a tree with each callback under its node's origin, and returns the new tree. */
  public final Object rewrite(Root root) {
    try (Scope opened = Scope.open(this)) {
      if (root.edges() != Edges.CHILDREN || root.type().family().mayHaveOrigins()) {
        trackOrigins(opened);
      }
      Object result = root.type().visit(this, root.node(), 0);
      refuseLateSkip();
      return root.checked(result);
    }
  }

  /**
   * From an enter callback: leaves out the children of its result. The exit callback still runs.
   */
  public final void skipChildren() {
    limit = INTERRUPTED;
  }

  /**
   * From an enter callback: calls the exit callback for this place, whatever the selection says.
   */
  protected final void requestExit() {
    exitRequested = true;
    limit = Math.min(limit, -1);
  }

  /** From any callback: calls no further one. The changes made so far are kept. */
  public final void stop() {
    stopped = true;
    directHooks = null;
    limit = INTERRUPTED;
  }

  /** Returns whether every further child would come back as it is. */
  public final boolean isStopped() {
    return stopped;
  }

  /** In a rewrite, makes a node's origin the current one. Each callback starts so. */
  protected final void moveOriginTo(NodeType type, Object node) {
    if (scope != null) {
      scope.moveTo(type, node);
    }
  }

  /** Calls the enter callback, for generated code. */
  public final @Nullable Object enter(NodeType type, Object node) {
    return directHooks != null ? type.callHook(directHooks, node, true) : call(type, node, true);
  }

  /** Calls the exit callback, for generated code. */
  public final @Nullable Object exit(NodeType type, Object node) {
    if (directHooks != null) {
      return type.callHook(directHooks, node, false);
    }
    return stopped ? node : call(type, node, false);
  }

  private @Nullable Object call(NodeType type, Object node, boolean entering) {
    if (action != null) {
      action.accept(node);
      return node;
    }
    moveOriginTo(type, node);
    if (rule != null) {
      return rule.apply(node);
    } else if (hooks != null) {
      return type.callHook(hooks, node, entering);
    }
    return entering ? onEnter(type, node) : onExit(type, node);
  }

  /** Finishes a node whose enter callback replaced it, skipped its children or stopped. */
  public final @Nullable Object resume(
      NodeType type, Object node, @Nullable Object returned, int depth) {
    Object entered = afterEnterHook(node, returned);
    boolean exits = exitRequested;
    boolean descends = descends();
    NodeType next = entered == node ? type : type.family().typeOfReplacement(entered);
    if (next == null || entered == null) {
      return entered;
    }
    if (!descends || !next.holds(selection.edges())) {
      return exitRebuilt(next, entered, null, exits);
    }
    Continuation below = new Continuation(depth);
    Object result = below.mapChildren(next, entered);
    return exitRebuilt(next, result, below.takeDisplaced(), exits);
  }

  /**
   * Takes the exit step at a place that was entered with one type, and may now have another. It is
   * due if either has one, so that a pass which pairs its steps leaves every place that it entered.
   */
  @Nullable Object exitRebuilt(
      NodeType entered, Object node, @Nullable Object displacedNode, boolean due) {
    NodeType type = entered.typeOfRebuilt(node);
    if (!due && ((stepsAt(entered) | stepsAt(type)) & Selection.EXIT) == 0) {
      return node;
    } else if (displacedNode == null || stopped) {
      return exit(type, node);
    }
    moveOriginTo(type, node);
    return onExitDisplaced(type, node, displacedNode);
  }

  /** Takes this pass into the children of a replacement, which is not itself entered. */
  private final class Continuation extends ChildMapper {
    private final int depth;

    Continuation(int depth) {
      super(selection);
      this.depth = depth;
    }

    @Override
    public @Nullable Object pastLimit(Family family, Object child) {
      // The detour takes as much of the thread's stack as several levels.
      return family.visit(Pass.this, child, depth + 4);
    }
  }

  /** Takes over a subtree that is too deep to recurse into, unless the pass has stopped. */
  public @Nullable Object pastLimit(Family family, Object root) {
    refuseLateSkip();
    if (stopped) {
      return root;
    } else if (stepper == null) {
      stepper = new Stepper(selection);
    }
    Stepper at = stepper.start(family.slot(), root);
    while (at.next()) {
      NodeType type = stopped ? null : at.nodeType();
      if (type == null) {
        continue;
      }
      int steps = stepsAt(type);
      if (!at.isEntering()) {
        Object displaced = at.takeDisplaced();
        if ((steps & Selection.EXIT) != 0 || at.note(0) != null) {
          at.replace(
              displaced == null
                  ? exit(type, at.node())
                  : exitRebuilt(type, at.node(), displaced, /* due= */ true));
          refuseLateSkip();
        }
      } else if ((steps & Selection.ENTER) != 0) {
        enterOn(at, type);
      } else {
        openOn(at, type, steps, /* exits= */ false);
      }
    }
    return at.value();
  }

  private void enterOn(Stepper at, NodeType type) {
    Object node = at.node();
    Object entered = afterEnterHook(node, enter(type, node));
    if (entered != node && at.depth() >= MAX_REWRITE_DEPTH) {
      throw endless(type);
    }
    at.replace(entered);
    NodeType now = entered == node ? type : at.nodeType();
    boolean exits = exitRequested;
    int allowed = descends() ? ~0 : Selection.EXIT;
    if (now != null) {
      openOn(at, now, stepsAt(now) & allowed, exits);
    }
  }

  /** Goes below a node, with a note if its place is to be left whatever type it then has. */
  private static void openOn(Stepper at, NodeType type, int steps, boolean exits) {
    boolean opens = steps >= Selection.FIRST_COMPONENT;
    boolean mayLoseExit = opens && (steps & Selection.EXIT) != 0 && type.normalises();
    at.setNote((exits || mayLoseExit) ? true : null);
    if (opens) {
      at.openChildren();
    }
  }

  /** Returns the steps to take at a record, as bits that {@link Selection} names. */
  public final int stepsAt(Product product) {
    int steps = knownStepsAt(product.id);
    return (steps == 0 ? learnStepsAt(product) : steps) & ~Selection.KNOWN;
  }

  /**
   * Returns the steps at the record with a number, or zero if they have yet to be learnt. Each
   * record's code tests that itself, so the JIT compiler sees that it is rare, and keeps it apart.
   */
  public final int knownStepsAt(int id) {
    int[] known = table;
    return id < known.length ? known[id] & mask : 0;
  }

  /** Returns the steps at a record that {@link #knownStepsAt} does not have. */
  public final int learnStepsAt(Product product) {
    int steps = selection.learn(product);
    int[] direct = hooks == null ? null : ((HookRun) this).addIfDirect(product, steps);
    if (direct == null) {
      hooks = null;
      directHooks = null;
    }
    table = direct == null ? selection.table() : direct;
    return steps & mask;
  }

  /**
   * Calls the records' hooks in place of the callbacks, until a type is met that needs more. So
   * that this is noticed, the steps are given only for the types that do not.
   */
  final void callDirectly(Hooks typed, int[] steps) {
    hooks = typed;
    directHooks = typed;
    table = steps;
  }

  /** Where hooks are called directly, a replacement has yet to get its own. */
  private @Nullable Object afterEnterHook(Object node, @Nullable Object entered) {
    return entered == node || hooks == null
        ? entered
        : ((HookRun) this).enterReplacement(node, Integer.MAX_VALUE, entered);
  }

  final void trackOrigins(Scope opened) {
    scope = opened;
    directHooks = null;
  }

  final boolean follows(boolean inner) {
    return selection.edges().include(inner);
  }

  final void select(Selection other) {
    if (other != selection) {
      selection = other;
      table = other.table();
    }
  }

  /** Returns whether to go into the node just entered, and forgets what its callback asked. */
  private boolean descends() {
    boolean descends = limit != INTERRUPTED;
    if (limit < 0 && !stopped) {
      limit = RECURSION_LIMIT;
    }
    exitRequested = false;
    return descends;
  }

  /** A skip from an enter callback is taken up at once, so any other came from an exit callback. */
  private void refuseLateSkip() {
    if (limit == INTERRUPTED && !stopped) {
      throw new IllegalStateException(
          "skipChildren() works only in an enter hook: an exit hook runs after the children");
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
