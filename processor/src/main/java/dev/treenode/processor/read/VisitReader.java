package dev.treenode.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import dev.treenode.processor.model.Case;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.model.Unit;
import dev.treenode.processor.types.Declarations;
import dev.treenode.processor.types.Generics;
import dev.treenode.processor.types.Hierarchy;
import dev.treenode.processor.types.Parameters;
import dev.treenode.processor.types.TypeRef.Declared;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javax.lang.model.element.TypeElement;

/** Chooses the name and the parameter type of each visitor method of one sealed root. */
final class VisitReader {
  private final Hierarchy hierarchy;
  private final Generics generics;
  private final TypeElement root;
  private final Map<TypeElement, String> suffixes = new HashMap<>();
  private final List<TypeElement> groups;
  private final NameAllocator unique = new NameAllocator();

  VisitReader(Hierarchy hierarchy, Generics generics, TypeElement root) {
    this.hierarchy = hierarchy;
    this.generics = generics;
    this.root = root;
    groups = hierarchy.members(root).stream().filter(Declarations::isSealedGroup).toList();
    List<TypeElement> cases =
        hierarchy.members(root).stream()
            .filter(member -> !Declarations.isSealedGroup(member))
            .toList();
    Map<String, Long> counts =
        cases.stream()
            .collect(Collectors.groupingBy(VisitReader::shortSuffix, Collectors.counting()));

    for (TypeElement each : cases) {
      suffixes.put(each, unique.newName(suffix(each, counts)));
    }
  }

  private static String suffix(TypeElement type, Map<String, Long> counts) {
    boolean shared = counts.getOrDefault(shortSuffix(type), 0L) > 1;
    return shared ? Names.capitalized(Names.joined(ClassName.get(type))) : shortSuffix(type);
  }

  private static String shortSuffix(TypeElement type) {
    return Names.capitalized(type.getSimpleName().toString());
  }

  Case.Visit visit(TypeElement type) {
    TypeElement parameter = nearest(type, each -> true);
    TypeElement sort = nearest(parameter, each -> !each.equals(type) && holdsAnySortOf(type, each));
    return new Case.Visit(
        Objects.requireNonNull(suffixes.get(type)),
        generics.seenFromRoot(parameter, root),
        generics.seenFromRoot(sort, root),
        above(type));
  }

  /** A class between a case and its root, as in a jar's hierarchy, has no hooks. */
  private ClassName above(TypeElement type) {
    return ClassName.get(nearest(type, each -> !each.equals(type) && groups.contains(each)));
  }

  /** Describes the visitors; {@code isFree} says whether no type of the user's has a name. */
  Unit.Visitors visitors(Predicate<ClassName> isFree) {
    List<TypeName> sorts =
        hierarchy.members(root).stream()
            .filter(
                member ->
                    Declarations.isInterface(member)
                        && hierarchy.isAnnotated(member)
                        && isAsVisibleAsRoot(member))
            .map(member -> generics.seenFromRoot(member, root))
            .toList();
    return new Unit.Visitors(
        generics.passesThrough(root) ? Parameters.typeVariables(root) : List.of(),
        sorts,
        sortHooks(),
        isFree.test(Names.folder(ClassName.get(hierarchy.annotatedFor(root)))),
        isFree.test(Names.slots(ClassName.get(hierarchy.annotatedFor(root)))));
  }

  /** Returns the hooks for any node and for each sort, each sort after those above it. */
  private List<Case.Visit> sortHooks() {
    List<TypeElement> sorts = new ArrayList<>(List.of(root));
    groups.stream()
        .filter(this::isAsVisibleAsRoot)
        .sorted(Comparator.comparing(member -> hierarchy.ancestors(member).size()))
        .forEach(sorts::add);
    Map<String, Long> counts =
        sorts.stream()
            .skip(1)
            .collect(Collectors.groupingBy(VisitReader::shortSuffix, Collectors.counting()));
    // The records have their names already, and keep them.
    NameAllocator names = unique.clone();
    List<Case.Visit> hooks = new ArrayList<>();
    for (TypeElement sort : sorts) {
      String name = sort.equals(root) ? "Node" : suffix(sort, counts);
      hooks.add(
          new Case.Visit(
              names.newName("Any" + name),
              generics.seenFromRoot(sort, root),
              generics.seenFromRoot(
                  nearest(
                      sort,
                      each ->
                          each.equals(sort)
                              ? hierarchy.isAnnotated(each)
                              : holdsAnySortOf(sort, each)),
                  root),
              above(sort)));
    }
    return hooks;
  }

  /** Returns the most specific visible type that passes a test, from a type up to the root. */
  private TypeElement nearest(TypeElement type, Predicate<TypeElement> test) {
    return hierarchy.ancestors(type).stream()
        .map(Declared::element)
        .filter(
            each -> hierarchy.isSubtype(each, root) && isAsVisibleAsRoot(each) && test.test(each))
        .reduce((best, other) -> hierarchy.isSubtype(other, best) ? other : best)
        .orElse(root);
  }

  /** A type that is in two sorts may be replaced by a node of either. */
  private boolean holdsAnySortOf(TypeElement type, TypeElement sort) {
    return hierarchy.isAnnotated(sort)
        && hierarchy.nearestAnnotated(type).stream()
            .allMatch(each -> hierarchy.isSubtype(each.element(), sort));
  }

  private boolean isAsVisibleAsRoot(TypeElement type) {
    return Declarations.isPublic(root)
        ? Declarations.isPublic(type)
        : Declarations.isVisibleIn(ClassName.get(root).packageName(), type);
  }
}
