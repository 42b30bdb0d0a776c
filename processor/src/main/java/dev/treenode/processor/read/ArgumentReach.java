package dev.treenode.processor.read;

import dev.treenode.processor.diagnostics.Spelling;
import dev.treenode.processor.read.Reach.Found;
import dev.treenode.processor.types.Hierarchy;
import dev.treenode.processor.types.State;
import dev.treenode.processor.types.TypeRef;
import dev.treenode.processor.types.TypeRef.Declared;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;

/**
 * Finds the nodes that a type argument hides in a generic node. {@code Block<T>} has one
 * description for all its uses, in which {@code T} is data, so the nodes in a {@code Block<Expr>}
 * would be missed.
 */
final class ArgumentReach {
  private final Hierarchy hierarchy;
  private final State state;
  private final Reach reach;
  private final Set<List<Object>> seen = new HashSet<>();

  private ArgumentReach(Hierarchy hierarchy, Reach reach) {
    this.hierarchy = hierarchy;
    state = hierarchy.state();
    this.reach = reach;
  }

  /** Returns such a node, by a path that starts at the component which is taken for data. */
  static Optional<Found> find(Declared node, Hierarchy hierarchy, Reach reach) {
    return new ArgumentReach(hierarchy, reach).compare(Declared.self(node.element()), node, "");
  }

  /** Compares the type that the generated code knows with the one that a value has. */
  private Optional<Found> compare(TypeRef known, TypeRef actual, String component) {
    Optional<Found> held = known.equals(actual) ? Optional.empty() : reach.find(actual);
    if (held.isEmpty() || reach.find(known).isEmpty()) {
      return held.map(each -> new Found(actual, List.of(component)).then(each.type(), each.path()));
    }
    List<TypeRef> ours = known.parts();
    List<TypeRef> theirs = actual.parts();
    if (known instanceof TypeRef.Variable || ours.size() != theirs.size()) {
      return Optional.empty();
    }
    List<Integer> differing =
        IntStream.range(0, ours.size())
            .filter(
                i -> !ours.get(i).equals(theirs.get(i)) && reach.find(theirs.get(i)).isPresent())
            .boxed()
            .toList();
    if (!(known instanceof Declared self && actual instanceof Declared type)
        || Containers.kindOf(type.element()) != null) {
      return first(differing.stream().map(i -> compare(ours.get(i), theirs.get(i), component)));
    }
    return differing.isEmpty() || !seen.add(List.of(type.element(), differing))
        ? Optional.empty()
        : first(
            Stream.concat(Stream.of(type.element()), hierarchy.members(type.element()).stream())
                .map(each -> compareMembers(each, self, type)));
  }

  private Optional<Found> compareMembers(TypeElement subtype, Declared known, Declared actual) {
    return first(
        state.of(subtype).stream()
            .filter(member -> !reach.isMarkedAsData(member))
            .map(
                member ->
                    compare(
                        state.typeOf(member, hierarchy.narrowed(known, subtype)),
                        state.typeOf(member, hierarchy.narrowed(actual, subtype)),
                        Spelling.of(member))));
  }

  private static Optional<Found> first(Stream<Optional<Found>> results) {
    return results.flatMap(Optional::stream).findFirst();
  }
}
