package dev.treenode.scope;

import dev.treenode.TreeException;
import dev.treenode.scope.Site.Name;
import dev.treenode.spi.Root;
import dev.treenode.walk.Cursor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What every name in one tree means. Lists are in pre-order, a rewrite shares all that it does not
 * change, and threads may share a resolution.
 *
 * @param <N> the type of the nodes
 */
public final class Resolution<N> {
  private final Language language;
  private final List<Site<N>> sites;
  private final SiteFinder<N> finder;
  private final List<Binding<N>> bindings = new ArrayList<>();
  private final List<Name<N>> freeUses = new ArrayList<>();

  Resolution(Language language, Root root) {
    this.language = language;
    sites = SiteReader.read(language, language.<N>viewOf(root));
    finder = new SiteFinder<>(sites);
    Sweep.run(
        sites,
        (use, here) -> {
          use.binding = here.lookUp(use.text);
          if (use.binding == null) {
            freeUses.add(use);
          } else {
            use.binding.uses.add(use.site);
          }
        });
    for (Site<N> site : sites) {
      for (Name<N> name : site.names) {
        if (name.binding != null && name.binding.first == name) {
          bindings.add(name.binding);
        }
      }
    }
  }

  /** Returns every binding. */
  public List<Binding<N>> bindings() {
    return Collections.unmodifiableList(bindings);
  }

  /** Returns the names that are used where nothing declares them, in the order of those uses. */
  public Set<String> free() {
    Set<String> free = new LinkedHashSet<>();
    freeUses.forEach(use -> free.add(use.text));
    return Collections.unmodifiableSet(free);
  }

  /** Returns the places of those uses. */
  public List<Cursor<N>> freeUses() {
    return freeUses.stream().map(use -> use.site.cursor()).toList();
  }

  /** Returns the bindings that have no use. */
  public List<Binding<N>> unused() {
    return bindings.stream().filter(each -> each.uses.isEmpty()).toList();
  }

  /** Returns the bindings that {@linkplain Binding#shadowed hide another}. */
  public List<Binding<N>> shadowing() {
    return bindings.stream().filter(each -> each.shadowed != null).toList();
  }

  /** Returns the bindings that have several binders, or that repeat an earlier sibling's name. */
  public List<Binding<N>> duplicates() {
    return bindings.stream()
        .filter(
            each ->
                each.binders.size() > 1
                    || (each.shadowed != null && each.sharesScopeWith(each.shadowed)))
        .toList();
  }

  /**
   * Returns the binding that a use refers to, or nothing if it is free. The cursor may come from
   * any walk over this tree.
   *
   * @throws TreeException if the cursor is not in this tree, or its node does not use just one name
   */
  public Optional<Binding<N>> bindingOf(Cursor<?> use) {
    Name<N> found = null;
    int count = 0;
    for (Name<N> name : finder.find(use).names) {
      found = name.owner == null ? name : found;
      count += name.owner == null ? 1 : 0;
    }
    if (found == null || count > 1) {
      throw new TreeException("Expected a use of one name, but " + use + " uses " + count);
    }
    return Optional.ofNullable(found.binding);
  }

  /** Returns the binding of each name that the node at a place declares. */
  public List<Binding<N>> declaredAt(Cursor<?> place) {
    return finder.find(place).names.stream()
        .filter(name -> name.owner != null)
        .map(name -> Objects.requireNonNull(name.binding))
        .toList();
  }

  /** Returns the bindings that a use at a place could refer to, from the innermost out. */
  public List<Binding<N>> visibleAt(Cursor<?> place) {
    Site<N> site = finder.find(place);
    String[] way = new String[site.below];
    for (Site<N> at = site; at.isNode(); at = at.parentNode()) {
      way[at.below - 1] = at.component;
    }
    Map<String, Binding<N>> visible = new LinkedHashMap<>();
    for (Binding<N> each = site.innermost; each != null; each = each.earlier) {
      if (each.isVisible(Arrays.asList(way))) {
        visible.putIfAbsent(each.name(), each);
      }
    }
    return List.copyOf(visible.values());
  }

  /** Returns a function that makes, from any name, one that neither the tree nor it has yet. */
  public UnaryOperator<String> freshNames() {
    return language.freshNames(names());
  }

