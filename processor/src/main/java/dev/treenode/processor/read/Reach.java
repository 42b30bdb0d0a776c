package dev.treenode.processor.read;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.treenode.processor.diagnostics.Spelling;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.types.Declarations;
import dev.treenode.processor.types.Hierarchy;
import dev.treenode.processor.types.Parameters;
import dev.treenode.processor.types.State;
import dev.treenode.processor.types.Subtypes;
import dev.treenode.processor.types.TypeRef;
import dev.treenode.processor.types.TypeRef.Declared;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;

/**
 * Finds out whether a value could hold a node, through type arguments, fields, accessors or
 * subtypes. That is how a child which would be missed becomes a compile error.
 */
final class Reach {
  /** A type, and the fields that lead to it, such as {@code Symbol.decl}. */
  record Found(TypeRef type, List<String> path) {
    Found then(TypeRef next, List<String> steps) {
      return new Found(
          next, steps.isEmpty() ? path : Stream.concat(path.stream(), steps.stream()).toList());
    }
  }

  private final Hierarchy hierarchy;
  private final Subtypes subtypes;
  private final Options options;
  private final TypeElement root;
  private final Set<Object> knownData = new HashSet<>();
  private final Set<Object> withoutMetadata = new HashSet<>();

  private final Map<TypeElement, List<Found>> contents = new HashMap<>();

  Reach(Hierarchy hierarchy, Subtypes subtypes, Options options, TypeElement root) {
    this.hierarchy = hierarchy;
    this.subtypes = subtypes;
    this.options = options;
    this.root = root;
  }

  /** Returns a node type that a type reaches, or a type not yet generated, which may be one. */
  Optional<Found> find(TypeRef start) {
    return search(
        start,
        knownData,
        type ->
            type instanceof TypeRef.Unresolved
                || (type instanceof Declared declared
                    && (hierarchy.isNode(declared) || adopterOf(declared).isPresent())),
        type -> Stream.concat(contents(type.element()).stream(), hidden(type)).toList());
  }

  /** Whether a class's type arguments put nodes in its fields, but only in those marked as data. */
  boolean holdsOnlyMarked(Declared type) {
    List<Element> holders =
        hierarchy.state().of(type.element()).stream()
            .filter(member -> find(hierarchy.state().typeOf(member, type)).isPresent())
            .toList();
    return !holders.isEmpty()
        && holders.stream().allMatch(this::isMarkedAsData)
        && find(Declared.self(type.element())).isEmpty()
        && hierarchy.ancestors(type).stream()
            .filter(above -> Declarations.isFromJdk(above.element()))
            .noneMatch(
                above -> find(above).isPresent() && !Declarations.isInterface(above.element()));
  }

  /** Whether data has a record in it with metadata, which the data's own equality would count. */
  boolean holdsMetadata(TypeRef start) {
    return search(
            start,
            withoutMetadata,
            type ->
                type instanceof Declared declared
                    && Declarations.isRecord(declared.element())
                    && hierarchy.state().of(declared.element()).stream().anyMatch(this::isMetadata),
            type -> contents(type.element()))
        .isPresent();
  }

  /**
   * Whether a type has a place that takes any object, such as an {@code Object[]} or a raw list.
   */
  boolean holdsAnything(TypeRef start) {
    return search(
            start,
            new HashSet<>(),
            type ->
                (type instanceof TypeRef.Wildcard wildcard && wildcard.bound() == null)
                    || (type instanceof Declared declared
                        && (Declarations.is(declared.element(), Names.OBJECT)
                            || declared.arguments().size()
                                < declared.element().getTypeParameters().size())),
            type -> contents(type.element()).stream().filter(each -> !each.path.isEmpty()).toList())
        .isPresent();
  }

