package dev.treenode.processor.read;

import dev.treenode.processor.diagnostics.Message;
import dev.treenode.processor.diagnostics.Problem;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.types.Declarations;
import dev.treenode.processor.types.Hierarchy;
import dev.treenode.processor.types.TypeRef;
import dev.treenode.processor.types.TypeRef.Declared;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;

/**
 * The options of one family's annotations: its adapters, cases and metadata types. They describe
 * the types that the user cannot annotate.
 *
 * @param factories the {@code @Rebuild} methods of the adapters, by the type that each rebuilds
 */
record Options(
    List<Adapter> adapters,
    Map<TypeElement, List<ExecutableElement>> factories,
    Set<TypeElement> metadata,
    Set<TypeElement> cases) {

  /** Joins the options of some annotated types. */
  static Options read(List<TypeElement> annotated, Hierarchy hierarchy, List<Problem> problems) {
    Options options =
        new Options(new ArrayList<>(), new HashMap<>(), new HashSet<>(), new HashSet<>());
    Set<TypeElement> adapterClasses = new LinkedHashSet<>();
    for (TypeElement type : annotated) {
      for (String member : List.of("of", "cases", "adapters", "metadata")) {
        if (Declarations.values(type, Names.TREE_NODE_CLASS, member).stream()
            .anyMatch(Declarations::isMissingClass)) {
          problems.add(Message.UNRESOLVED.at(type, type, "a class given as " + member));
        }
      }
      options.metadata.addAll(Declarations.option(type, "metadata"));
      options.cases.addAll(Declarations.option(type, "cases"));
      adapterClasses.addAll(Declarations.option(type, "adapters"));
      if (Declarations.adoptedBy(type).isPresent()) {
        adapterClasses.add(type);
      }
    }
    for (TypeElement type : adapterClasses) {
      options.adapters.addAll(Adapter.allIn(type, hierarchy, annotated.get(0), problems));
    }
    Stream.concat(adapterClasses.stream(), annotated.stream())
        .distinct()
        .flatMap(type -> Declarations.rebuildMethods(type).stream())
        .forEach(
            factory ->
                rebuiltBy(factory, hierarchy)
                    .ifPresentOrElse(
                        type ->
                            options
                                .factories
                                .computeIfAbsent(type, key -> new ArrayList<>())
                                .add(factory),
                        () -> problems.add(Message.REBUILD_TARGET.at(annotated.get(0), factory))));
    return options;
  }

  /** Returns the constructors and factories that are marked as rebuilding a type. */
  List<ExecutableElement> rebuilding(TypeElement type, Hierarchy hierarchy) {
    return Stream.concat(
            Declarations.rebuildMethods(type).stream()
                .filter(each -> rebuiltBy(each, hierarchy).filter(type::equals).isPresent()),
            factories.getOrDefault(type, List.of()).stream())
        .distinct()
        .toList();
  }

  /** Whether a type has nodes of its own, and is not just a supertype of others. */
  boolean isCase(TypeElement type, Hierarchy hierarchy) {
    return !Declarations.isAbstractType(type)
        || (!hierarchy.isClosed(type)
            && (Declarations.isValueClass(type)
                || cases.contains(type)
                || !rebuilding(type, hierarchy).isEmpty()));
  }

  /** Whether a type is one of the user's metadata types, or a container of just that. */
  boolean isMetadata(TypeRef type, Hierarchy hierarchy) {
    for (TypeRef bound : type.upperBounds()) {
      boolean holdsOneKind =
          bound instanceof TypeRef.Array
              || (bound instanceof Declared declared
                  && declared.arguments().size() == 1
                  && Containers.kindOf(declared.element()) != null);
      if (holdsOneKind
          ? isMetadata(bound.parts().get(0), hierarchy)
          : bound instanceof Declared declared
              && hierarchy.ancestors(declared.element()).stream()
                  .map(Declared::element)
                  .anyMatch(
                      each -> metadata.contains(each) || Declarations.has(each, Names.METADATA))) {
        return true;
      }
    }
    return false;
  }

  /** Returns nothing for a method that says of no one type that it rebuilds it. */
  static Optional<TypeElement> rebuiltBy(ExecutableElement factory, Hierarchy hierarchy) {
    TypeElement owner = Declarations.ownerOf(factory);
    List<TypeElement> named = Declarations.classes(factory, Names.REBUILD, "value");
    TypeElement type = named.isEmpty() ? owner : named.get(0);
    if (named.isEmpty() && factory.getKind() == ElementKind.METHOD) {
      if (!(TypeRef.of(factory.getReturnType()) instanceof Declared returned)) {
        return Optional.empty();
      }
      boolean isOwn =
          (hierarchy.isSubtype(owner, returned.element())
                  && !Declarations.is(returned.element(), Names.OBJECT))
              || (Declarations.isValueClass(owner)
                  && hierarchy.isSubtype(returned.element(), owner));
      type = isOwn ? owner : returned.element();
    }
    return Declarations.isAbstractType(type) && hierarchy.isClosed(type)
        ? Optional.empty()
        : Optional.of(type);
  }
}
