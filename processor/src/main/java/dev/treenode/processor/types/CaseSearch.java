package dev.treenode.processor.types;

import com.palantir.javapoet.ClassName;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.types.TypeRef.Declared;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/**
 * Finds the node classes of an adopted root in its package, and in those that its adopter names.
 */
final class CaseSearch {
  private final Hierarchy hierarchy;
  private final Subtypes subtypes;
  private final TypeElement root;
  private final TypeElement adopter;
  private final Set<String> packages;
  private final Set<TypeElement> rebuilt;
  private final Map<TypeElement, Boolean> standsForSubclasses = new HashMap<>();

  CaseSearch(Hierarchy hierarchy, Subtypes subtypes, TypeElement root, TypeElement adopter) {
    this.hierarchy = hierarchy;
    this.subtypes = subtypes;
    this.root = root;
    this.adopter = adopter;
    packages = new HashSet<>(Declarations.texts(adopter, "packages"));
    packages.add(ClassName.get(root).packageName());
    rebuilt =
        Stream.concat(Stream.of(adopter), Declarations.option(adopter, "adapters").stream())
            .flatMap(adapter -> Declarations.marked(adapter, Names.REBUILD).stream())
            .flatMap(factory -> hierarchy.namedBy(factory).stream())
            .collect(Collectors.toSet());
  }

  /**
   * Returns the classes that sealing does not list already. One that the generated code cannot name
   * is left out, so meeting it throws.
   */
  List<TypeElement> find() {
    Set<TypeElement> permitted = below(root, Declarations::permitted);
    List<TypeElement> excepted = Declarations.option(adopter, "except");
    return below(root).stream()
        .filter(each -> !permitted.contains(each) && isVisible(each))
        .filter(each -> !Declarations.isAbstractType(each) || standsForSubclasses(each))
        .filter(each -> excepted.stream().noneMatch(left -> hierarchy.isSubtype(each, left)))
        .filter(
            each ->
                hierarchy.ancestors(each).stream()
                    .skip(1)
                    .map(Declared::element)
                    .noneMatch(
                        above -> hierarchy.isSubtype(above, root) && standsForSubclasses(above)))
        .sorted(Declarations.byName())
        .toList();
  }

  /** Whether an abstract type is one kind of node, whose subclasses only implement it. */
  private boolean standsForSubclasses(TypeElement type) {
    return standsForSubclasses.computeIfAbsent(
        type,
        key ->
            Declarations.isAbstractType(type)
                && (Declarations.isValueClass(type)
                    || rebuilt.contains(type)
                    || !Declarations.marked(type, Names.REBUILD).isEmpty()
                    || (!type.equals(root)
                        && makesItself(type)
                        && below(type).stream().noneMatch(this::isVisible))));
  }

  private boolean makesItself(TypeElement type) {
    return !hierarchy.builders(type).isEmpty()
        || ElementFilter.methodsIn(Compilers.enclosed(type)).stream()
            .filter(Declarations::isStatic)
            .anyMatch(
                method ->
                    hierarchy.isAssignable(
                        TypeRef.of(method.getReturnType()), Declared.self(type)));
  }

  private boolean isVisible(TypeElement type) {
    return Declarations.isVisibleIn(ClassName.get(adopter).packageName(), type);
  }

  private Set<TypeElement> below(TypeElement type) {
    return below(
        type,
        each ->
            Declarations.isSealed(each)
                ? Declarations.permitted(each)
                : subtypes.inPackages(each, packages));
  }

  private static Set<TypeElement> below(
      TypeElement type, Function<TypeElement, List<TypeElement>> direct) {
    Set<TypeElement> found = new HashSet<>();
    Deque<TypeElement> open = new ArrayDeque<>(List.of(type));
    while (!open.isEmpty()) {
      direct.apply(open.remove()).stream().filter(found::add).forEach(open::add);
    }
    return found;
  }
}
