package dev.treenode.processor.read;

import com.palantir.javapoet.ClassName;
import dev.treenode.processor.model.Assumptions;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.types.Declarations;
import dev.treenode.processor.types.Hierarchy;
import dev.treenode.processor.types.Parameters;
import dev.treenode.processor.types.State;
import dev.treenode.processor.types.TypeRef;
import dev.treenode.processor.types.TypeRef.Declared;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;

/** Lists what a unit's code takes for granted about the types in other files. */
final class AssumptionReader {
  private final Hierarchy hierarchy;
  private final Elements elements;
  private final Reach reach;
  private final TypeElement annotated;

  AssumptionReader(Hierarchy hierarchy, Elements elements, Reach reach, TypeElement annotated) {
    this.hierarchy = hierarchy;
    this.elements = elements;
    this.reach = reach;
    this.annotated = annotated;
  }

  /** Takes the unit's nodes, and those nodes and helpers that it opens. */
  Assumptions read(List<TypeElement> nodes, Map<TypeElement, Way> opened) {
    List<TypeElement> starts = Stream.concat(nodes.stream(), opened.keySet().stream()).toList();
    Predicate<TypeElement> isTransparent =
        type ->
            opened.containsKey(type) || Declarations.isRecord(type) || Declarations.isSealed(type);
    List<Assumptions.Check> checks = new ArrayList<>();
    for (TypeElement type : reached(starts, isTransparent)) {
      Way way = opened.get(type);
      if (way != null) {
        parameters(way).ifPresent(checks::add);
      }
      if (isElsewhere(type) && canName(type)) {
        if (way != null && Declarations.isRecord(type)) {
          checks.add(
              new Assumptions.Components(ClassName.get(type), names(type.getRecordComponents())));
        }
        mentions(type).ifPresent(checks::add);
      }
    }
    // A build tool tracks files, so an enclosing type can stand for a hidden one.
    List<ClassName> inspected =
        reached(starts, type -> true).stream()
            .flatMap(type -> Stream.concat(Stream.of(type), typesOfMembers(type)))
            .map(Declarations::topLevel)
            .filter(type -> isElsewhere(type) && canName(type))
            .distinct()
            .sorted(Declarations.byName())
            .map(ClassName::get)
            .toList();
    return new Assumptions(inspected, checks);
  }

  /** Returns some types and the data that they lead to, through those that pass a test. */
  private Set<TypeElement> reached(List<TypeElement> starts, Predicate<TypeElement> isEntered) {
    Set<TypeElement> found = new TreeSet<>(Declarations.byName());
    found.addAll(starts);
    Deque<TypeElement> open = new ArrayDeque<>(starts);
    while (!open.isEmpty()) {
      data(reach.typesIn(open.remove()))
          .filter(isEntered)
          .filter(each -> !Declarations.has(each, Names.GENERATED))
          .filter(found::add)
          .forEach(open::add);
    }
    return found;
  }

  /** A type that is marked as metadata is never entered, but may lose the mark. */
  private Stream<TypeElement> typesOfMembers(TypeElement type) {
    return data(
        hierarchy.state().of(type).stream()
            .flatMap(member -> TypeRef.of(State.declaredType(member)).mentioned()));
  }

  private Stream<TypeElement> data(Stream<TypeRef> types) {
    return types
        .flatMap(each -> each instanceof Declared declared ? Stream.of(declared) : Stream.empty())
        .filter(
            each ->
                !Declarations.isFromJdk(each.element())
                    && !hierarchy.isNode(each)
                    && each.element().getKind() != ElementKind.ENUM)
        .map(Declared::element);
  }

  /** Only parameters of one type can change places without a change of the signature. */
  private Optional<Assumptions.Check> parameters(Way way) {
    ExecutableElement method = way.executable();
    if (method == null
        || !isElsewhere(Declarations.ownerOf(method))
        || Set.copyOf(Parameters.erasures(method.getParameters())).size()
            == method.getParameters().size()) {
      return Optional.empty();
    }
    return Optional.of(
        new Assumptions.ParameterNames(
            ClassName.get(Declarations.ownerOf(method)),
            method.getKind() == ElementKind.METHOD ? method.getSimpleName().toString() : "",
            names(method.getParameters())));
  }

  /** Lists types as the runtime's {@code Assumptions} finds them. */
  private Optional<Assumptions.Check> mentions(TypeElement type) {
    List<TypeRef> mentioned =
        Stream.<TypeRef>concat(
                Declarations.permitted(type).stream().map(Declared::self),
                type.getRecordComponents().stream()
                    .flatMap(each -> TypeRef.of(each.asType()).mentioned()))
            .filter(
                each ->
                    each instanceof TypeRef.Variable
                        || each instanceof TypeRef.Unresolved
                        || (each instanceof Declared declared
                            && !Declarations.isFromJdk(declared.element())))
            .toList();
    if (!(Declarations.isRecord(type) || Declarations.isSealed(type))
        || mentioned.stream()
            .anyMatch(
                each ->
                    each instanceof Declared declared
                        ? !canName(declared.element())
                        : each instanceof TypeRef.Unresolved)) {
      return Optional.empty();
    }
    return Optional.of(
        new Assumptions.Mentions(
            ClassName.get(type),
            mentioned.stream()
                .map(
                    each ->
                        each instanceof Declared declared
                            ? ClassName.get(declared.element())
                            : Names.OBJECT)
                .toList()));
  }

  private boolean isElsewhere(TypeElement type) {
    return !Declarations.topLevel(type).equals(Declarations.topLevel(annotated));
  }

  /** A generated type counts as missing, as it is in a clean build. */
  private boolean canName(TypeElement type) {
    return !Declarations.has(type, Names.GENERATED)
        && Declarations.isVisibleIn(ClassName.get(annotated).packageName(), type)
        && Declarations.isReadable(elements, type, annotated);
  }

  private static List<String> names(List<? extends Element> elements) {
    return elements.stream().map(each -> each.getSimpleName().toString()).toList();
  }
}
