package dev.treenode.visit;

import dev.treenode.spi.Edges;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.OriginScope;
import dev.treenode.spi.Root;
import dev.treenode.spi.Selection;
import org.jspecify.annotations.Nullable;

/**
 * One run of a scanner or rewriter. On the way down a node meets the hook for any node, those of
 * its sorts from the widest, and then its own; on the way up, the same in reverse.
 *
 * <p>A record's generated code calls these in a straight line, so that the JIT compiler can remove
 * the hooks that no class overrides. The line breaks off at the first hook that does more than
 * decline, and {@link HookPass} takes the place from there, one hook at a time.
 */
public final class TypedHookPass extends HookPass implements OriginScope.Owner {
  /** The hooks that the nodes of one type get. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Line(Hook[] enter, Hook[] exit) {}

  /** The user's scanner or rewriter. */
  public final Hooks hooks;

  /**
   * Whether a line has to break off after the hook that is running: that has skipped, stopped or
   * set an origin, or it is being called alone. While this is true, no whole line is started.
   */
  public boolean breaks;

  private final VisitedFamily family;
  private final OriginScope origins;
  private final boolean acrossFamilies;
  private final boolean hasOrigins;
  private boolean asksToSkip;

  /** What the hook at which the latest line broke off returned. */
  private @Nullable Object result;

  private TypedHookPass(Hooks hooks, VisitedFamily family, Edges edges) {
    super(Selection.everything(edges));
    this.hooks = hooks;
    this.family = family;
    acrossFamilies = edges != Edges.CHILDREN;
    breaks = acrossFamilies;
    hasOrigins = family.mayHaveOrigins();
    origins = OriginScope.open(this);
  }

  /** Runs hooks over a tree, and returns the new tree. */
  static Object run(Hooks hooks, VisitedFamily family, Root root) {
    if (root.edges() != Edges.CHILDREN) {
      root.select(family.rootType());
    }
    TypedHookPass pass = new TypedHookPass(hooks, family, root.edges());
    try (pass.origins) {
      return root.checked(pass.run(root));
    }
  }

  /** Returns the run that is calling a scanner or rewriter on this thread. */
  static TypedHookPass calling(Hooks hooks) {
    if (OriginScope.innermostOwner(
            owner -> owner instanceof TypedHookPass pass && pass.hooks == hooks)
        instanceof TypedHookPass found) {
      return found;
    }
    throw new IllegalStateException("skipChildren() and stop() work only inside a hook");
  }

  void skipFromHook() {
    asksToSkip = true;
    breaks = true;
  }

  void stopFromHook() {
    stop();
    breaks = true;
  }

  @Override
  public void originWasSet() {
    breaks = true;
  }

  /**
   * For generated code: returns whether a rewriter's line breaks off, given what a hook returned.
   */
  public boolean breaks(Object node, @Nullable Object returned) {
    if (returned == node && !breaks) {
      return false;
    }
    result = returned;
    return true;
  }

  /** Enters a record of this pass's family by its line. */
  @Nullable Object enterInLine(VisitedType type, Object node) {
    if (hasOrigins) {
      origins.moveTo(type, node);
    }
    int ran = type.enterHooks(this, node, 0);
    return ran == 0
        ? node
        : enterReplacement(ran, type, node, afterBreak(node, /* entering= */ true));
  }

  /** Leaves one in the same way. */
  @Nullable Object exitInLine(VisitedType type, Object entered, Object node) {
    if (hasOrigins) {
      origins.moveTo(type, node);
    }
    int ran = type.exitHooks(this, node, 0);
    return ran == 0
        ? node
        : exitFrom(ran, type, entered, node, afterBreak(node, /* entering= */ false), true);
  }

  /** Acts on what the latest hook has asked for, and returns what it left in its node's place. */
  private @Nullable Object afterBreak(Object node, boolean entering) {
    if (asksToSkip && !entering) {
      throw new IllegalStateException(
          "skipChildren() works only in an enter hook: an exit hook runs after the children");
    } else if (asksToSkip) {
      asksToSkip = false;
      skipChildren();
    }
    origins.clear();
    breaks = acrossFamilies || isStopped();
    return hooks.rewrites ? result : node;
  }

  @Override
  public @Nullable Object onEnter(NodeType type, Object node) {
    return enterFrom(0, enterHooks(type), type, node);
  }

  @Override
  protected @Nullable Object onExit(NodeType type, Object entered, Object node) {
    return exitFrom(0, type, entered, node, node, /* inTree= */ true);
  }

  @Override
  protected @Nullable Object onDisplaced(
      NodeType type, Object entered, Object answer, boolean fromBelow) {
    return exitDisplaced(type, entered, answer, fromBelow);
  }

  @Override
  protected Hook[] enterHooks(NodeType type) {
    return family.lines.get(type).enter;
  }

  @Override
  protected Hook[] exitHooks(NodeType type) {
    return family.lines.get(type).exit;
  }

  @Override
  protected @Nullable Object call(Hook hook, NodeType type, Object node) {
    boolean entering = hook.enters();
    origins.moveTo(type, node);
    if (!((type.family() == family ? type : family.find(node)) instanceof VisitedType listed)) {
      result = hooks.callUnlisted(hook.number(), node, entering);
      return afterBreak(node, entering);
    }
    Hook[] line = entering ? enterHooks(listed) : exitHooks(listed);
    int position = 0;
    while (line[position].number() != hook.number()) {
      position++;
    }
    breaks = true;
    if (entering) {
      listed.enterHooks(this, node, position);
    } else {
      listed.exitHooks(this, node, position);
    }
    return afterBreak(node, entering);
  }
}
