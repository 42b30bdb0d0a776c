package dev.treenode.walk;

import dev.treenode.Slot;
import dev.treenode.spi.Child;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Pass;
import dev.treenode.spi.Root;
import dev.treenode.spi.Selection;
import dev.treenode.spi.Splice;
import dev.treenode.walk.HookTable.Hook;
import dev.treenode.walk.HookTable.Matches;
import dev.treenode.walk.HookTable.When;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * One run of a {@link Walk}, as the callbacks of a pass. A fold, or a walk that visits once, enters
 * every node. Any other enters only those with a hook, and gives one a {@link Frame} only if there
 * is something to remember about it.
 */
final class WalkRun<N, C extends @Nullable Object> extends Pass {
  private final Root root;
  private final HookTable hooks;
  private final boolean entersAll;
  private final @Nullable Results<N, ?> results;
  private final @Nullable Visited visited;
  private final Contexts contexts = new Contexts();
  private final Locator locator;
  private final Step<N, C> step = new CurrentStep();

  /** Stands above the root, to hand it its context. */
  private final Frame outside;

  private Frame top;
  private long entered;

  // Flags, since the collector charges for each store of a reference, such as an enum constant.
  private boolean entering;
  private boolean exiting;
  private boolean skipped;

  /** Whether the node being entered has no frame yet. It is then {@link #unframedNode}. */
  private boolean unframed;

  private Object unframedNode;
  private NodeType unframedType;

  /** What an exit hook has put in the place of the current node: a node or a {@link Splice}. */
  private @Nullable Object edit;

  /** The outcome of the node just entered, if that gets no frame and no hooks. */
  private @Nullable Visit known;

  WalkRun(
      Root root,
      @Nullable Object context,
      HookTable hooks,
      boolean once,
      @Nullable Results<N, ?> results) {
    super(
        once || results != null ? Selection.everything(root.edges()) : hooks.select(root),
        Selection.ENTER | Selection.EXIT);
    this.root = root;
    this.hooks = hooks;
    this.results = results;
    entersAll = once || results != null;
    visited = once ? new Visited() : null;
    locator = new Locator(root, entersAll ? null : type -> (stepsAt(type) & Selection.ENTER) != 0);
    unframedNode = root.node();
    unframedType = root.type();
    outside = new Frame(null, 0, root.type(), root.node(), context);
    top = outside;
  }

  Object run() {
    try {
      return rewrite(root);
    } finally {
      entering = false;
      exiting = false;
      unframed = false;
      top = outside;
    }
  }

  @Override
  protected Object onEnter(NodeType type, Object node) {
    entered++;
    Matches matches = hooks.at(type);
    Hook[] enter = matches.enter;
    if (entersAll || enter.length != 1 || !matches.certain || top.byChild != null) {
      return enterWithFrame(type, node, matches);
    }
    unframed = true;
    unframedNode = node;
    unframedType = type;
    entering = true;
    enter[0].action().accept(node, step);
    if (unframed && (stepsAt(type) & Selection.EXIT) == 0) {
      unframed = false;
      entering = false;
      return node;
    }
    return finishEntering(frame(), matches, 1);
  }

  /** Returns the current node's frame, which it gets now if it has none. */
  private Frame frame() {
    if (unframed) {
      unframed = false;
      top = new Frame(top, entered, unframedType, unframedNode, top.passedDown);
    }
    return top;
  }

  private Object enterWithFrame(NodeType type, Object node, Matches matches) {
    Frame parent = top;
    Frame frame = new Frame(parent, entered, type, node, parent.passedDown);
    @Nullable Object[] table = parent.byChild;
    if (table != null) {
      int child = entersAll ? parent.childCount : locator.childLeadingTo(frame);
      settleContexts(parent, table, child + 1);
      frame.context = table[child];
      if (entersAll) {
        Contexts.dropIfSpent(parent, table);
      }
    } else if (entersAll) {
      parent.childCount++;
    }
    if (results != null && parent != outside && skipsChild(results, parent, frame)) {
      known = new Visit(frame.context, node, null, /* skipped= */ true);
    } else if (visited != null) {
      known = visited.get(node, frame.context);
    }
    if (known != null) {
      skipChildren();
      locator.addDetour(entered, node, /* skipped= */ true);
      return node;
    }
    frame.passedDown = frame.context;
    top = frame;
    entering = true;
    return finishEntering(frame, matches, 0);
  }

