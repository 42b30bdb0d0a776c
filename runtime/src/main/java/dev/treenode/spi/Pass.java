package dev.treenode.spi;

import dev.treenode.TreeException;
import org.jspecify.annotations.Nullable;

/**
 * One depth-first traversal. A subclass says what happens at the nodes of a {@link Selection}, and
 * generated code does the recursion. Below {@link #RECURSION_LIMIT} levels a {@link Stepper} takes
 * over, so no depth overflows the stack.
 *
 * <p>A callback returns the node to use. Whatever is wrong with that, the parent's rebuild reports
 * it, since only the parent can name the slot.
 */
public abstract class Pass {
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
    mask = callbacks | ~(Selection.KNOWN | Selection.ENTER | Selection.EXIT);
  }

  /** Runs before a node's children, which are then those of the result. */
  protected @Nullable Object onEnter(NodeType type, Object node) {
    return node;
  }

  /** Runs after a node's children, and gets the node with their replacements. */
  protected @Nullable Object onExit(NodeType type, Object node) {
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
    Hooks typed = directHooks;
    if (typed == null) {
      moveOriginTo(type, node);
      typed = hooks;
    }
    return typed == null ? onEnter(type, node) : type.callHook(typed, node, true);
  }

  /** Calls the exit callback, for generated code. */
  public final @Nullable Object exit(NodeType type, Object node) {
    Hooks typed = directHooks;
    if (typed == null) {
      if (stopped) {
        return node;
      }
      moveOriginTo(type, node);
      typed = hooks;
    }
    return typed == null ? onExit(type, node) : type.callHook(typed, node, false);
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
    Object result = entered;
    if (descends && next.holds(selection.edges())) {
      result = new Continuation(depth).mapChildren(next, entered);
    }
    NodeType last = next.typeOfRebuilt(result);
    exits |= ((stepsAt(next) | stepsAt(last)) & Selection.EXIT) != 0;
    return exits ? exit(last, result) : result;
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
      Object node = at.node();
      if (at.isEntering()) {
        Object entered =
            (stepsAt(type) & Selection.ENTER) == 0 ? node : afterEnterHook(node, enter(type, node));
        if (entered != node && at.depth() >= MAX_REWRITE_DEPTH) {
          throw endless(type);
        }
        at.replace(entered);
        // A rebuild may give the node a type that has no exit step.
        NodeType now = entered == node ? type : at.nodeType();
        at.setNote(exitRequested || (now != null && (stepsAt(now) & Selection.EXIT) != 0));
        if (descends()) {
          at.openChildren();
        }
      } else if ((stepsAt(type) & Selection.EXIT) != 0 || Boolean.TRUE.equals(at.note(0))) {
        at.replace(exit(type, node));
        refuseLateSkip();
      }
    }
    return at.value();
  }

  /** Returns the steps to take at a record, as bits that {@link Selection} names. */
  public final int stepsAt(Product product) {
    int[] known = table;
    int id = product.id;
    int steps = id < known.length ? known[id] : 0;
    return (steps == 0 ? learn(product) : steps) & mask;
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

  private int learn(Product product) {
    int steps = selection.learn(product);
    int[] direct = hooks == null ? null : ((HookRun) this).addIfDirect(product, steps);
    if (direct == null) {
      hooks = null;
      directHooks = null;
    }
    table = direct == null ? selection.table() : direct;
    return steps;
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
