package dev.treenode.walk;

import dev.treenode.spi.Child;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.OriginScope;
import dev.treenode.spi.Root;
import dev.treenode.spi.Selection;
import dev.treenode.visit.Hook;
import dev.treenode.visit.HookPass;
import dev.treenode.walk.HookTable.BeforeChild;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One run of a {@link Walk}. {@link HookPass} orders the hooks, {@link OpenNodes} keeps contexts
 * and places, and this class adds what a fold and {@link Walk#visitOnce} do around the hooks.
 */
final class WalkPass<N, C extends @Nullable Object> extends HookPass {
  private final Root root;
  private final HookTable hooks;
  private final OriginScope origins;
  private final OpenNodes open;
  private final WalkStep<N, C> step;
  private final @Nullable Results<N, ?> results;
  private final @Nullable Visited visited;

  /** What came of the node just entered, if a fold skipped it or it has been visited before. */
  private @Nullable Visit known;

  private WalkPass(
      Root root,
      @Nullable Object context,
      HookTable hooks,
      @Nullable Selection sparse,
      @Nullable Results<N, ?> results,
      @Nullable Visited visited,
      OriginScope origins) {
    super(sparse == null ? Selection.everything(root.edges()) : sparse);
    this.root = root;
    this.hooks = hooks;
    this.results = results;
    this.visited = visited;
    this.origins = origins;
    open = new OpenNodes(root, context, sparse, origins);
    step = new WalkStep<>(this, open, /* mayStop= */ results == null);
  }

  /** Runs a walk, and returns the new tree. */
  static <N> Object run(
      Root root,
      @Nullable Object context,
      HookTable hooks,
      boolean once,
      @Nullable Results<N, ?> results) {
    Selection hooked = hooks.select(root);
    try (OriginScope origins = OriginScope.open()) {
      WalkPass<N, ?> pass =
          new WalkPass<>(
              root,
              context,
              hooks,
              once || results != null ? null : hooked,
              results,
              once ? new Visited() : null,
              origins);
      try {
        return root.checked(pass.run(root));
      } finally {
        pass.step.phase = WalkStep.ENDED;
      }
    }
  }

  @Override
  protected Hook[] enterHooks(NodeType type) {
    return hooks.at(type).enter();
  }

  @Override
  protected Hook[] exitHooks(NodeType type) {
    return hooks.at(type).exit();
  }

  @Override
  protected Object call(Hook hook, NodeType type, Object node) {
    step.phase = hook.enters() ? WalkStep.ENTER_HOOK : WalkStep.EXIT_HOOK;
    origins.moveTo(type, node);
    Objects.requireNonNull(hook.action()).accept(node, step);
    step.phase = WalkStep.BETWEEN_HOOKS;
    return step.takeEdit(node);
  }

  @Override
  public @Nullable Object onEnter(NodeType type, Object node) {
    open.enter(type, node);
    if ((results != null || visited != null) && isKnown(open.frame())) {
      skipChildren();
      return node;
    }
    boolean exits = (stepsAt(type) & Selection.EXIT) != 0;
    if (exits || type.callsFactory) {
      open.frame();
    }
    Object entered = enterFrom(0, enterHooks(type), type, node);
    if (open.finishEntering(/* skipsChildren= */ !goesOn())) {
      passContextsDown(open.frame());
      if (!exits) {
        requestExit();
      }
    }
    return entered;
  }

  /** Returns whether a node needs no visit, and if so sets {@link #known}. */
  private boolean isKnown(Frame frame) {
    if (results != null && !frame.above.isOutside() && isSkipped(frame, results)) {
      known = Visit.skipped(frame);
    } else if (visited != null) {
      known = visited.get(frame.node, frame.context);
    }
    if (known == null && results != null) {
      results.open();
    }
    return known != null;
  }

  /** Runs the hooks of a fold that come before a child, and returns whether one skipped it. */
  private boolean isSkipped(Frame child, Results<N, ?> earlier) {
    Frame parent = child.above;
    NextChild<N, C, ?> next = null;
    for (BeforeChild hook : hooks.at(parent.type).beforeChild()) {
      if (hook.slot().owner().isInstance(parent.node) && (next == null || !next.isSkipped())) {
        Child place = earlier.placesOf(parent).get(parent.childCount - 1);
        if (ComponentNames.holds(hook.slot().component(), place.path())) {
          next = next == null ? new NextChild<>(place, child, earlier) : next;
          origins.moveTo(parent.type, parent.node);
          earlier.show(parent);
          hook.action().accept(parent.node, next);
          earlier.show(null);
        }
      }
    }
    return next != null && next.expire();
  }

  private void passContextsDown(Frame frame) {
    Contexts asked = step.takeContexts();
    if (asked != null) {
      asked.applyTo(frame, root.edges());
      frame.byChild = goesOn() ? frame.byChild : null;
    }
  }

  @Override
  protected @Nullable Object onExit(NodeType type, Object entered, Object node) {
    Frame frame = open.comeBack();
    if (known != null) {
      frame.passedOn = known.passedOn() == null ? frame.passedOn : known.passedOn();
      return leaveAsKnown(known);
    }
    Object result = fold(frame, type, node, /* asEntered= */ false);
    return leave(frame, exitFrom(0, type, entered, node, step.takeEdit(node), true), result);
  }

  @Override
  protected @Nullable Object onDisplaced(
      NodeType type, Object entered, Object answer, boolean fromBelow) {
    Frame frame = open.comeBack();
    Object result = fold(frame, type, entered, /* asEntered= */ true);
    step.takeEdit(entered);
    return leave(frame, exitDisplaced(type, entered, answer, fromBelow), result);
  }

  @Override
  protected @Nullable Object enterMade(NodeType type, Object made) {
    open.frame().type = type;
    open.frame().node = made;
    Object entered = super.enterMade(type, made);
    step.takeContexts();
    return entered;
  }

  /** In a fold, calls its function as the first exit hook. */
  private @Nullable Object fold(Frame frame, NodeType type, Object node, boolean asEntered) {
    if (results == null) {
      return null;
    }
    step.phase = WalkStep.EXIT_HOOK;
    origins.moveTo(type, node);
    Object result = results.fold(node, frame, step, asEntered);
    step.phase = WalkStep.BETWEEN_HOOKS;
    return result;
  }

  private @Nullable Object leave(Frame frame, @Nullable Object outcome, @Nullable Object result) {
    if (results != null || visited != null) {
      Visit visit = Visit.of(frame, Objects.requireNonNull(outcome), result);
      if (results != null) {
        results.close(visit);
      }
      if (visited != null) {
        visited.put(visit);
      }
    }
    open.leave();
    return outcome;
  }

  private Object leaveAsKnown(Visit visit) {
    known = null;
    if (results != null) {
      results.add(visit);
    }
    open.leave();
    return visit.outcome();
  }
}
