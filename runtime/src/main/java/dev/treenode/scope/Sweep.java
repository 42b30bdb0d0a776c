package dev.treenode.scope;

import dev.treenode.scope.Site.Name;
import dev.treenode.scope.Site.Start;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Goes through a tree's sites in order, and knows at each use what every name means. The first
 * sweep makes the bindings, and later ones only read them.
 *
 * <p>A binding stays open for the whole of its owner, and a look-up passes over it in the slots
 * where it is not visible. So going from slot to slot costs nothing, however many names there are.
 */
final class Sweep<N> {
  /** Of one node's scopes, one with fewer slots lies inside one with more. */
  private static final Comparator<Name<?>> OUTER_FIRST =
      Comparator.<Name<?>>comparingInt(
              name -> name.slots == null ? Integer.MIN_VALUE : -name.slots.size())
          .thenComparing(
              (a, b) ->
                  Objects.equals(a.slots, b.slots)
                      ? 0
                      : String.valueOf(a.slots).compareTo(String.valueOf(b.slots)));

  private final Map<String, @Nullable Binding<N>> byName = new HashMap<>();

  /** The component that the way to the current site takes at each depth. */
  private final List<String> way = new ArrayList<>();

  /** The open bindings, each at its level. */
  private final List<Binding<N>> open = new ArrayList<>();

  static <N> void run(List<Site<N>> sites, BiConsumer<Name<N>, Sweep<N>> atUse) {
    Sweep<N> sweep = new Sweep<>();
    Site<N> at = sites.get(0);
    for (Site<N> site : sites) {
      for (; at != site.parent; at = at.parent) {
        sweep.leave(at);
      }
      sweep.enter(site, atUse);
      at = site;
    }
    for (; at != at.parent; at = at.parent) {
      sweep.leave(at);
    }
  }

  private void enter(Site<N> site, BiConsumer<Name<N>, Sweep<N>> atUse) {
    if (way.size() == site.parent.below) {
      way.add("");
    }
    way.set(site.parent.below, site.component);
    if (site.starting.size() > 1 && site.starting.get(0).binding == null) {
      site.starting.sort(OUTER_FIRST);
    }
    open(site, Start.BEFORE);
    site.innermost = innermost();
    for (Name<N> name : site.names) {
      if (name.owner == null) {
        atUse.accept(name, this);
      }
    }
    open(site, Start.INSIDE);
  }

  private void leave(Site<N> site) {
    for (Binding<N> last = innermost(); last != null && last.owner == site; last = last.earlier) {
      byName.put(last.name(), last.namesake);
      open.remove(last.level);
    }
    open(site, Start.AFTER);
  }

  private void open(Site<N> site, Start start) {
    for (Name<N> name : site.starting) {
      if (name.start == start) {
        Binding<N> binding = name.binding != null ? name.binding : bind(name, site);
        if (binding.first == name) {
          byName.put(name.text, binding);
          open.add(binding);
        }
      }
    }
  }

  private Binding<N> bind(Name<N> name, Site<N> at) {
    Binding<N> namesake = byName.get(name.text);
    Binding<N> binding = namesake;
    if (binding == null
        || binding.start != at
        || binding.first.start != name.start
        || !Objects.equals(binding.first.slots, name.slots)) {
      binding = new Binding<>(name, at, innermost(), namesake);
      // What an outer node hides here stays hidden for as long as this binding is open.
      Binding<N> outer = namesake;
      while (outer != null && outer.owner.below != binding.owner.below && !outer.isVisible(way)) {
        outer = outer.outer;
      }
      binding.outer = outer;
      while (outer != null && !overlap(binding, outer)) {
        outer = outer.outer;
      }
      binding.shadowed = outer;
    }
    binding.binders.add(name.site);
    name.binding = binding;
    return binding;
  }

  private boolean overlap(Binding<N> inner, Binding<N> outer) {
    List<String> slots = inner.first.slots;
    List<String> others = outer.first.slots;
    if (slots == null || others == null || inner.owner.below != outer.owner.below) {
      return outer.isVisible(way);
    }
    return slots.stream()
        .anyMatch(a -> others.stream().anyMatch(b -> Site.isIn(a, b) || Site.isIn(b, a)));
  }

  private @Nullable Binding<N> innermost() {
    return open.isEmpty() ? null : open.get(open.size() - 1);
  }

  /** Returns whether a binding is in scope here, even if another hides it. */
  boolean isInScope(Binding<N> binding) {
    return binding.level < open.size()
        && open.get(binding.level) == binding
        && binding.isVisible(way);
  }

  /** Returns what a name means here. */
  @Nullable Binding<N> lookUp(String name) {
    return visibleFrom(byName.get(name));
  }

  /**
   * Returns the first that is visible here, of an open binding and those of its name outside it.
   */
  @Nullable Binding<N> visibleFrom(@Nullable Binding<N> first) {
    Binding<N> binding = first;
    while (binding != null && !binding.isVisible(way)) {
      binding = binding.outer;
    }
    return binding;
  }

  /** Returns the component of an open binding's owner that the sweep is in. */
  String slotOf(Binding<N> binding) {
    return way.get(binding.owner.below);
  }
}
