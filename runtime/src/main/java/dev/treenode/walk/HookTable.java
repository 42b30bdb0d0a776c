package dev.treenode.walk;

import dev.treenode.spi.Edges;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Root;
import dev.treenode.spi.Selection;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The hooks of a {@link Walk}, which all its runs share, and those that apply to each node type.
 */
final class HookTable {
  /**
   * One hook.
   *
   * @param slot the component of {@code type} that a hook of a {@link Folding} runs before
   */
  record Hook(When when, Class<?> type, String slot, BiConsumer<Object, Object> action) {}

  enum When {
    ENTER,
    BEFORE_CHILD,
    EXIT
  }

  /** The hooks whose type a node of one type may have, in the order in which they were added. */
  static final class Matches {
    final Hook[] enter;
    final Hook[] beforeChild;
    final Hook[] exit;

    /** False for an enum, in which only a constant with a body may have a hook's type. */
    final boolean certain;

    private Matches(List<Hook> hooks, NodeType type) {
      List<Hook> matching = new ArrayList<>();
      boolean all = true;
      for (Hook hook : hooks) {
        if (type.mayBe(hook.type)) {
          matching.add(hook);
          all &= hook.type.isAssignableFrom(type.type());
        }
      }
      enter = only(matching, When.ENTER);
      beforeChild = only(matching, When.BEFORE_CHILD);
      exit = only(matching, When.EXIT);
      certain = all;
    }
  }

  private record Selected(Class<?> family, Edges edges, Selection selection) {}

  private static final Hook[] NO_HOOKS = {};

  private final List<Hook> hooks;

  // What these two hold is immutable, so threads that race to fill them do no harm.
  private @Nullable Matches[] byType = {};
  private @Nullable Selected selected;

  HookTable(List<Hook> hooks) {
    this.hooks = hooks;
  }

  @SuppressWarnings("unchecked") // A hook gets only instances of its type.
  HookTable plus(When when, Class<?> type, String slot, BiConsumer<?, ?> action) {
    List<Hook> more = new ArrayList<>(hooks);
    more.add(
        new Hook(
            when,
            Objects.requireNonNull(type, "type"),
            slot,
            (BiConsumer<Object, Object>) Objects.requireNonNull(action, "hook")));
    return new HookTable(more);
  }

  /** Returns every hook, in the order in which they were added. */
  List<Hook> all() {
    return hooks;
  }

  /** Returns whether there is an exit hook for just the type of an enter hook. */
  boolean isPaired(Hook enter) {
    return hooks.stream().anyMatch(hook -> hook.when == When.EXIT && hook.type == enter.type);
  }

  Matches at(NodeType type) {
    @Nullable Matches[] known = byType;
    Matches matches = type.id() < known.length ? known[type.id()] : null;
    return matches == null ? learn(type) : matches;
  }

  private Matches learn(NodeType type) {
    @Nullable Matches[] known = byType;
    known = type.id() < known.length ? known : Arrays.copyOf(known, 2 * type.id() + 16);
    Matches matches = new Matches(hooks, type);
    known[type.id()] = matches;
    byType = known;
    return matches;
  }

  /** Returns the selection of the nodes that have a hook. */
  Selection select(Root root) {
    Selected last = selected;
    Class<?> family = root.type().family().rootType();
    if (last == null || last.family != family || last.edges != root.edges()) {
      List<Selection> entered = new ArrayList<>();
      List<Selection> exited = new ArrayList<>();
      for (Hook hook : hooks) {
        (hook.when == When.EXIT ? exited : entered).add(root.select(hook.type));
      }
      last = new Selected(family, root.edges(), Selection.union(root.edges(), entered, exited));
      selected = last;
    }
    return last.selection;
  }

  private static Hook[] only(List<Hook> hooks, When when) {
    List<Hook> found = new ArrayList<>();
    for (Hook hook : hooks) {
      if (hook.when == when) {
        found.add(hook);
      }
    }
    return found.toArray(NO_HOOKS);
  }
}
