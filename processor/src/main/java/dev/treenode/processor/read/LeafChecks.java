package dev.treenode.processor.read;

import dev.treenode.processor.diagnostics.Message;
import dev.treenode.processor.diagnostics.Refusal;
import dev.treenode.processor.diagnostics.Spelling;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.types.Compilers;
import dev.treenode.processor.types.Declarations;
import dev.treenode.processor.types.Hierarchy;
import dev.treenode.processor.types.Parameters;
import dev.treenode.processor.types.State;
import dev.treenode.processor.types.TypeRef;
import dev.treenode.processor.types.TypeRef.Declared;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Decides whether a class that shows no children can be trusted to have none. */
final class LeafChecks {
  private final Hierarchy hierarchy;
  private final State state;
  private final Reach reach;
  private final Options options;
  private final boolean isAdopted;

  LeafChecks(Hierarchy hierarchy, Reach reach, Options options, TypeElement root) {
    this.hierarchy = hierarchy;
    state = hierarchy.state();
    this.reach = reach;
    this.options = options;
    isAdopted = !hierarchy.annotatedFor(root).equals(root);
  }

  /** A leaf is never rebuilt, so it need not be opened if its own equality can stand in. */
  boolean mayBeOpaque(TypeElement node) {
    return couldStayClosed(node) && holders(node).isEmpty();
  }

  /** Returns a further remedy for a class that would be opaque, if not for some distant nodes. */
  String advice(TypeElement node) {
    List<Element> holders = holders(node);
    if (holders.isEmpty()
        || !couldStayClosed(node)
        || holders.stream().anyMatch(member -> mentionsNode(typeOf(member, node)))) {
      return "";
    }
    return " A leaf needs no rebuild, but nodes may be reached through "
        + String.join(" and ", holders.stream().map(Spelling::of).toList())
        + ". If they are not children, put @NotChild on each such field, or on an @Accessor of its name.";
  }

  /** Refuses an abstract class that is made from nodes, and does not show where they go. */
  void requireNoneCaptured(TypeElement node) throws Refusal {
    if (!isUnknown(node)
        || !Declarations.isAbstractType(node)
        || Declarations.isValueClass(node)
        || !mayBeOpaque(node)) {
      return;
    }
    for (ExecutableElement method : ElementFilter.methodsIn(Compilers.enclosed(node))) {
      if (Declarations.isStatic(method)
          && hierarchy.isAssignable(TypeRef.of(method.getReturnType()), Declared.self(node))
          && parameters(method).anyMatch(this::mentionsNode)) {
        throw new Refusal(at -> Message.CAPTURED.at(at, node, method));
      }
    }
  }

  /** Refuses a component from before generics, whose type cannot say that it holds nodes. */
  void requireNotRaw(TypeElement owner, String component, TypeRef type) throws Refusal {
    Optional<TypeRef> raw = rawContainerIn(type);
    if (raw.isPresent() && isUnknown(owner)) {
      String name = Spelling.of(owner) + "." + component;
      throw new Refusal(at -> Message.RAW_CONTAINER.at(at, name, Spelling.of(raw.get().erased())));
    }
  }

  private boolean couldStayClosed(TypeElement node) {
    List<Element> members = state.of(node);
    return options.rebuilding(node, hierarchy).isEmpty()
        && new FieldChecks(hierarchy, options).jdkSuperclass(node).isEmpty()
        && (members.isEmpty() || isAdopted || hasEquals(node))
        && (!Declarations.isAbstractType(node) || subclassesAreLeaves(node))
        && members.stream()
            .noneMatch(
                member ->
                    reach.isMetadata(member) || typeOf(member, node).erased().equals(Names.META));
  }

  private boolean hasEquals(TypeElement node) {
    return Declarations.isValueClass(node)
        || state
            .methods(node)
            .anyMatch(
                method ->
                    method.getSimpleName().contentEquals("equals")
                        && Parameters.erasures(method.getParameters())
                            .equals(List.of(Names.OBJECT)));
  }

  /** An abstract leaf stands for its subclasses, so none that is known may hold a node. */
  private boolean subclassesAreLeaves(TypeElement type) {
    return reach.typesBelow(type).stream()
        .filter(subtype -> !options.cases().contains(subtype))
        .allMatch(subtype -> subclassesAreLeaves(subtype) && holders(subtype).isEmpty());
  }

  /** Returns the fields and accessors in which a class may keep children. */
  private List<Element> holders(TypeElement type) {
    return state.of(type).stream()
        .filter(member -> !state.isMarked(member, Names.NOT_CHILD))
        .filter(member -> !options.marksAsData(member, type, hierarchy))
        .filter(member -> mayHoldNodes(type, typeOf(member, type)))
        .toList();
  }

  private boolean mayHoldNodes(TypeElement owner, TypeRef member) {
    return reach.find(member).isPresent()
        || (isUnknown(owner)
            && (rawContainerIn(member).isPresent()
                || (isMadeFromNodes(owner) && reach.holdsAnything(member))));
  }

  /** A constructor that takes just its own class is taken to copy it. */
  private boolean isMadeFromNodes(TypeElement type) {
    return ElementFilter.constructorsIn(Compilers.enclosed(type)).stream()
        .filter(
            each ->
                !Parameters.erasures(each.getParameters())
                    .equals(List.of(Declared.self(type).erased())))
        .flatMap(LeafChecks::parameters)
        .anyMatch(this::mentionsNode);
  }

  /** Whether a class was written without this family in mind. */
  private boolean isUnknown(TypeElement type) {
    return isAdopted && reach.isFromElsewhere(type);
  }

  private boolean mentionsNode(TypeRef type) {
    return type.mentioned()
        .flatMap(each -> each.upperBounds().stream())
        .anyMatch(each -> each instanceof Declared declared && hierarchy.isNode(declared));
  }

  private TypeRef typeOf(Element member, TypeElement owner) {
    return state.typeOf(member, Declared.self(owner));
  }

  private static Optional<TypeRef> rawContainerIn(TypeRef type) {
    return type.mentioned()
        .filter(
            each ->
                each instanceof Declared declared
                    && declared.arguments().isEmpty()
                    && Containers.kindOf(declared.element()) != null)
        .findFirst();
  }

  private static Stream<TypeRef> parameters(ExecutableElement executable) {
    return executable.getParameters().stream().map(each -> TypeRef.of(each.asType()));
  }
}