  private Optional<Found> search(
      TypeRef start,
      Set<Object> without,
      Predicate<TypeRef> wanted,
      Function<Declared, List<Found>> inside) {
    Set<Object> seen = new HashSet<>();
    Deque<Found> open = new ArrayDeque<>(List.of(new Found(start, List.of())));
    while (!open.isEmpty()) {
      Found at = open.remove();
      TypeRef type = at.type;
      if (wanted.test(type)) {
        return Optional.of(at);
      }
      if (!(type instanceof TypeRef.Variable) || seen.add(type)) {
        type.parts().forEach(part -> open.add(at.then(part, List.of())));
      }
      if (type instanceof Declared declared
          && !without.contains(declared.element())
          && seen.add(declared.element())) {
        inside.apply(declared).forEach(content -> open.add(at.then(content.type, content.path)));
      }
    }
    without.addAll(seen);
    return Optional.empty();
  }

  /** Returns the type that adopts a type's family, if the family being read does not list it. */
  Optional<TypeElement> adopterOf(Declared type) {
    return hierarchy.ancestors(type.element()).stream()
        .flatMap(each -> Stream.ofNullable(subtypes.adopterOf(each.element())))
        .findFirst();
  }

  /** Returns the family's own nodes that are instances of a type which is no node type. */
  List<TypeElement> nodesBelow(TypeElement type) {
    return Declarations.isFromJdk(type) || !Declarations.isExtensible(type)
        ? List.of()
        : hierarchy.members(root).stream()
            .filter(member -> hierarchy.isSubtype(member, type))
            .toList();
  }

  /** Returns the known direct subtypes of a type, less a value class's generated one. */
  List<TypeElement> typesBelow(TypeElement type) {
    Set<TypeElement> found = new LinkedHashSet<>(Declarations.permitted(type));
    // A family of one that holds its own supertype is told to declare its root.
    if (Declarations.isExtensible(type)
        && !Declarations.isValueClass(type)
        && (hierarchy.isClosed(root) || !hierarchy.isSubtype(root, type))) {
      found.addAll(subtypes.of(type, options.packages()));
    }
    return List.copyOf(found);
  }

  /**
   * Returns the direct subtypes of a type from a jar that every build finds, as they are in
   * packages.
   */
  List<TypeElement> searchedBelow(TypeElement type) {
    if (!isFromElsewhere(type)) {
      return List.of();
    }
    return Declarations.isExtensible(type)
        ? subtypes.inPackages(type, options.packages())
        : Declarations.permitted(type);
  }

  /** Returns the class that was generated for a value class in a jar. */
  List<TypeElement> implementationsOf(TypeElement type) {
    return Declarations.isValueClass(type) ? searchedBelow(type) : List.of();
  }

  boolean isFromElsewhere(TypeElement type) {
    return subtypes.isFromElsewhere(type);
  }

  /** Returns what a value may hold although its type does not declare it. */
  private Stream<Found> hidden(Declared type) {
    TypeElement element = type.element();
    Stream<TypeRef> forms =
        options.adapters().stream()
            .flatMap(adapter -> adapter.formOf(Declared.self(element)).stream());
    Stream<TypeRef> below =
        element.getKind() == ElementKind.ENUM
            ? Stream.empty()
            : Stream.concat(nodesBelow(element).stream(), typesBelow(element).stream())
                .map(Declared::self);
    return Stream.concat(forms, below).map(each -> new Found(each, List.of()));
  }

  boolean isMarkedAsData(Element member) {
    return hierarchy.state().isMarked(member, Names.NOT_CHILD) || isMetadata(member);
  }

  /**
   * Returns the getter that must repeat a private field's mark. Without that, a build that tracks
   * only the signatures of another project would not notice when the mark goes.
   */
  Optional<ExecutableElement> getterLacking(Element field, ClassName mark) {
    TypeElement owner = Declarations.ownerOf(field);
    if (!Declarations.isPrivate(field) || !Declarations.has(field, mark)) {
      return Optional.empty();
    }
    List<ExecutableElement> getters =
        hierarchy.state().gettersOf(field).filter(each -> !Declarations.isPrivate(each)).toList();
    boolean isInSignature =
        Stream.concat(
                getters.stream(),
                Declarations.constructorParameters(owner)
                    .filter(each -> State.isFor(field, each.getSimpleName().toString())))
            .anyMatch(each -> Declarations.has(each, mark));
    return isInSignature || !subtypes.isFromElsewhere(owner)
        ? Optional.empty()
        : getters.stream().findFirst();
  }

