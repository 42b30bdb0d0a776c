package dev.treenode.processor.read;

import com.palantir.javapoet.ClassName;
import dev.treenode.processor.diagnostics.Message;
import dev.treenode.processor.diagnostics.Obstacle;
import dev.treenode.processor.diagnostics.Spelling;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.types.Declarations;
import dev.treenode.processor.types.Hierarchy;
import dev.treenode.processor.types.Nameable;
import dev.treenode.processor.types.State;
import dev.treenode.processor.types.TypeRef;
import dev.treenode.processor.types.TypeRef.Declared;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Finds how a type is taken apart and built again, and refuses a way that would lose something. */
final class RebuildReader {
  /** A static method of one of these names is taken for a factory without being marked. */
  private static final Set<String> FACTORY_NAMES = Set.of("of", "create", "newInstance");

  /**
   * A way to rebuild a type.
   *
   * @param executable null for a record's canonical constructor
   */
  record Way(@Nullable ExecutableElement executable, List<Part> parts) {
    /** Whether a field or an accessor is one of the components, or follows from them. */
    boolean restores(Element member) {
      return parts.stream().anyMatch(part -> State.isFor(member, part.name)) || derives(member);
    }

    boolean derives(Element member) {
      return derived().stream().anyMatch(each -> State.isFor(member, each.toString()));
    }

    List<Object> derived() {
      return executable == null
          ? List.of()
          : Declarations.values(executable, Names.REBUILD, "derived");
    }
  }

  /**
   * One component.
   *
   * @param reader the record component, accessor or field that gives its value
   * @param position its place among the parameters
   * @param declarations all that may bear an annotation for it
   */
  record Part(String name, Element reader, int position, List<Element> declarations) {
    boolean has(ClassName annotation) {
      return declarations.stream().anyMatch(each -> Declarations.has(each, annotation));
    }
  }

  private final Hierarchy hierarchy;
  private final State state;
  private final Options options;
  private final Nameable nameable;

  RebuildReader(Hierarchy hierarchy, Options options, Nameable nameable) {
    this.hierarchy = hierarchy;
    state = hierarchy.state();
    this.options = options;
    this.nameable = nameable;
  }

  Way read(TypeElement type) throws Obstacle {
    List<ExecutableElement> marked = options.rebuilding(type, hierarchy);
    if (marked.size() > 1) {
      throw noWay("more than one method is marked @Rebuild for it");
    } else if (marked.size() == 1) {
      return by(type, marked.get(0));
    } else if (Declarations.isRecord(type)) {
      List<Part> parts = new ArrayList<>();
      for (RecordComponentElement component : type.getRecordComponents()) {
        parts.add(
            part(type, component.getSimpleName().toString(), component, parts.size(), component));
      }
      return new Way(null, parts);
    }
    List<ExecutableElement> candidates = candidates(type);
    List<Way> ways = new ArrayList<>();
    Obstacle ofLongest = null;
    for (ExecutableElement candidate :
        candidates.stream()
            .sorted(Comparator.comparing(each -> each.getParameters().size()))
            .toList()) {
      try {
        ways.add(by(type, candidate));
      } catch (Obstacle obstacle) {
        ofLongest = obstacle;
      }
    }
    if (ways.isEmpty() && ofLongest != null) {
      // The one with the most parameters is the most likely to be meant.
      requireImmutable(
          type, state.of(type).stream().filter(RebuildReader::isOpenToChange).toList());
      throw hiddenConstructor(type).orElse(ofLongest);
    } else if (ways.size() != 1) {
      throw noWay(
          ways.isEmpty()
              ? "it has no visible constructor or factory"
              : "more than one of its constructors and factories takes just its components");
    }
    return ways.get(0);
  }

