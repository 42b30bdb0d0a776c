package dev.treenode.testing;

import dev.treenode.TreeView;
import dev.treenode.scope.Binding;
import dev.treenode.scope.Resolution;
import dev.treenode.scope.Scopes;
import dev.treenode.walk.Cursor;
import dev.treenode.walk.Edits;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Repairs a tree until it has no free use and no duplicate, in the same way each time. */
record WellScoped(
    Scopes<Object> scopes, List<Object> standIns, Function<Object, TreeView<Object>> views) {
  /** A repair can undo another, as when a factory drops a binder, so there has to be an end. */
  private static final int MAX_ROUNDS = 20;

  /** Returns nothing if the tree cannot be repaired. */
  Optional<Object> repair(Object made) {
    Optional<Object> tree = Optional.of(made);
    for (int round = 0; round < MAX_ROUNDS && tree.isPresent(); round++) {
      Resolution<Object> names = scopes.resolve(tree.get());
      if (!names.duplicates().isEmpty()) {
        tree = Optional.of(withoutDuplicates(names));
      } else if (names.freeUses().isEmpty()) {
        return tree;
      } else {
        List<Cursor<Object>> stranded =
            names.freeUses().stream().filter(use -> names.visibleAt(use).isEmpty()).toList();
        tree = stranded.isEmpty() ? Optional.of(bound(names)) : withStandIns(tree.get(), stranded);
      }
    }
    return Optional.empty();
  }

  private static Object withoutDuplicates(Resolution<Object> names) {
    Set<Binding<Object>> duplicates = new HashSet<>(names.duplicates());
    Set<Binding<Object>> kept = new HashSet<>();
    UnaryOperator<String> fresh = names.freshNames();
    return names.mapNames(
        (place, name) ->
            declared(names, place, name)
                .filter(duplicates::contains)
                .findFirst()
                .filter(binding -> binding.binders().size() == 1 || !kept.add(binding))
                .map(binding -> fresh.apply(name))
                .orElse(name));
  }

  private static Object bound(Resolution<Object> names) {
    Set<Cursor<Object>> free = new HashSet<>(names.freeUses());
    return names.mapNames(
        (place, name) -> {
          if (!free.contains(place) || declared(names, place, name).findAny().isPresent()) {
            return name;
          }
          List<Binding<Object>> visible = names.visibleAt(place);
          int choice = name.hashCode() + place.depth() + place.ordinal();
          return visible.get(Math.floorMod(choice, visible.size())).name();
        });
  }

  /** One node may declare a name in several scopes, as a match does in its arms. */
  private static Stream<Binding<Object>> declared(
      Resolution<Object> names, Cursor<Object> place, String name) {
    return names.declaredAt(place).stream().filter(each -> each.name().equals(name));
  }

  private Optional<Object> withStandIns(Object tree, List<Cursor<Object>> uses) {
    Edits<Object> edits = Edits.on(views.apply(tree)).leavingOutOverlaps();
    for (Cursor<Object> use : uses) {
      Optional<Object> standIn =
          standIns.stream().filter(each -> fits(tree, use, each)).findFirst();
      if (standIn.isEmpty()) {
        return Optional.empty();
      }
      edits.replace(use, standIn.get());
    }
    return Optional.of(edits.apply());
  }

  private boolean fits(Object tree, Cursor<Object> use, Object standIn) {
    try {
      var unused = Edits.on(views.apply(tree)).replace(use, standIn).apply();
      return true;
    } catch (RuntimeException refusal) {
      return false;
    }
  }
}
