package dev.treenode.processor.read;

import com.palantir.javapoet.ClassName;
import dev.treenode.processor.diagnostics.Message;
import dev.treenode.processor.diagnostics.Problem;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.types.Compilers;
import dev.treenode.processor.types.Declarations;
import dev.treenode.processor.types.Hierarchy;
import dev.treenode.processor.types.State;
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
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;

/**
 * The options of one family's annotations. They describe the types that the user cannot annotate.
 *
 * @param factories the {@code @Rebuild} methods of the adapters, by the type that each rebuilds
 * @param accessors the adapters' {@code @Accessor} methods
 * @param converters the adapters' {@code @Convert} methods
 * @param packages where subtypes are searched for, besides their supertype's package
 */
record Options(
    List<Adapter> adapters,
    Map<TypeElement, List<ExecutableElement>> factories,
    List<ExecutableElement> accessors,
    List<ExecutableElement> converters,
    Set<TypeElement> metadata,
    Set<TypeElement> cases,
    Set<String> packages,
    FieldNames derived,
    FieldNames effectivelyFinal) {

  /** Fields as an annotation names them, such as {@code Call.hash}. */
  record FieldNames(List<String> names) {
    /** Whether a member is named, as one of a type or of any type above it. */
    boolean has(Element member, TypeElement type, Hierarchy hierarchy) {
      return !names.isEmpty()
          && hierarchy.ancestors(type).stream()
              .map(each -> "." + each.element().getQualifiedName() + "." + member.getSimpleName())
              .anyMatch(full -> names.stream().anyMatch(name -> full.endsWith("." + name)));
    }
  }

  /** Joins the options of some annotated types. */
  static Options read(List<TypeElement> annotated, Hierarchy hierarchy, List<Problem> problems) {
    Set<TypeElement> adapterClasses = new LinkedHashSet<>();
    Set<TypeElement> cases = new HashSet<>();
    Set<String> packages = new HashSet<>(texts(annotated, "packages"));
    for (TypeElement type : annotated) {
      for (String member : List.of("of", "cases", "except", "adapters", "metadata")) {
        if (Declarations.values(type, Names.TREE_NODE_CLASS, member).stream()
            .anyMatch(Compilers::isMissingClass)) {
          problems.add(Message.UNRESOLVED.at(type, type, "a class given as " + member));
        }
      }
      Optional<TypeElement> adopted = Declarations.adoptedBy(type);
      cases.addAll(hierarchy.cases(adopted.orElse(type)));
      adapterClasses.addAll(Declarations.option(type, "adapters"));
      if (adopted.isPresent()) {
        adapterClasses.add(type);
        packages.add(ClassName.get(adopted.get()).packageName());
      }
    }
    List<TypeElement> hosts =
        Stream.concat(adapterClasses.stream(), annotated.stream()).distinct().toList();
    return new Options(
        adapterClasses.stream()
            .flatMap(type -> Adapter.allIn(type, hierarchy, annotated.get(0), problems).stream())
            .toList(),
        factories(hosts, hierarchy, annotated, problems),
        functions(hosts, Names.ACCESSOR, hierarchy, problems),
        functions(hosts, Names.CONVERT, hierarchy, problems),
        annotated.stream()
            .flatMap(type -> Declarations.option(type, "metadata").stream())
            .collect(Collectors.toSet()),
        cases,
        packages,
        new FieldNames(texts(annotated, "derived")),
        new FieldNames(texts(annotated, "effectivelyFinal")));
  }

  private static List<String> texts(List<TypeElement> annotated, String member) {
    return annotated.stream().flatMap(type -> Declarations.texts(type, member).stream()).toList();
  }

  private static Map<TypeElement, List<ExecutableElement>> factories(
      List<TypeElement> hosts,
      Hierarchy hierarchy,
      List<TypeElement> annotated,
      List<Problem> problems) {
    Map<TypeElement, List<ExecutableElement>> factories = new HashMap<>();
    for (TypeElement host : hosts) {
      for (ExecutableElement factory : Declarations.marked(host, Names.REBUILD)) {
        rebuiltBy(factory, hierarchy)
            .ifPresentOrElse(
                type -> factories.computeIfAbsent(type, key -> new ArrayList<>()).add(factory),
                () -> problems.add(Message.REBUILD_TARGET.at(annotated.get(0), factory)));
      }
    }
    return factories;
  }

  /** Returns the methods with a mark that asks for a static function of one parameter. */
  private static List<ExecutableElement> functions(
      List<TypeElement> hosts, ClassName mark, Hierarchy hierarchy, List<Problem> problems) {
    List<ExecutableElement> functions = new ArrayList<>();
    for (TypeElement host : hosts) {
      for (ExecutableElement method : Declarations.marked(host, mark)) {
        if (!Declarations.isStatic(method)
            || method.getParameters().size() != 1
            || method.getReturnType().getKind() == TypeKind.VOID) {
          problems.add(Message.ADAPTER_FORM.at(method, method, mark.simpleName()));
        } else if (Adapter.isCallable(method, hierarchy, problems)) {
          functions.add(method);
        }
      }
    }
    return functions;
  }

  /** Returns the constructors and factories that are marked as rebuilding a type. */
  List<ExecutableElement> rebuilding(TypeElement type, Hierarchy hierarchy) {
    return Stream.concat(
            Declarations.marked(type, Names.REBUILD).stream()
                .filter(each -> rebuiltBy(each, hierarchy).filter(type::equals).isPresent()),
            factories.getOrDefault(type, List.of()).stream())
        .distinct()
        .toList();
  }

  /** Whether an accessor of an adapter says that a type's field or getter holds no children. */
  boolean marksAsData(Element member, TypeElement type, Hierarchy hierarchy) {
    return accessors.stream()
        .filter(each -> Declarations.has(each, Names.NOT_CHILD))
        .filter(
            each ->
                State.isFor(member, each.getSimpleName().toString())
                    || State.isFor(each, member.getSimpleName().toString()))
        .map(each -> TypeRef.of(each.getParameters().get(0).asType()))
        .anyMatch(owner -> hierarchy.isAssignable(Declared.self(type), owner));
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
    return hierarchy
        .namedBy(factory)
        .filter(type -> !(Declarations.isAbstractType(type) && hierarchy.isClosed(type)));
  }
}
