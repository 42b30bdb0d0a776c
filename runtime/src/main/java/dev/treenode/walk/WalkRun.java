package dev.treenode.walk;

import dev.treenode.spi.IdentityTable;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Pass;
import dev.treenode.spi.Root;
import dev.treenode.spi.Selection;
import dev.treenode.spi.Splice;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** One run of a {@link Walk}: its hooks, contexts and results, as the callbacks of a pass. */
final class WalkRun<N, C extends @Nullable Object> extends Pass {
  record Hook(Class<?> type, BiConsumer<Object, Object> action) {}

  @SuppressWarnings("ArrayRecordComponent") // Never compared, and copied to add a hook.
  record Settings(boolean once, Hook[] enterHooks, Hook[] exitHooks) {
    static final Settings NONE = new Settings(false, new Hook[0], new Hook[0]);
  }

  private final Root root;
  private final Settings settings;
  private final Contexts contexts = new Contexts();
  private final @Nullable Results<N, ?> results;
  private final @Nullable IdentityTable<Visit> visited;

  /** Stands above the root, to hand it its context. */
  private final Frame outside;

  private Frame top;

  /** What a hook has put in the place of the current node: a node or a {@link Splice}. */
  private @Nullable Object edit;

  private boolean entering;
  private boolean exiting;

  /** The earlier visit of the node just entered, which then gets no frame and no hooks. */
  private @Nullable Visit repeated;

  private final Step<N, C> step = new CurrentStep();

  WalkRun(Root root, @Nullable Object context, Settings settings, @Nullable Results<N, ?> results) {
    super(Selection.everything(root.edges()), Selection.ENTER | Selection.EXIT);
    this.root = root;
    this.settings = settings;
    this.results = results;
    visited = settings.once() ? new IdentityTable<>() : null;
    outside = new Frame(root, context);
    top = outside;
  }

  Object run() {
    try {
      return rewrite(root);
    } finally {
      entering = false;
      exiting = false;
      top = outside;
    }
  }

  @Override
  protected Object onEnter(NodeType type, Object node) {
    Object context = top.context;
    if (top.passedDown != null) {
      moveOriginTo(top.type, top.node);
      context = Contexts.forChild(top.passedDown, top.childCount);
    }
    top.childCount++;
    repeated = visited == null ? null : visited.get(node, context);
    if (repeated != null) {
      skipChildren();
      return node;
    }
    Frame frame = top.descend(type, node, context);
    top = frame;
    entering = true;
    for (Hook hook : settings.enterHooks()) {
      if (!isStopped() && hook.type().isInstance(frame.node)) {
        moveOriginTo(frame.type, frame.node);
        hook.action().accept(frame.node, step);
      }
    }
    entering = false;
    if (contexts.hasRequests()) {
      frame.passedDown = contexts.resolve(new Root(frame.type, frame.node, root.edges()), context);
    }
    return frame.node;
  }

  @Override
  protected Object onExit(NodeType type, Object node) {
    Visit visit = repeated;
    repeated = null;
    if (visit == null) {
      Frame frame = top;
      exiting = true;
      Object result = results == null ? null : results.fold(node, frame, step);
      Object outcome = runExitHooks(type, node);
      exiting = false;
      top = frame.above;
      if (results == null && visited == null) {
        return outcome;
      }
      visit = new Visit(frame.original, frame.context, outcome, result);
      if (visited != null) {
        visited.put(visit.node(), visit.context(), visit);
      }
    }
    if (results != null) {
      results.add(visit);
    }
    return visit.outcome();
  }

  private Object runExitHooks(NodeType type, Object node) {
    Object outcome = edited(node);
    for (Hook hook : settings.exitHooks()) {
      if (!isStopped() && hook.type().isInstance(outcome) && !(outcome instanceof Splice)) {
        moveOriginTo(outcome == node ? type : type.family().typeOf(outcome), outcome);
        hook.action().accept(outcome, step);
        outcome = edited(outcome);
      }
    }
    return outcome;
  }

  private Object edited(Object unedited) {
    Object outcome = edit == null ? unedited : edit;
    edit = null;
    return outcome;
  }

  /** What the hooks get. It moves with the walk. */
  final class CurrentStep implements Step<N, C> {
    @Override
    public Cursor<N> cursor() {
      require(top != outside, "cursor() works only inside a hook");
      if (results != null) {
        results.dependOnPosition();
      }
      return top.cursor(root.edges());
    }

    @Override
    @SuppressWarnings({"unchecked", "NullAway"}) // It was given as a C.
    public C context() {
      require(top != outside, "context() works only inside a hook");
      return (C) top.context;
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
    public void passDownByIndex(String component, IntFunction<? extends C> contexts) {
      request(
          Objects.requireNonNull(component, "component"),
          null,
          Objects.requireNonNull(contexts, "contexts"));
    }

    private void request(
        @Nullable String component, @Nullable Object context, @Nullable IntFunction<?> byIndex) {
      require(entering, "passDown() works only in an enter hook, which runs before the children");
      contexts.request(component, context, byIndex);
    }

    @Override
    public void skipChildren() {
      require(
          entering, "skipChildren() works only in an enter hook, which runs before the children");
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
      } else if (replacement != top.node) {
        top.replace(replacement);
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