  /** Brings a table up to a child. Children that the run left out still have their turn. */
  private void settleContexts(Frame parent, @Nullable Object[] table, int end) {
    for (; parent.childCount < end; parent.childCount++) {
      moveOriginTo(parent.type, parent.node);
      Contexts.settle(table, parent.childCount);
    }
  }

  /** Runs the hooks of a fold that come before a child, and returns whether one skipped it. */
  private boolean skipsChild(Results<N, ?> earlier, Frame parent, Frame child) {
    Hook[] before = hooks.at(parent.type).beforeChild;
    if (before.length == 0) {
      return false;
    }
    Child place = parent.children(root.edges()).get(parent.childCount - 1);
    NextChild<N, C, ?> next = new NextChild<>(place, child, earlier);
    for (Hook hook : before) {
      if (!next.isSkipped() && ComponentNames.holds(hook.slot(), place.path())) {
        moveOriginTo(parent.type, parent.node);
        earlier.open(parent, parent.childCount - 1);
        hook.action().accept(parent.node, next);
        earlier.close();
      }
    }
    next.expire();
    return next.isSkipped();
  }

  /** Runs a node's enter hooks, of which some may have run already, and acts on what they asked. */
  private Object finishEntering(Frame frame, Matches matches, int alreadyRun) {
    int next = alreadyRun;
    while (next < matches.enter.length && frame.node == frame.original) {
      enterIfDue(matches.enter[next++], frame);
    }
    boolean replaced = frame.node != frame.original;
    if (replaced) {
      enterReplacement(frame, Arrays.asList(matches.enter).subList(0, next));
    }
    entering = false;
    if (replaced || skipped) {
      locator.addDetour(frame.number, frame.node, skipped);
    }
    if (contexts.resolve(frame, root.edges())) {
      frame.byChild = skipped ? null : frame.byChild;
      requestExit();
    } else if (!entersAll && (stepsAt(frame.type) & Selection.EXIT) == 0) {
      top = frame.above;
    }
    skipped = false;
    return frame.node;
  }

  private boolean enterIfDue(Hook hook, Frame frame) {
    boolean due = !isStopped() && hook.type().isInstance(frame.node);
    if (due) {
      moveOriginTo(frame.type, frame.node);
      hook.action().accept(frame.node, step);
    }
    return due;
  }

  /**
   * Gives a replacement the later enter hooks, and then any earlier one whose exit hook would
   * otherwise come alone.
   */
  @SuppressWarnings("ReferenceEquality") // The same hook may be added twice.
  private void enterReplacement(Frame frame, List<Hook> alreadyRun) {
    Set<Hook> run = Collections.newSetFromMap(new IdentityHashMap<>(4));
    run.addAll(alreadyRun);
    boolean later = false;
    for (Hook hook : hooks.all()) {
      if (later && hook.when() == When.ENTER && enterIfDue(hook, frame)) {
        run.add(hook);
      }
      later |= hook == alreadyRun.get(alreadyRun.size() - 1);
    }
    for (int before = 0; before != run.size(); ) {
      before = run.size();
      for (Hook hook : hooks.at(frame.type).enter) {
        if (!run.contains(hook) && hooks.isPaired(hook) && enterIfDue(hook, frame)) {
          run.add(hook);
        }
      }
    }
  }

  @Override
  protected Object onExit(NodeType type, Object node) {
    return onExitDisplaced(type, node, node);
  }

  /** Leaves a place, with the exit hooks that match both its node and the one that was entered. */
  @Override
  protected Object onExitDisplaced(NodeType type, Object node, Object displacedNode) {
    Visit visit = known;
    if (visit == null) {
      Frame frame = top;
      if (frame.byChild != null) {
        settleContexts(frame, frame.byChild, frame.byChild.length);
        moveOriginTo(type, node);
      }
      exiting = true;
      Object result = results == null ? null : results.fold(node, frame, step);
      Object outcome = runExitHooks(type, node, displacedNode);
      exiting = false;
      top = frame.above;
      if (!entersAll) {
        return outcome;
      }
      visit = new Visit(frame.context, outcome, result, /* skipped= */ false);
      if (visited != null) {
        visited.put(frame.original, visit);
      }
    }
    known = null;
    if (results != null) {
      results.add(visit);
    }
    return visit.outcome();
  }

