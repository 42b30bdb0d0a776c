package dev.treenode.processor.read;

import com.palantir.javapoet.ClassName;
import dev.treenode.processor.diagnostics.Message;
import dev.treenode.processor.diagnostics.Obstacle;
import dev.treenode.processor.diagnostics.Spelling;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.read.Way.Part;
import dev.treenode.processor.types.Compilers;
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
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;

/**
 * Chooses how a type is built again: by a constructor, a factory or a builder that loses nothing.
 */
final class RebuildReader {
  /** A static method of one of these names is taken for a factory without being marked. */
  private static final Set<String> FACTORY_NAMES = Set.of("of", "create", "newInstance");

  private final Hierarchy hierarchy;
  private final State state;
  private final Options options;
  private final Reach reach;
  private final Nameable nameable;
  private final PartReader parts;
  private final BuilderReader builders;
  private final FieldChecks fields;

  RebuildReader(Hierarchy hierarchy, Options options, Reach reach, Nameable nameable) {
    this.hierarchy = hierarchy;
    state = hierarchy.state();
    this.options = options;
    this.reach = reach;
    this.nameable = nameable;
    parts = new PartReader(hierarchy, options, nameable);
    builders = new BuilderReader(hierarchy, parts, nameable);
    fields = new FieldChecks(hierarchy, options);
  }

  Way read(TypeElement type) throws Obstacle {
    List<ExecutableElement> marked = options.rebuilding(type, hierarchy);
    if (marked.size() > 1) {
      throw noWay("more than one method is marked @Rebuild for it").in(marked.get(1));
    } else if (marked.size() == 1) {
      try {
        return by(type, marked.get(0));
      } catch (Obstacle obstacle) {
        throw obstacle.in(marked.get(0));
      }
    }
    return Declarations.isRecord(type) ? canonical(type) : unmarked(type);
  }

  private Way canonical(TypeElement record) throws Obstacle {
    List<Part> found = new ArrayList<>();
    for (RecordComponentElement each : record.getRecordComponents()) {
      found.add(
          parts.read(
              record,
              each.getSimpleName().toString(),
              found.size(),
              each,
              TypeRef.of(each.asType()),
              "its constructor"));
    }
    return new Way(null, false, found, member -> false);
  }

  private Way unmarked(TypeElement type) throws Obstacle {
    Map<ExecutableElement, Obstacle> failed = new LinkedHashMap<>();
    for (List<ExecutableElement> candidates :
        List.of(constructors(type), factories(type, hierarchy))) {
      List<Way> ways = new ArrayList<>();
      for (ExecutableElement candidate : candidates.stream().filter(nameable::canUse).toList()) {
        try {
          ways.add(by(type, candidate));
        } catch (Obstacle obstacle) {
          failed.put(candidate, obstacle);
        }
      }
      if (!ways.isEmpty()) {
        return best(type, ways);
      }
    }
    Optional<ExecutableElement> start = builders.find(type, reach.implementationsOf(type));
    if (start.isPresent()) {
      Predicate<Element> derived = derived(type, start.get());
      Way way = new Way(start.get(), true, builders.read(type, start.get(), derived), derived);
      parts.requireCallable(start.get(), "its builder");
      fields.requireAllRestored(type, way, "its builder");
      return way;
    } else if (failed.isEmpty()) {
      throw noWay("it has no visible constructor, factory or builder");
    }
    fields.requireNoOpenFields(type);
    throw likeliest(type, failed);
  }

  /**
   * Prefers the way that restores most fields, and then the one that takes them most as they are.
   */
  private Way best(TypeElement type, List<Way> ways) throws Obstacle {
    Declared self = Declared.self(type);
    Comparator<Way> order =
        Comparator.comparing((Way way) -> -state.of(type).stream().filter(way::takes).count())
            .thenComparing(way -> way.parts().size())
            .thenComparing(
                way -> way.parts().stream().filter(part -> part.converter() != null).count())
            .thenComparing(
                way ->
                    way.parts().stream()
                        .filter(
                            part ->
                                !part.taken()
                                    .erased()
                                    .equals(state.typeOf(part.reader(), self).erased()))
                        .count());
    ways.sort(order);
    if (ways.size() > 1 && order.compare(ways.get(0), ways.get(1)) == 0) {
      throw noWay("more than one of its constructors and factories takes just its components");
    }
    return ways.get(0);
  }

  /** Returns what is in the way of the candidate that is most likely to be meant. */
  private Obstacle likeliest(TypeElement type, Map<ExecutableElement, Obstacle> failed) {
    ExecutableElement nearest =
        Collections.max(
            failed.keySet(),
            Comparator.comparing((ExecutableElement each) -> -unnamedFields(each, type))
                .thenComparing(each -> each.getParameters().size())
                .thenComparing(RebuildReader::parameters));
    return constructors(type).stream()
        .filter(
            each ->
                unnamedFields(nearest, type) > 0
                    && !nameable.canUse(each)
                    && unnamedFields(each, type) == 0)
        .findFirst()
        .map(
            each ->
                noWay(
                    "its constructor" + parameters(each) + " is not visible to the generated code"))
        .orElse(Objects.requireNonNull(failed.get(nearest)));
  }

