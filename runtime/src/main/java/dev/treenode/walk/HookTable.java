package dev.treenode.walk;

import dev.treenode.Slot;
import dev.treenode.spi.Edges;
import dev.treenode.spi.Family;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.PerType;
import dev.treenode.spi.Root;
import dev.treenode.spi.Selection;
import dev.treenode.visit.Hook;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The hooks of a {@link Walk}, which all its runs share, each kind in the order of adding. */
@SuppressWarnings("unchecked") // A hook gets only instances of its type.
final class HookTable {
  /** With more hooks, it pays to work out which of them may match each type. */
  private static final int FEW = 4;

  /** A hook of {@link Folding#before}. */
  record BeforeChild(Slot<?> slot, BiConsumer<Object, Object> action) {}

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Matches(Hook[] enter, Hook[] exit, List<BeforeChild> beforeChild) {
    private Matches at(NodeType type) {
      return new Matches(
          Arrays.stream(enter).filter(hook -> type.mayBe(hook.type())).toArray(Hook[]::new),
          Arrays.stream(exit).filter(hook -> type.mayBe(hook.type())).toArray(Hook[]::new),
          beforeChild.stream().filter(hook -> type.mayBe(hook.slot.owner())).toList());
    }
  }

  private record Selected(Family family, Edges edges, Selection selection) {}

  static final HookTable EMPTY = new HookTable(new Matches(new Hook[0], new Hook[0], List.of()));

  private final Matches all;
  private final @Nullable PerType<Matches> byType;

  /** It is immutable, so threads that race to set it do no harm. */
  private @Nullable Selected selected;

  private HookTable(Matches all) {
    this.all = all;
    boolean few = all.enter.length + all.exit.length + all.beforeChild.size() <= FEW;
    byType = few ? null : new PerType<>(all::at);
  }

  HookTable plus(boolean enters, Class<?> type, BiConsumer<?, ?> action) {
    Objects.requireNonNull(type, "type");
    Objects.requireNonNull(action, "hook");
    Hook[] old = enters ? all.enter : all.exit;
    Hook[] more = Arrays.copyOf(old, old.length + 1, Hook[].class);
    more[old.length] = new Hook(type, enters, old.length, (BiConsumer<Object, Object>) action);
    return new HookTable(
        new Matches(enters ? more : all.enter, enters ? all.exit : more, all.beforeChild));
  }

  HookTable plus(Slot<?> slot, BiConsumer<?, ?> action) {
    Objects.requireNonNull(action, "hook");
    List<BeforeChild> more = new ArrayList<>(all.beforeChild);
    more.add(
        new BeforeChild(Objects.requireNonNull(slot, "slot"), (BiConsumer<Object, Object>) action));
    return new HookTable(new Matches(all.enter, all.exit, more));
  }

  /** Returns the hooks that match a node of a type, and perhaps others. */
  Matches at(NodeType type) {
    return byType == null ? all : byType.get(type);
  }

  /** Returns the selection of the nodes that have a hook, and refuses a hook that can have none. */
  Selection select(Root root) {
    if (all.enter.length + all.exit.length == 1 && all.beforeChild.isEmpty()) {
      return select(root, (all.enter.length == 1 ? all.enter : all.exit)[0]);
    }
    Selected last = selected;
    if (last == null || last.family != root.type().family() || last.edges != root.edges()) {
      List<Selection> parts = new ArrayList<>();
      for (Hook[] hooks : List.of(all.enter, all.exit)) {
        for (Hook hook : hooks) {
          parts.add(select(root, hook));
        }
      }
      all.beforeChild.forEach(hook -> parts.add(root.select(hook.slot.owner())));
      last = new Selected(root.type().family(), root.edges(), Selection.union(root.edges(), parts));
      selected = this == EMPTY ? null : last;
    }
    return last.selection;
  }

  private static Selection select(Root root, Hook hook) {
    return hook.enters() ? root.select(hook.type()).withoutExits() : root.select(hook.type());
  }
}
