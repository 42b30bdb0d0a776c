package dev.treenode.walk;

import dev.treenode.Slot;
import dev.treenode.spi.Pass;
import dev.treenode.spi.Splice;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** What the hooks of one run of a walk get. It moves with the walk, and notes what they ask for. */
final class WalkStep<N, C extends @Nullable Object> implements Step<N, C> {
  // The phases say which of the user's functions is running. They are no enum, since the phase
  // changes twice at each hook, and the collector charges for storing a reference.
  static final int ENTER_HOOK = 0;

  /** An exit hook, or a fold's function. */
  static final int EXIT_HOOK = 1;

  /** A function of {@link #passDownByIndex} or {@link Folding#before}, which may only read. */
  static final int BETWEEN_HOOKS = 2;

  static final int ENDED = 3;

  private final Pass pass;
  private final OpenNodes open;
  private final boolean mayStop;

  int phase = BETWEEN_HOOKS;

  /** What the running hook has put in its node's place: a node or a {@link Splice}. */
  private @Nullable Object edit;

  /** What the enter hooks of the current node have passed down, if they have. */
  private @Nullable Contexts contexts;

  WalkStep(Pass pass, OpenNodes open, boolean mayStop) {
    this.pass = pass;
    this.open = open;
    this.mayStop = mayStop;
  }

  /** Returns what the latest hook has left in a node's place. */
  Object takeEdit(Object node) {
    Object outcome = edit;
    if (outcome == null) {
      return node;
    }
    edit = null;
    return outcome;
  }

  @Nullable Contexts takeContexts() {
    Contexts asked = contexts;
    contexts = null;
    return asked;
  }

  @Override
  @SuppressWarnings("unchecked") // Every node of the walk is an N.
  public Cursor<N> cursor() {
    require(phase != ENDED, "cursor() works only inside a hook");
    return (Cursor<N>) open.cursorOf(open.frame());
  }

  @Override
  @SuppressWarnings({"unchecked", "NullAway"}) // It was given as a C.
  public C context() {
    require(phase != ENDED, "context() works only inside a hook");
    return (C) open.context();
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
    request(ComponentNames.of(slot, open.frame().type), context, null);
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
    passDownByIndex(ComponentNames.of(slot, open.frame().type), contexts);
  }

  private void request(
      @Nullable String component, @Nullable Object context, @Nullable IntFunction<?> byIndex) {
    require(
        phase == ENTER_HOOK,
        "passDown() works only in an enter hook, which runs before the children");
    open.frame();
    contexts = new Contexts(component, context, byIndex, contexts);
  }

  @Override
  public void passOn(C context) {
    require(isInHook(), "passOn() works only inside a hook");
    open.frame().passedOn = new Frame.PassedOn(context);
  }

  @Override
  public void skipChildren() {
    require(
        phase == ENTER_HOOK,
        "skipChildren() works only in an enter hook, which runs before the children");
    open.frame();
    pass.skipChildren();
  }

  @Override
  public void stop() {
    require(isInHook(), "stop() works only inside a hook");
    require(mayStop, "A fold cannot stop, since the root would have no result");
    pass.stop();
  }

  @Override
  public void replace(N replacement) {
    require(isInHook(), "replace() works only inside a hook");
    if (replacement == null) {
      throw cursor().refusal(Cursor.NULL_NODE);
    }
    edit = replacement;
    if (phase == ENTER_HOOK && replacement != open.frame().node) {
      Frame frame = open.frame();
      frame.type = frame.type.family().typeOf(replacement);
      frame.node = replacement;
    }
  }

  @Override
  public void splice(List<? extends N> replacements) {
    require(
        phase == EXIT_HOOK,
        "delete() and splice() work only in an exit hook, since the walk cannot go on into what they leave");
    if (replacements.stream().anyMatch(Objects::isNull)) {
      throw cursor().refusal(Cursor.NULL_NODE);
    }
    edit = new Splice(List.copyOf(replacements));
  }

  private boolean isInHook() {
    return phase == ENTER_HOOK || phase == EXIT_HOOK;
  }

  private static void require(boolean condition, String rule) {
    if (!condition) {
      throw new IllegalStateException(rule);
    }
  }
}