  /** Returns a method that is marked as rebuilding a type, where the family does not look. */
  Optional<ExecutableElement> unlistedFactoryOf(TypeElement type) {
    return options.rebuilding(type, hierarchy).isEmpty()
        ? subtypes.factories().stream()
            .filter(each -> Options.rebuiltBy(each, hierarchy).filter(type::equals).isPresent())
            .findFirst()
        : Optional.empty();
  }

  boolean isMetadata(Element member) {
    return hierarchy.state().isMarked(member, Names.METADATA)
        || options.isMetadata(TypeRef.of(State.declaredType(member)), hierarchy);
  }

  /** Returns the types that decide whether a class or an interface holds nodes. */
  Stream<TypeRef> typesIn(TypeElement type) {
    return contents(type).stream().flatMap(content -> content.type.mentioned());
  }

  private List<Found> contents(TypeElement type) {
    return contents.computeIfAbsent(type, this::readContents);
  }

  private List<Found> readContents(TypeElement type) {
    // A constant outlives every tree, so what it holds is never a part of one.
    if (Declarations.isFromJdk(type) || type.getKind() == ElementKind.ENUM) {
      return List.of();
    }
    List<Found> found = new ArrayList<>();
    Declarations.permitted(type)
        .forEach(subtype -> found.add(new Found(Declared.self(subtype), List.of())));
    for (Element member :
        Stream.concat(hierarchy.state().of(type).stream(), indexers(type)).toList()) {
      if (!isMarkedAsData(member)
          || Names.DATA_MARKS.stream().anyMatch(mark -> getterLacking(member, mark).isPresent())) {
        Stream.concat(Stream.of(member), typedReaders(member))
            .forEach(
                each ->
                    found.add(
                        new Found(
                            TypeRef.of(State.declaredType(each)), List.of(Spelling.of(each)))));
      }
    }
    for (Declared ancestor : hierarchy.ancestors(type)) {
      ancestor.arguments().forEach(argument -> found.add(new Found(argument, List.of())));
    }
    // A library's private fields may be of types that are not on the class path, and never will be.
    if (!Declarations.isRecord(type)) {
      found.removeIf(
          content -> content.type.mentioned().anyMatch(TypeRef.Unresolved.class::isInstance));
    }
    Declarations.missingPermitted(type)
        .ifPresent(missing -> found.add(new Found(missing, List.of())));
    return found;
  }

  /**
   * Returns the methods that tell what a field of type {@code Object} or {@code Object[]} holds.
   */
  private Stream<ExecutableElement> typedReaders(Element member) {
    TypeName type = TypeRef.of(State.declaredType(member)).typeName();
    if (type.equals(Names.OBJECT)) {
      return hierarchy.state().gettersOf(member);
    }
    return type.equals(ArrayTypeName.of(Names.OBJECT))
        ? Stream.concat(
            hierarchy.state().gettersOf(member),
            hierarchy.state().methods(Declarations.ownerOf(member)).filter(Reach::takesIndex))
        : Stream.empty();
  }

  private static boolean takesIndex(ExecutableElement method) {
    return method.getReturnType().getKind() != TypeKind.VOID
        && Parameters.erasures(method.getParameters()).equals(List.of(TypeName.INT));
  }

  /** Returns the abstract methods such as {@code get(int)}, by which a type is a list in effect. */
  private Stream<ExecutableElement> indexers(TypeElement type) {
    return !Declarations.isAbstractType(type) || Declarations.isSealed(type)
        ? Stream.empty()
        : hierarchy
            .state()
            .methods(type)
            .filter(Declarations::isAbstract)
            .filter(Reach::takesIndex);
  }
}