  @SuppressWarnings("ReferenceEquality") // The same hook may be added twice.
  private Object runExitHooks(NodeType type, Object node, Object displacedNode) {
    Hook last = null;
    for (Hook hook : hooks.at(type).exit) {
      if (edit == null && (displacedNode == node || hook.type().isInstance(displacedNode))) {
        exitIfDue(hook, type, node);
        last = hook;
      }
    }
    if (edit == null) {
      return node;
    }
    // What is in the node's place may have other hooks.
    Object outcome = takeEdit(node);
    boolean later = last == null;
    for (Hook hook : hooks.all()) {
      if (later && hook.when() == When.EXIT && !(outcome instanceof Splice)) {
        exitIfDue(hook, type.family().typeOf(outcome), outcome);
        outcome = takeEdit(outcome);
      }
      later |= hook == last;
    }
    return outcome;
  }

  private void exitIfDue(Hook hook, NodeType type, Object node) {
    if (!isStopped() && hook.type().isInstance(node)) {
      moveOriginTo(type, node);
      hook.action().accept(node, step);
    }
  }

  private Object takeEdit(Object unedited) {
    Object outcome = edit == null ? unedited : edit;
    edit = null;
    return outcome;
  }

  /** What the hooks get. It moves with the walk. */
  final class CurrentStep implements Step<N, C> {
    @Override
    @SuppressWarnings("unchecked") // Every node of the walk is an N.
    public Cursor<N> cursor() {
      require(frame() != outside, "cursor() works only inside a hook");
      return (Cursor<N>) locator.cursorOf(top);
    }

    @Override
    @SuppressWarnings({"unchecked", "NullAway"}) // It was given as a C.
    public C context() {
      require(unframed || top != outside, "context() works only inside a hook");
      return (C) (unframed ? top.passedDown : top.context);
    }

    @Override
    public void passDown(C context) {
      request(null, context, null);
    }

    @Override
    public void passDown(String component, C context) {
      request(Objects.requireNonNull(component, "component"), context, null);
    }

    @Override
    public void passDown(Slot<?> slot, C context) {
      request(ComponentNames.of(slot, frame().type), context, null);
    }

    @Override
    public void passDownByIndex(String component, IntFunction<? extends C> contexts) {
      request(
          Objects.requireNonNull(component, "component"),
          null,
          Objects.requireNonNull(contexts, "contexts"));
    }

    @Override
    public void passDownByIndex(Slot<?> slot, IntFunction<? extends C> contexts) {
      passDownByIndex(ComponentNames.of(slot, frame().type), contexts);
    }

    private void request(
        @Nullable String component, @Nullable Object context, @Nullable IntFunction<?> byIndex) {
      require(entering, "passDown() works only in an enter hook, which runs before the children");
      frame();
      contexts.request(component, context, byIndex);
    }

    @Override
    public void skipChildren() {
      require(
          entering, "skipChildren() works only in an enter hook, which runs before the children");
      frame();
      skipped = true;
      WalkRun.this.skipChildren();
    }

    @Override
    public void stop() {
      require(entering || exiting, "stop() works only inside a hook");
      require(results == null, "A fold cannot stop, since the root would have no result");
      WalkRun.this.stop();
    }

    @Override
    public void replace(N replacement) {
      require(entering || exiting, "replace() works only inside a hook");
      if (replacement == null) {
        throw cursor().refusal(Cursor.NULL_NODE);
      } else if (exiting) {
        edit = replacement;
      } else if (replacement != frame().node) {
        top.type = top.type.family().typeOf(replacement);
        top.node = replacement;
      }
    }

    @Override
    public void splice(List<? extends N> replacements) {
      require(
          exiting,
          "delete() and splice() work only in an exit hook, since the walk cannot go on into what they leave");
      if (replacements.stream().anyMatch(Objects::isNull)) {
        throw cursor().refusal(Cursor.NULL_NODE);
      }
      edit = new Splice(List.copyOf(replacements));
    }
  }

  private static void require(boolean condition, String rule) {
    if (!condition) {
      throw new IllegalStateException(rule);
    }
  }
}
