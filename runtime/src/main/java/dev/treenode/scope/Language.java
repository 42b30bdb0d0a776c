package dev.treenode.scope;

import dev.treenode.Slot;
import dev.treenode.TreeException;
import dev.treenode.TreeFamily;
import dev.treenode.TreeView;
import dev.treenode.scope.Visibility.Reach;
import dev.treenode.spi.Edges;
import dev.treenode.spi.Root;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules that a {@link Scopes} has been given, and what they come to for each class of node. */
@SuppressWarnings("unchecked") // A function is given only instances of its class.
final class Language {
  /**
   * How the nodes of a class hold names.
   *
   * @param visibility null for a use
   * @param blocks for names in helper records, gives the path of the record that has each
   */
  record Naming(
      Class<?> type,
      Function<?, List<String>> names,
      BiFunction<?, List<String>, ?> withNames,
      @Nullable Visibility visibility,
      @Nullable BiFunction<Object, Object, Object> withValue,
      @Nullable Function<Object, List<String>> blocks) {
    List<String> of(Object node) {
      return ((Function<Object, List<String>>) names).apply(node);
    }

    Object with(Object node, List<String> others) {
      return ((BiFunction<Object, List<String>, ?>) withNames).apply(node, others);
    }
  }

  enum Role {
    DECLARES,
    IGNORES,
    BLOCK
  }

  record SlotRole(Slot<?> slot, Role role, @Nullable Visibility visibility) {}

  /** The rules that apply to one class. */
  final class Plan {
    final List<Naming> namings;
    final List<SlotRole> roles;

    /** The class's own components in which each visibility's names can be used, sorted. */
    final Map<Visibility, List<String>> slots = new HashMap<>();

    /** The visibilities that look for an ancestor such as this. */
    final List<Visibility> encloses;

    /** Every component that a rule names. */
    final Set<String> components = new HashSet<>();

    /** Whether a walk has found that the class has those components. */
    boolean checked;

    Plan(Class<?> type) {
      namings = allNamings.stream().filter(each -> each.type.isAssignableFrom(type)).toList();
      roles = allRoles.stream().filter(each -> each.slot.owner().isAssignableFrom(type)).toList();
      roles.forEach(each -> components.add(each.slot.component()));
      for (Visibility each : visibilities) {
        var own = each.slots.stream().filter(slot -> slot.owner().isAssignableFrom(type));
        slots.put(each, own.map(Slot::component).distinct().sorted().toList());
        components.addAll(slots.get(each));
      }
      encloses =
          visibilities.stream()
              .filter(each -> each.reach == Reach.ENCLOSING)
              .filter(each -> placesOf(each).anyMatch(place -> place.isAssignableFrom(type)))
              .toList();
    }
  }

  final List<Visibility> visibilities;
  private final TreeFamily<Object> family;
  private final Edges edges;
  private final List<Naming> allNamings;
  private final List<SlotRole> allRoles;
  private final BiFunction<String, Integer, String> fresh;
  private final Map<Class<?>, Plan> plans = new ConcurrentHashMap<>();
  private boolean checked;

  Language(TreeFamily<?> family, Edges edges) {
    this(family, edges, List.of(), List.of(), (name, number) -> name + "_" + number);
  }

  private Language(
      TreeFamily<?> family,
      Edges edges,
      List<Naming> namings,
      List<SlotRole> roles,
      BiFunction<String, Integer, String> fresh) {
    this.family = (TreeFamily<Object>) family;
    this.edges = edges;
    this.fresh = fresh;
    allNamings = namings;
    allRoles = roles;
    visibilities =
        Stream.concat(
                namings.stream().map(Naming::visibility), roles.stream().map(SlotRole::visibility))
            .filter(Objects::nonNull)
            .distinct()
            .toList();
  }

  Language plus(Naming naming) {
    check(naming.type, naming.visibility);
    var more = Stream.concat(allNamings.stream(), Stream.of(naming)).toList();
    return new Language(family, edges, more, allRoles, fresh);
  }

  Language plus(SlotRole role) {
    check(role.slot.owner(), role.visibility);
    var more = Stream.concat(allRoles.stream(), Stream.of(role)).toList();
    return new Language(family, edges, allNamings, more, fresh);
  }

  Language withFresh(BiFunction<String, Integer, String> other) {
    return new Language(family, edges, allNamings, allRoles, Objects.requireNonNull(other));
  }

  private static void check(Class<?> type, @Nullable Visibility visibility) {
    if (visibility != null && visibility.reach == Reach.OWN_SLOTS) {
      for (Slot<?> slot : visibility.slots) {
        if (!slot.owner().isAssignableFrom(type) && !type.isAssignableFrom(slot.owner())) {
          throw new TreeException(
              slot + " is not a slot of " + type.getName() + ": use Visibility.inEnclosing");
        }
      }
    }
  }

  private static Stream<Class<?>> placesOf(Visibility visibility) {
    return Stream.concat(visibility.classes.stream(), visibility.slots.stream().map(Slot::owner));
  }

  Plan planOf(Class<?> type) {
    Plan known = plans.get(type);
    return known != null ? known : plans.computeIfAbsent(type, Plan::new);
  }

  /** Refuses a class that no node can be, since its rule would do nothing without a word. */
  Root rootOf(Object tree) {
    Root root = family.of(tree).treeNodeRoot().along(edges);
    if (!checked) {
      allNamings.forEach(each -> root.select(each.type));
      allRoles.forEach(each -> root.select(each.slot.owner()));
      visibilities.stream().flatMap(Language::placesOf).forEach(root::select);
      checked = true;
    }
    return root;
  }

  <N> TreeView<N> viewOf(Root root) {
    TreeView<?> view = TreeView.ofRoot(root);
    return (TreeView<N>) (edges == Edges.ALL ? view.acrossFamilies() : view);
  }

  /** Returns a source of names that are not in a set, to which it adds each. */
  UnaryOperator<String> freshNames(Set<String> taken) {
    Map<String, Integer> tried = new HashMap<>();
    return stem -> {
      for (int left = taken.size(); left >= 0; left--) {
        String name = fresh.apply(stem, tried.merge(stem, 1, Integer::sum));
        if (taken.add(Objects.requireNonNull(name, "a fresh name"))) {
          return name;
        }
      }
      throw new TreeException(
          "No fresh name for " + stem + ": withFreshNames must give another name for each number");
    };
  }
}