  private long unnamedFields(ExecutableElement executable, TypeElement type) {
    return state.of(type).stream()
        .filter(derived(type, executable).negate())
        .filter(member -> names(executable).stream().noneMatch(name -> State.isFor(member, name)))
        .count();
  }

  /**
   * Returns the sets of parts, by their indexes, that an overload of a way's constructor does
   * without, and whose converters allow that. The largest come first.
   */
  List<List<Integer>> omissions(TypeElement type, Way way) {
    ExecutableElement full = way.executable();
    if (full == null || way.isBuilder() || full.getKind() != ElementKind.CONSTRUCTOR) {
      return List.of();
    }
    List<Part> all = way.parts();
    List<List<Integer>> omissions = new ArrayList<>();
    for (ExecutableElement overload : constructors(type)) {
      List<String> taken = names(overload);
      List<Part> kept =
          all.stream()
              .filter(part -> taken.contains(part.name()))
              .sorted(Comparator.comparing(Part::position))
              .toList();
      List<Part> left = all.stream().filter(part -> !kept.contains(part)).toList();
      if (!left.isEmpty()
          && left.stream().allMatch(part -> omitsEmpty(type, part))
          && nameable.canUse(overload)
          && hierarchy.checkedException(overload).isEmpty()
          && kept.stream().map(Part::name).toList().equals(taken)
          && kept.stream()
              .map(Part::taken)
              .toList()
              .equals(
                  overload.getParameters().stream()
                      .map(each -> TypeRef.of(each.asType()))
                      .toList())) {
        omissions.add(left.stream().map(all::indexOf).toList());
      }
    }
    omissions.sort(
        Comparator.comparing((List<Integer> each) -> -each.size()).thenComparing(Object::toString));
    return omissions;
  }

  private boolean omitsEmpty(TypeElement type, Part part) {
    return part.converter() != null
        && Declarations.values(part.converter(), Names.CONVERT, "omitsEmpty").contains(true)
        && state
            .typeOf(part.reader(), Declared.self(type))
            .erased()
            .equals(ClassName.get(Optional.class));
  }

  private static List<ExecutableElement> constructors(TypeElement type) {
    return canConstruct(type) ? ElementFilter.constructorsIn(Compilers.enclosed(type)) : List.of();
  }

  /** Returns the static methods that are factories of a type by their names. */
  static List<ExecutableElement> factories(TypeElement type, Hierarchy hierarchy) {
    return ElementFilter.methodsIn(Compilers.enclosed(type)).stream()
        .filter(
            method ->
                Declarations.isStatic(method)
                    && FACTORY_NAMES.contains(method.getSimpleName().toString()))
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
    if ((isConstructor ? constructors(type) : factories(type, hierarchy))
            .stream().filter(nameable::canUse).count()
        > 1) {
      name += parameters(executable);
    }
    if (isConstructor
        ? !canConstruct(type) || !Declarations.ownerOf(executable).equals(type)
        : !Declarations.isStatic(executable)) {
      throw noWay(name + (isConstructor ? " cannot be called by itself" : " is not static"));
    }
    parts.requireCallable(executable, name);
    List<Part> found = new ArrayList<>();
    for (VariableElement each : executable.getParameters()) {
      found.add(
          parts.read(
              type,
              each.getSimpleName().toString(),
              found.size(),
              each,
              TypeRef.of(each.asType()),
              name));
    }
    // The children of a record are in the order of its header, whatever its factory's is.
    List<String> header =
        type.getRecordComponents().stream().map(each -> each.getSimpleName().toString()).toList();
    found.sort(
        Comparator.comparing(
            part -> header.contains(part.name()) ? header.indexOf(part.name()) : header.size()));
    Way way = new Way(executable, false, found, derived(type, executable));
    fields.requireAllRestored(type, way, name);
    return way;
  }

  /** An abstract method that is named for a builder is taken for one, unless it leads to nodes. */
  private Predicate<Element> derived(TypeElement type, ExecutableElement executable) {
    List<Object> named = Declarations.values(executable, Names.REBUILD, "derived");
    return member ->
        named.stream().anyMatch(each -> State.isFor(member, each.toString()))
            || options.derived().has(member, type, hierarchy)
            || (member.getKind() == ElementKind.METHOD
                && member.getSimpleName().toString().endsWith("Builder")
                && reach.find(state.typeOf(member, Declared.self(type))).isEmpty());
  }

  private static List<String> names(ExecutableElement executable) {
    return executable.getParameters().stream()
        .map(each -> each.getSimpleName().toString())
        .toList();
  }

  private static String parameters(ExecutableElement executable) {
    return " (" + String.join(", ", names(executable)) + ")";
  }

  private static Obstacle noWay(String reason) {
    return new Obstacle(Message.NO_REBUILD, reason);
  }
}