  /** Says so if a constructor takes every field, and only its visibility is in the way. */
  private Optional<Obstacle> hiddenConstructor(TypeElement type) {
    return ElementFilter.constructorsIn(Declarations.enclosed(type)).stream()
        .filter(each -> canConstruct(type) && !nameable.canUse(each))
        .filter(
            each ->
                state.of(type).stream()
                    .allMatch(
                        member ->
                            each.getParameters().stream()
                                .anyMatch(
                                    parameter ->
                                        State.isFor(member, parameter.getSimpleName().toString()))))
        .findFirst()
        .map(
            each ->
                noWay(
                    "its constructor"
                        + parameters(each)
                        + " is not visible to the generated code"));
  }

  private static String parameters(ExecutableElement executable) {
    return executable.getParameters().stream()
        .map(Element::getSimpleName)
        .collect(Collectors.joining(", ", " (", ")"));
  }

  private List<ExecutableElement> candidates(TypeElement type) {
    List<? extends Element> members = Declarations.enclosed(type);
    List<ExecutableElement> constructors =
        canConstruct(type)
            ? ElementFilter.constructorsIn(members).stream().filter(nameable::canUse).toList()
            : List.of();
    return !constructors.isEmpty()
        ? constructors
        : ElementFilter.methodsIn(members).stream()
            .filter(method -> Declarations.isStatic(method) && nameable.canUse(method))
            .filter(method -> FACTORY_NAMES.contains(method.getSimpleName().toString()))
            .filter(
                method ->
                    hierarchy.isAssignable(TypeRef.of(method.getReturnType()), Declared.self(type)))
            .toList();
  }

  private static boolean canConstruct(TypeElement type) {
    return !Declarations.isAbstractType(type)
        && (type.getNestingKind() == NestingKind.TOP_LEVEL
            || Declarations.isRecord(type)
            || Declarations.isStatic(type)
            || Declarations.isInterface(Declarations.ownerOf(type)));
  }

  private Way by(TypeElement type, ExecutableElement executable) throws Obstacle {
    boolean isConstructor = executable.getKind() == ElementKind.CONSTRUCTOR;
    String name = isConstructor ? "its constructor" : Spelling.of(executable);
    if (candidates(type).size() > 1) {
      name += parameters(executable);
    }
    TypeElement owner = Declarations.ownerOf(executable);
    if (isConstructor
        ? !canConstruct(type) || !owner.equals(type)
        : !Declarations.isStatic(executable)) {
      throw noWay(name + (isConstructor ? " cannot be called by itself" : " is not static"));
    } else if (!nameable.canUse(executable) || !nameable.test(Declared.self(owner))) {
      throw noWay(name + " is not visible to the generated code");
    }
    requireUnchecked(executable, name);
    List<Part> parts = new ArrayList<>();
    for (VariableElement parameter : executable.getParameters()) {
      String component = parameter.getSimpleName().toString();
      parts.add(part(type, component, readerOf(type, parameter, name), parts.size(), parameter));
    }
    // The children of a record are in the order of its header, whatever its factory's is.
    List<? extends Element> header = type.getRecordComponents();
    parts.sort(
        Comparator.comparing(
            part -> header.contains(part.reader) ? header.indexOf(part.reader) : header.size()));
    Way way = new Way(executable, parts);
    List<Element> kept = new ArrayList<>();
    Map<Part, Element> fields = new HashMap<>();
    for (Element member : state.of(type)) {
      String lost = Spelling.of(member);
      if (!way.restores(member)) {
        throw new Obstacle(Message.LOST_FIELD, lost + ", which is no parameter of " + name);
      }
      for (Part part : parts.stream().filter(each -> State.isFor(member, each.name)).toList()) {
        kept.add(member);
        // A superclass may have another field of the same name, with another value.
        Element rival =
            member.getKind() == ElementKind.FIELD ? fields.putIfAbsent(part, member) : null;
        if (rival != null && !way.derives(member)) {
          throw new Obstacle(
              Message.LOST_FIELD,
              lost + ", as the parameter " + part.name + " is for " + Spelling.of(rival));
        }
      }
    }
    Optional<TypeElement> base = jdkSuperclass(type);
    if (base.isPresent() && !way.derived().contains(base.get().getSimpleName().toString())) {
      throw new Obstacle(Message.LOST_FIELD, "what it inherits from " + base.get().getSimpleName());
    }
    requireImmutable(type, kept);
    return way;
  }