  /**
   * Returns the tree with another name for one binding, in its binders and its uses.
   *
   * @throws TreeException if its scope has that name already, or if any use would change its
   *     meaning
   */
  public N rename(Binding<N> binding, String name) {
    Objects.requireNonNull(name, "name");
    if (!bindings.contains(binding)) {
      throw new TreeException("Cannot rename " + binding + ": it is from another resolution");
    }
    Function<String, TreeException> refusal =
        why -> new TreeException("Cannot rename " + binding + " to " + name + ": " + why);
    for (Binding<N> other : bindings) {
      if (other.name().equals(name)
          && !name.equals(binding.name())
          && other.sharesScopeWith(binding)) {
        throw refusal.apply("its scope already has " + other);
      }
    }
    Sweep.run(
        sites,
        (use, here) -> {
          Binding<N> rival = here.lookUp(name);
          int level = rival == null ? -1 : rival.level;
          if (use.binding == binding && level > binding.level) {
            throw refusal.apply(use.site.cursor() + " would then refer to " + rival);
          } else if (use.text.equals(name) && level < binding.level && here.isInScope(binding)) {
            throw refusal.apply("it would capture " + use.site.cursor());
          }
        });
    return renamed(each -> each == binding ? name : each.name());
  }

  /**
   * Returns the tree with a name of its own for each binding, which no free use has either. The
   * first binding of each name keeps it if it can.
   */
  public N renameApart() {
    Set<String> seen = new HashSet<>(free());
    UnaryOperator<String> fresh = freshNames();
    return renamed(each -> seen.add(each.name()) ? each.name() : fresh.apply(each.name()));
  }

  /**
   * Returns the tree with values in place of the free uses of some names, all at once. Just those
   * bindings are renamed that would capture a name in a value.
   *
   * @throws TreeException if a value does not fit its slot, if it declares a name for the nodes
   *     around it, or if a use could lose children and its rule does not say what to do
   */
  public N substitute(Map<String, ? extends N> values) {
    Map<String, Set<String>> incoming = new HashMap<>();
    for (Name<N> use : freeUses) {
      if (values.containsKey(use.text) && !incoming.containsKey(use.text)) {
        incoming.put(use.text, freeInValue(use, values.get(use.text)));
      }
    }
    Map<Binding<N>, String> captors = captors(incoming);
    if (!captors.isEmpty()) {
      Set<String> taken = names();
      incoming.values().forEach(taken::addAll);
      UnaryOperator<String> fresh = language.freshNames(taken);
      bindings.forEach(
          each -> captors.computeIfPresent(each, (it, slot) -> fresh.apply(it.name())));
    }
    return Renaming.apply(sites, name -> captors.getOrDefault(name.binding, name.text), values);
  }

  private Set<String> freeInValue(Name<N> use, @Nullable N value) {
    Resolution<N> inner = new Resolution<>(language, use.site.node.with(value));
    for (Binding<N> each : inner.bindings) {
      if (each.owner.below == 0) {
        throw new TreeException(
            "Cannot substitute for "
                + use.text
                + ": "
                + each
                + " would be visible outside the value");
      }
    }
    return inner.free();
  }

  /** Finds the bindings of an incoming name that are in scope at a use that it comes to. */
  private Map<Binding<N>, String> captors(Map<String, Set<String>> incoming) {
    Map<Binding<N>, String> lastSlots = new HashMap<>();
    if (!bindings.isEmpty() && !incoming.values().stream().allMatch(Set::isEmpty)) {
      Sweep.run(
          sites,
          (use, here) -> {
            for (String name :
                use.binding != null
                    ? Set.<String>of()
                    : incoming.getOrDefault(use.text, Set.of())) {
              // A hidden binding counts too, as renaming the inner one uncovers it. Those outside
              // one that has been met from the same slot have been found already.
              Binding<N> each = here.lookUp(name);
              while (each != null
                  && !here.slotOf(each).equals(lastSlots.put(each, here.slotOf(each)))) {
                each = here.visibleFrom(each.outer);
              }
            }
          });
    }
    return lastSlots;
  }

  /**
   * Returns the tree with a function's answer for each name that is declared or used, given its
   * place. Unlike the other rewrites, this lets a use change its meaning.
   *
   * @throws TreeException from any rewrite, if renaming a node changes its class or its children
   */
  public N mapNames(BiFunction<Cursor<N>, String, String> function) {
    return Renaming.apply(sites, name -> function.apply(name.site.cursor(), name.text), Map.of());
  }

  N renamed(Function<Binding<N>, String> function) {
    Map<Binding<N>, String> names = new HashMap<>();
    bindings.forEach(each -> names.put(each, function.apply(each)));
    return Renaming.apply(sites, name -> names.getOrDefault(name.binding, name.text), Map.of());
  }

  /** Returns a new set of all the names in the tree. */
  Set<String> names() {
    Set<String> names = new HashSet<>();
    freeUses.forEach(use -> names.add(use.text));
    bindings.forEach(each -> names.add(each.name()));
    return names;
  }
}
