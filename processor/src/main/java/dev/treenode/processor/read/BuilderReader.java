package dev.treenode.processor.read;

import dev.treenode.processor.diagnostics.Obstacle;
import dev.treenode.processor.diagnostics.Spelling;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.read.Way.Part;
import dev.treenode.processor.types.Declarations;
import dev.treenode.processor.types.Hierarchy;
import dev.treenode.processor.types.Nameable;
import dev.treenode.processor.types.State;
import dev.treenode.processor.types.TypeRef;
import dev.treenode.processor.types.TypeRef.Declared;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;

/**
 * Reads a builder: which of its setters take a type's components, and whether it builds the type.
 */
final class BuilderReader {
  /** What a setter's name may have before that of its component. */
  private static final Pattern VERB = Pattern.compile("^(set|with|addAll|putAll)(?=\\p{Lu})");

  private final Hierarchy hierarchy;
  private final State state;
  private final PartReader parts;
  private final Nameable nameable;

  BuilderReader(Hierarchy hierarchy, PartReader parts, Nameable nameable) {
    this.hierarchy = hierarchy;
    state = hierarchy.state();
    this.parts = parts;
    this.nameable = nameable;
  }

  /** Returns what starts a builder of a type, in the type or in one of its implementations. */
  Optional<ExecutableElement> find(TypeElement type, List<TypeElement> implementations) {
    return Stream.concat(Stream.of(type), implementations.stream())
        .flatMap(host -> hierarchy.builders(host).stream())
        .filter(
            start ->
                nameable.canUse(start) && nameable.test(Declared.self(Declarations.ownerOf(start))))
        .filter(
            start ->
                builderOf(start) instanceof Declared builder
                    && nameable.test(builder)
                    && builds(builder, type))
        .findFirst();
  }

  static TypeRef builderOf(ExecutableElement start) {
    return start.getKind() == ElementKind.CONSTRUCTOR
        ? Declared.self(Declarations.ownerOf(start))
        : TypeRef.of(start.getReturnType());
  }

  private boolean builds(Declared builder, TypeElement type) {
    ExecutableElement build = state.accessors(builder.element()).get("build");
    return build != null
        && isCallable(build)
        && hierarchy.isAssignable(state.typeOf(build, builder), Declared.self(type));
  }

  /** Returns the components in the order of their setters. */
  List<Part> read(TypeElement type, ExecutableElement start, Predicate<Element> derived)
      throws Obstacle {
    Declared builder = (Declared) builderOf(start);
    Map<String, List<ExecutableElement>> setters = new LinkedHashMap<>();
    state
        .methods(builder.element())
        .filter(
            each ->
                each.getParameters().size() == 1
                    && isCallable(each)
                    && hierarchy.isAssignable(state.typeOf(each, builder), builder))
        .forEach(
            setter ->
                componentOf(setter, type, derived)
                    .ifPresent(
                        name ->
                            setters.computeIfAbsent(name, key -> new ArrayList<>()).add(setter)));
    List<Part> found = new ArrayList<>();
    for (Map.Entry<String, List<ExecutableElement>> each : setters.entrySet()) {
      Part part = best(type, builder, each.getKey(), each.getValue(), found.size());
      if (found.stream().noneMatch(earlier -> earlier.reader().equals(part.reader()))) {
        found.add(part);
      }
    }
    return found;
  }

  /** An abstract type may keep a value for a getter with a default, which only its setter shows. */
  private Optional<String> componentOf(
      ExecutableElement setter, TypeElement type, Predicate<Element> derived) {
    String name = setter.getSimpleName().toString();
    return Stream.of(name, Names.uncapitalized(VERB.matcher(name).replaceFirst("")))
        .filter(
            each -> {
              List<Element> members =
                  state.of(type).stream().filter(member -> State.isFor(member, each)).toList();
              return parts.readers(type, each).isEmpty()
                  ? !members.stream().allMatch(derived)
                  : !members.isEmpty() || Declarations.isAbstractType(type);
            })
        .findFirst();
  }

  /**
   * Takes the first of a component's setters that needs no converter, or else the first that fits.
   */
  private Part best(
      TypeElement type,
      Declared builder,
      String name,
      List<ExecutableElement> setters,
      int position)
      throws Obstacle {
    List<Part> fitting = new ArrayList<>();
    List<Obstacle> obstacles = new ArrayList<>();
    for (ExecutableElement setter : setters) {
      Element parameter = setter.getParameters().get(0);
      TypeRef taken =
          hierarchy
              .view(builder, Declarations.ownerOf(setter))
              .orElse(builder)
              .member(parameter.asType());
      try {
        fitting.add(parts.read(type, name, position, parameter, taken, Spelling.of(setter)));
      } catch (Obstacle obstacle) {
        obstacles.add(obstacle);
      }
    }
    if (fitting.isEmpty()) {
      throw obstacles.get(0);
    }
    // A parameter of a variable's type would take an Optional for its content.
    return Collections.min(
        fitting,
        Comparator.comparing((Part each) -> each.converter() != null)
            .thenComparing(each -> each.taken().erased().equals(Names.OBJECT)));
  }

  private boolean isCallable(ExecutableElement method) {
    return nameable.canUse(method) && hierarchy.checkedException(method).isEmpty();
  }
}