  /** Returns a superclass from the JDK that has fields, which the compiler does not show. */
  Optional<TypeElement> jdkSuperclass(TypeElement type) {
    return hierarchy.ancestors(type).stream()
        .map(Declared::element)
        .filter(
            each ->
                Declarations.isFromJdk(each)
                    && !Declarations.isAbstractType(each)
                    && !Declarations.is(each, Names.OBJECT))
        .findFirst();
  }

  private Part part(
      TypeElement type, String name, Element reader, int position, Element parameter) {
    List<Element> declarations = new ArrayList<>(List.of(reader, parameter));
    state.of(type).stream().filter(member -> State.isFor(member, name)).forEach(declarations::add);
    Optional.ofNullable(state.accessors(type).get(name)).ifPresent(declarations::add);
    return new Part(name, reader, position, declarations);
  }

  private Element readerOf(TypeElement type, VariableElement parameter, String executable)
      throws Obstacle {
    String name = parameter.getSimpleName().toString();
    List<Element> readers = new ArrayList<>();
    type.getRecordComponents().stream()
        .filter(each -> each.getSimpleName().contentEquals(name))
        .forEach(readers::add);
    for (String accessor : State.getterNames(name)) {
      Optional.ofNullable(state.accessors(type).get(accessor))
          .filter(nameable::canUse)
          .ifPresent(readers::add);
    }
    state.of(type).stream()
        .filter(
            each ->
                each.getKind() == ElementKind.FIELD
                    && each.getSimpleName().contentEquals(name)
                    && nameable.canUse(each))
        .forEach(readers::add);
    for (Element reader : readers) {
      if (hierarchy.isAssignable(
          state.typeOf(reader, Declared.self(type)), TypeRef.of(parameter.asType()))) {
        if (reader instanceof ExecutableElement accessor) {
          requireUnchecked(accessor, Spelling.of(accessor));
        }
        return reader;
      }
    }
    throw noWay(
        "the parameter "
            + name
            + " of "
            + executable
            + (readers.isEmpty()
                ? " names no visible accessor or field"
                : " does not take the type of " + Spelling.of(readers.get(0))));
  }

  private void requireUnchecked(ExecutableElement executable, String name) throws Obstacle {
    for (var thrown : executable.getThrownTypes()) {
      if (TypeRef.of(thrown) instanceof Declared exception
          && hierarchy.ancestors(exception).stream()
              .noneMatch(
                  each ->
                      Stream.of(RuntimeException.class, Error.class)
                          .anyMatch(
                              unchecked ->
                                  Declarations.is(each.element(), ClassName.get(unchecked))))) {
        throw noWay(name + " throws the checked " + exception.element().getSimpleName());
      }
    }
  }

  /** A private field without a setter passes, as older code often leaves out {@code final}. */
  private void requireImmutable(TypeElement type, List<Element> members) throws Obstacle {
    for (Element member : members) {
      String setter = "set" + Names.capitalized(member.getSimpleName().toString());
      if (isOpenToChange(member)
          || (isAssignable(member)
              && state
                  .methods(type)
                  .anyMatch(method -> method.getSimpleName().contentEquals(setter)))) {
        throw new Obstacle(Message.MUTABLE, Spelling.of(member));
      }
    }
  }

  private static boolean isOpenToChange(Element member) {
    return isAssignable(member) && !member.getModifiers().contains(Modifier.PRIVATE);
  }

  private static boolean isAssignable(Element member) {
    return member.getKind() == ElementKind.FIELD
        && !member.getModifiers().contains(Modifier.FINAL)
        && !Declarations.isRecord(Declarations.ownerOf(member));
  }

  private static Obstacle noWay(String reason) {
    return new Obstacle(Message.NO_REBUILD, reason);
  }
}
