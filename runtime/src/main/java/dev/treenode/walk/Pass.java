package dev.treenode.walk;

import dev.treenode.TreeNode;
import dev.treenode.internal.AllFamiliesWalker;
import dev.treenode.internal.IdentityTable;
import dev.treenode.internal.Scope;
import dev.treenode.internal.Splice;
import dev.treenode.spi.Walker;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * One run of a {@link Walk}. The walker only moves through the tree: it gets every node back as it
 * was, and each parent is rebuilt here, once, since a walker cannot carry a splice.
 */
final class Pass<N, C extends @Nullable Object> implements Step<N, C> {
  record Hook(Class<?> type, BiConsumer<Object, Object> action) {}

  @SuppressWarnings("ArrayRecordComponent") // Never compared, and copied to add a hook.
  record Settings(boolean acrossFamilies, boolean once, Hook[] enterHooks, Hook[] exitHooks) {
    static final Settings ONE_FAMILY = new Settings(false, false, new Hook[0], new Hook[0]);
    static final Settings ALL_FAMILIES = new Settings(true, false, new Hook[0], new Hook[0]);
  }

  private final Settings settings;
  private final Walker walker;
  private final Changes changes;
  private final Contexts contexts = new Contexts();
  private final @Nullable Results<N, ?> results;
  private final @Nullable IdentityTable<Visit> visited;

  /** Stands above the root, to hand it its context and take its replacement. */
  private final Frame outside;

  private Frame top;

  /** What a hook has put in the place of the current node: a node or a {@link Splice}. */
  private @Nullable Object edit;

  private boolean entering;
  private boolean exiting;
  private boolean stopped;
  private boolean replacedOnEnter;

  /** Whether the node just entered got no frame, so that its exit is to be ignored. */
  private boolean passingOver;

  Pass(
      TreeNode<?> root,
      @Nullable Object context,
      Settings settings,
      @Nullable Results<N, ?> results) {
    this.settings = settings;
    this.results = results;
    walker = settings.acrossFamilies() ? new AllFamiliesWalker() : root.treeWalker();
    changes = new Changes(settings.acrossFamilies());
    visited = settings.once() ? new IdentityTable<>() : null;
    outside = new Frame(root, context);
    top = outside;
  }

  TreeNode<?> run() {
    try (Scope scope = Scope.open(null)) {
      walker
          .onEnter(Object.class, (TreeNode<?> node) -> enter(node, scope))
          .onExit(Object.class, (TreeNode<?> node) -> exit(node, scope))
          .read(outside.node);
      // A stopped walker leaves the way up to us.
      while (top != outside) {
        exit(top.node, scope);
      }
    } finally {
      entering = false;
      exiting = false;
      top = outside;
    }
    return outside.changeCount == 0 ? outside.node : Changes.asRoot(outside.node, changes.last());
  }

  private TreeNode<?> enter(TreeNode<?> node, Scope scope) {
    if (stopped) {
      return passOver(node);
    }
    Object context = top.context;
    if (top.passedDown != null) {
      scope.originOf(top.node);
      context = Contexts.forChild(top.passedDown, top.childCount);
    }
    top.childCount++;
    Visit earlier = visited == null ? null : visited.get(node, context);
    if (earlier != null) {
      report(node, earlier.outcome());
      if (results != null) {
        results.add(earlier);
      }
      return passOver(node);
    }
    Frame frame = top.descend(node, context);
    top = frame;
    entering = true;
    for (Hook hook : settings.enterHooks()) {
      if (!stopped && hook.type().isInstance(frame.node)) {
        scope.originOf(frame.node);
        hook.action().accept(frame.node, this);
      }
    }
    entering = false;
    if (contexts.hasRequests()) {
      frame.passedDown = contexts.resolve(frame.node, context, settings.acrossFamilies());
    }
    haltIfStopped();
    return frame.node;
  }

  private TreeNode<?> passOver(TreeNode<?> node) {
    passingOver = true;
    walker.skipChildren();
    return node;
  }

  private TreeNode<?> exit(TreeNode<?> entered, Scope scope) {
    if (passingOver) {
      passingOver = false;
      return entered;
    }
    Frame frame = top;
    Object outcome =
        frame.changeCount == 0 ? frame.node : changes.applyTo(frame.node, frame.changeCount);
    Object result = null;
    exiting = true;
    if (results != null) {
      scope.originOf(outcome);
      result = results.fold(outcome, frame, this);
      outcome = edited(outcome);
    }
    for (Hook hook : settings.exitHooks()) {
      if (!stopped && hook.type().isInstance(outcome) && !(outcome instanceof Splice)) {
        scope.originOf(outcome);
        hook.action().accept(outcome, this);
        outcome = edited(outcome);
      }
    }
    exiting = false;
    top = frame.above;
    report(frame.original, outcome);
    if (results != null || visited != null) {
      remember(new Visit(frame.original, frame.context, outcome, result));
    }
    haltIfStopped();
    return frame.original;
  }

  private Object edited(Object unedited) {
    Object outcome = edit;
    if (outcome == null) {
      return unedited;
    }
    edit = null;
    return outcome;
  }

  /** Tells the parent what became of its latest child. */
  private void report(TreeNode<?> child, Object outcome) {
    if (outcome != child) {
      changes.add(top.childCount - 1, outcome);
      top.changeCount++;
    }
  }

  private void remember(Visit visit) {
    if (results != null) {
      results.add(visit);
    }
    if (visited != null) {
      visited.put(visit.node(), visit.context(), visit);
    }
  }

  private void haltIfStopped() {
    // A stopped walker would itself rebuild the parents of what it was given on the way down,
    // without the other changes. In that case it runs on, and passes over the remaining children.
    if (stopped && !replacedOnEnter) {
      walker.stop();
    }
  }

  @Override
  public Cursor<N> cursor() {
    require(top != outside, "cursor() works only inside a hook");
    if (results != null) {
      results.dependOnPosition();
    }
    return top.cursor(settings.acrossFamilies());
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
    require(entering, "skipChildren() works only in an enter hook, which runs before the children");
    walker.skipChildren();
  }

  @Override
  public void stop() {
    require(entering || exiting, "stop() works only inside a hook");
    require(results == null, "A fold cannot stop, since the root would have no result");
    stopped = true;
  }

  @Override
  public void replace(N replacement) {
    require(entering || exiting, "replace() works only inside a hook");
    if (replacement == null) {
      throw cursor().refusal(Changes.NULL_NODE);
    } else if (exiting) {
      edit = replacement;
    } else if (replacement != top.node) {
      replacedOnEnter = true;
      top.replace((TreeNode<?>) replacement);
    }
  }

  @Override
  public void splice(List<? extends N> replacements) {
    require(
        exiting,
        "delete() and splice() work only in an exit hook, since the walk cannot go on into what they leave");
    edit = Changes.splice(replacements, this::cursor);
  }

  private static void require(boolean condition, String rule) {
    if (!condition) {
      throw new IllegalStateException(rule);
    }
  }
}
