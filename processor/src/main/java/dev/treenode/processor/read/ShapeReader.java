package dev.treenode.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.treenode.processor.diagnostics.Message;
import dev.treenode.processor.diagnostics.Obstacle;
import dev.treenode.processor.diagnostics.Refusal;
import dev.treenode.processor.diagnostics.Spelling;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.model.Product;
import dev.treenode.processor.model.Shape;
import dev.treenode.processor.model.Shape.Container;
import dev.treenode.processor.model.Shape.Container.Kind;
import dev.treenode.processor.types.Declarations;
import dev.treenode.processor.types.Hierarchy;
import dev.treenode.processor.types.Nameable;
import dev.treenode.processor.types.TypeRef;
import dev.treenode.processor.types.TypeRef.Declared;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;

/** Decides where the type of a component holds children, and refuses one that would hide them. */
final class ShapeReader {
  /** More helpers than this inside each other can only be a type that grows for ever. */
  private static final int MAX_NESTING = 32;

  /** Reads a helper's components, which leads back here. */
  interface Helpers {
    Product read(Declared type) throws Obstacle, Refusal;
  }

  private final Hierarchy hierarchy;
  private final Reach reach;
  private final Options options;
  private final SlotReader slots;
  private final Nameable nameable;
  private final Helpers products;
  private final Map<Declared, Shape> helpers = new HashMap<>();
  private final Set<Declared> inProgress = new LinkedHashSet<>();

  /** The types that were taken for data, other than metadata. */
  private final Set<TypeRef> dataTypes = new HashSet<>();

  /** The components that lead from a node to the type being read. */
  private final Deque<String> trail = new ArrayDeque<>();

  ShapeReader(
      Hierarchy hierarchy,
      Reach reach,
      Options options,
      SlotReader slots,
      Nameable nameable,
      Helpers products) {
    this.hierarchy = hierarchy;
    this.reach = reach;
    this.options = options;
    this.slots = slots;
    this.nameable = nameable;
    this.products = products;
  }

  Shape read(String component, TypeRef type) throws Refusal {
    trail.addLast(component);
    try {
      return shape(type);
    } finally {
      trail.removeLast();
    }
  }

  Set<TypeRef> dataTypes() {
    return dataTypes;
  }

  Shape data(TypeRef type) throws Refusal {
    dataTypes.add(type);
    return metadata(type);
  }

  Shape metadata(TypeRef type) throws Refusal {
    nameable.requireErasure(type);
    TypeName erased = type.erased();
    boolean scalar =
        erased.isPrimitive()
            || erased.isBoxedPrimitive()
            || erased.equals(ClassName.get(String.class))
            || (type instanceof Declared declared
                && declared.element().getKind() == ElementKind.ENUM);
    return new Shape.Data(
        erased,
        scalar,
        scalar ? null : slots.plainFamilyOf(reach.find(type).map(Reach.Found::type).orElse(null)));
  }

  private Shape shape(TypeRef type) throws Refusal {
    Reach.Found reached = reach.find(type).orElse(null);
    if (reached == null) {
      return reach.holdsMetadata(type) ? withMetadata(type) : data(type);
    } else if (reached.type() instanceof TypeRef.Unresolved missing) {
      String path = path(reached);
      throw new Refusal(at -> Message.UNRESOLVED.at(at, path, missing));
    }
    List<TypeRef> bounds = type.upperBounds();
    for (TypeRef bound : bounds) {
      if (bound instanceof Declared declared && hierarchy.isNode(declared)) {
        requireNoneInArguments(declared);
        return slots.read(declared, bounds);
      }
    }
    return open(type, reached);
  }

  /** Refuses a node such as {@code Block<Expr>}, whose own code takes its {@code T} for data. */
  private void requireNoneInArguments(Declared node) throws Refusal {
    Reach.Found held = ArgumentReach.find(node, hierarchy, reach).orElse(null);
    if (held != null) {
      throw refusal(Message.UNSUPPORTED_ARGUMENT, held, held.path().get(0));
    }
  }

  /** Data is opened so that its metadata is left out. If it cannot be, it is still good data. */
  private Shape withMetadata(TypeRef type) throws Refusal {
    try {
      return open(type, new Reach.Found(type, List.of()));
    } catch (Refusal closed) {
      return data(type);
    }
  }

  private Shape open(TypeRef type, Reach.Found reached) throws Refusal {
    // A variable may stand for a subclass of its bound, which could not be rebuilt.
    List<TypeRef> bounds = type.upperBounds();
    TypeRef known = type instanceof TypeRef.Variable || bounds.isEmpty() ? type : bounds.get(0);
    nameable.requireErasure(known);
    if (known instanceof TypeRef.Array array) {
      return container(Kind.ARRAY, known, List.of(array.element()));
    }
    if (!(known instanceof Declared declared) || known.erased().equals(Names.OBJECT)) {
      throw refusal(Message.UNSUPPORTED_VARIABLE, reached, type.typeName());
    }
    Optional<TypeElement> adopter = reach.adopterOf(declared);
    if (adopter.isPresent()) {
      String path = path(reached);
      throw new Refusal(
          at ->
              Message.UNLISTED_FAMILY
                  .at(at, path, declared.element(), adopter.get())
                  .because(adopter.get()));
    }
    Kind kind = Containers.kindOf(declared.element());
    return kind != null
            && options.adapters().stream().allMatch(each -> each.formOf(declared).isEmpty())
        ? container(kind, known, declared.arguments())
        : helper(declared, reached);
  }

  private Shape container(Kind kind, TypeRef type, List<? extends TypeRef> contents)
      throws Refusal {
    List<Shape> parts = new ArrayList<>();
    for (TypeRef content : contents) {
      // Nothing is cast to the type of keys that are data, so it need not be visible.
      boolean isKey = parts.isEmpty() && (kind == Kind.MAP || kind == Kind.GUAVA_MAP);
      parts.add(
          isKey && !nameable.testWhole(content) && reach.find(content).isEmpty()
              ? new Shape.Data(Names.OBJECT, false, null)
              : shape(content));
    }
    return containerOf(kind, type, parts);
  }

  private Shape containerOf(Kind kind, TypeRef type, List<Shape> parts) throws Refusal {
    return parts.stream().allMatch(Shape.Data.class::isInstance)
        ? data(type)
        : new Container(kind, type.erased(), parts, null);
  }

  private Shape helper(Declared type, Reach.Found reached) throws Refusal {
    Shape known = helpers.get(type);
    if (known != null) {
      return known;
    }
    if (inProgress.size() == MAX_NESTING || !inProgress.add(type)) {
      String path = String.join(" -> ", trail.stream().distinct().toList());
      TypeElement culprit = culprit(type);
      throw new Refusal(at -> Message.RECURSIVE_HELPER.at(at, path, culprit).because(culprit));
    }
    try {
      Shape shape = readHelper(type, reached);
      helpers.put(type, shape);
      return shape;
    } finally {
      inProgress.remove(type);
    }
  }

  /**
   * Returns the type in a cycle that should become a node type. A generic wrapper or an adapted
   * container only passes the cycle on, and a supertype would take its subtypes along.
   */
  private TypeElement culprit(Declared repeated) {
    return inProgress.stream()
        .dropWhile(each -> !each.equals(repeated))
        .min(
            Comparator.comparing(
                    (Declared each) ->
                        options.adapters().stream()
                            .anyMatch(adapter -> adapter.formOf(each).isPresent()))
                .thenComparing(
                    each ->
                        each.arguments().stream()
                            .anyMatch(argument -> reach.find(argument).isPresent()))
                .thenComparing(each -> !Declarations.isAbstractType(each.element())))
        .orElse(repeated)
        .element();
  }

  private Shape readHelper(Declared type, Reach.Found reached) throws Refusal {
    TypeElement element = type.element();
    for (Adapter adapter : options.adapters()) {
      Optional<TypeRef> form = adapter.formOf(type);
      if (form.isPresent()) {
        Shape inside = shape(form.get());
        return inside instanceof Shape.Data
            ? data(type)
            : new Container(Kind.ADAPTED, type.erased(), List.of(inside), adapter.calls(nameable));
      }
    }
    boolean isMarked = !options.rebuilding(element, hierarchy).isEmpty();
    if (Declarations.isSealedGroup(element)) {
      return choice(type);
    } else if (!isMarked && Declarations.isFromJdk(element)) {
      throw refusal(Message.UNSUPPORTED_CHILD, reached, element);
    }
    boolean hasHelpersBelow =
        !isMarked
            && !Declarations.isValueClass(element)
            && reach.searchedBelow(element).stream()
                .map(subtype -> hierarchy.narrowed(type, subtype))
                .anyMatch(
                    each ->
                        !slots.isOwn(each) && nameable.test(each) && reach.find(each).isPresent());
    boolean isAbstract = Declarations.isAbstractType(element);
    if (!reach.nodesBelow(element).isEmpty() && !hasHelpersBelow) {
      requireNoneBelow(type, element, true);
      return containerOf(Kind.ONE_OF, type, List.of(slots.alsoOf(type)));
    } else if (hasHelpersBelow) {
      return bySubtypes(type, reached);
    } else if (!isAbstract || (!isMarked && !hasAccessors(type))) {
      requireNoneBelow(type, element, false);
    }
    return product(type, reached);
  }

  private Shape bySubtypes(Declared type, Reach.Found reached) throws Refusal {
    TypeElement element = type.element();
    boolean isHolder = Declarations.isAbstractType(element) && reach.nodesBelow(element).isEmpty();
    try {
      return isHolder && hasAccessors(type)
          ? productOrChoice(type, reached)
          : openChoice(type, reached);
    } catch (Refusal below) {
      // A container such as Scala's Seq wants one adapter, not one for each implementation.
      throw isHolder && !type.arguments().isEmpty()
          ? refusal(Message.UNSUPPORTED_CHILD, reached, element)
          : below;
    }
  }

  private boolean hasAccessors(Declared type) {
    return hierarchy.state().of(type.element()).stream()
        .anyMatch(member -> reach.find(hierarchy.state().typeOf(member, type)).isPresent());
  }

  /** An abstract type stands for its subclasses if it can rebuild them all. */
  private Shape productOrChoice(Declared type, Reach.Found reached) throws Refusal {
    try {
      return product(type, reached);
    } catch (Refusal notAlone) {
      return openChoice(type, reached);
    }
  }

  private Shape product(Declared type, Reach.Found reached) throws Refusal {
    TypeElement element = type.element();
    try {
      Product product = products.read(type);
      requireArgumentsHeld(type, reached);
      boolean isData =
          product.components().stream()
              .allMatch(
                  each ->
                      each.shape() instanceof Shape.Data
                          && (!each.isMeta() || each.erased().equals(Names.META)));
      return isData
          ? data(type)
          : new Shape.Helper(
              element.getQualifiedName() + "#" + helpers.size(), product, product.hasChildren());
    } catch (Obstacle obstacle) {
      if (!Declarations.isAbstractType(element) && reach.holdsOnlyMarked(type)) {
        requireArgumentsHeld(type, reached);
        return data(type);
      }
      // Another library's collection wants an adapter, whatever its fields are.
      if (options.rebuilding(element, hierarchy).isEmpty()
          && (reached.path().isEmpty()
              || hierarchy.ancestors(type).stream()
                  .anyMatch(
                      each -> Declarations.is(each.element(), ClassName.get(Iterable.class))))) {
        throw refusal(Message.UNSUPPORTED_CHILD, reached, element);
      }
      String subject =
          path(reached)
              + " reaches "
              + describe(reached)
              + " through "
              + Spelling.of(element)
              + ", which";
      throw new Refusal(
          at ->
              obstacle.at(
                  at,
                  element,
                  subject,
                  " An adapter with unwrap and wrap can open it instead. If its nodes are not children, mark the component @NotChild."));
    }
  }

  /**
   * An open type from a jar is one of the subtypes in its package. A value of any other could hide
   * nodes, so the runtime is told which subtypes are data.
   */
  private Shape openChoice(Declared type, Reach.Found reached) throws Refusal {
    List<TypeElement> searched = reach.searchedBelow(type.element());
    List<Shape> parts = new ArrayList<>();
    List<Declared> data = new ArrayList<>();
    for (TypeElement subtype : reach.typesBelow(type.element())) {
      Declared self = hierarchy.narrowed(type, subtype);
      Optional<Reach.Found> held = reach.find(self);
      if (held.isPresent() && !slots.isOwn(self) && !searched.contains(subtype)) {
        throw hiddenBelow(type, subtype, held.get());
      }
    }
    for (TypeElement subtype : searched) {
      Declared self = hierarchy.narrowed(type, subtype);
      Shape shape = slots.isOwn(self) || reach.find(self).isEmpty() ? null : shape(self);
      if (shape != null && !(shape instanceof Shape.Data)) {
        parts.add(shape);
      } else if (!slots.isOwn(self)) {
        data.add(self);
      }
    }
    if (!reach.nodesBelow(type.element()).isEmpty()) {
      parts.add(0, slots.alsoOf(type));
    }
    if (!Declarations.isAbstractType(type.element())) {
      Shape own = hasAccessors(type) ? product(type, reached) : data(type);
      if (own instanceof Shape.Data) {
        data.add(type);
      } else {
        parts.add(own);
      }
    }
    dataTypes.addAll(data);
    return parts.isEmpty()
        ? data(type)
        : new Container(
            Kind.ONE_OF,
            type.erased(),
            parts,
            null,
            data.stream().allMatch(nameable::test)
                ? data.stream().map(TypeRef::erased).toList()
                : null,
            parts.stream().anyMatch(Shape::hasChildren));
  }

  private Refusal hiddenBelow(Declared type, TypeElement subtype, Reach.Found reached) {
    String path = path(reached);
    String node = describe(reached);
    if (!nameable.test(Declared.self(subtype)) && reach.isFromElsewhere(subtype)) {
      return refusal(Message.UNSUPPORTED_CHILD, reached, type.element());
    }
    Message message =
        reach.isFromElsewhere(type.element())
            ? Message.UNSEARCHED_SUBTYPE
            : Declarations.isSealed(type.element())
                ? Message.UNSUPPORTED_SUBCLASS
                : Message.UNSUPPORTED_SUBTYPE;
    return new Refusal(at -> message.at(at, path, node, type.element(), subtype).because(subtype));
  }

  /** Refuses a type with a known subtype that is or holds a node, and that nothing would open. */
  private void requireNoneBelow(Declared type, TypeElement below, boolean takesOwnNodes)
      throws Refusal {
    for (TypeElement subtype : reach.typesBelow(below)) {
      Declared self = hierarchy.narrowed(type, subtype);
      if (takesOwnNodes && slots.isOwn(self)) {
        continue;
      } else if (takesOwnNodes && !hierarchy.isNode(self) && !reach.nodesBelow(subtype).isEmpty()) {
        requireNoneBelow(type, subtype, true);
        continue;
      }
      Optional<Reach.Found> reached = reach.find(self);
      if (reached.isPresent()) {
        throw hiddenBelow(type, subtype, reached.get());
      }
    }
  }

  /** Refuses a type such as a list over {@code Object[]}, whose argument says what is in there. */
  private void requireArgumentsHeld(Declared type, Reach.Found reached) throws Refusal {
    Declared self = Declared.self(type.element());
    List<TypeRef> members =
        hierarchy.state().of(type.element()).stream()
            .map(member -> hierarchy.state().typeOf(member, self))
            .toList();
    for (int i = 0; i < Math.min(self.arguments().size(), type.arguments().size()); i++) {
      if (members.stream().flatMap(TypeRef::mentioned).noneMatch(self.arguments().get(i)::equals)
          && reach.find(type.arguments().get(i)).isPresent()
          && hierarchy.state().of(type.element()).stream()
              .filter(member -> !reach.isMarkedAsData(member))
              .map(member -> hierarchy.state().typeOf(member, self))
              .anyMatch(
                  member -> !(member instanceof TypeRef.Variable) && reach.holdsAnything(member))) {
        throw refusal(Message.UNSUPPORTED_CHILD, reached, type.element());
      }
    }
  }

  /** A sealed type is one of the permitted subtypes that hold nodes, or else data. */
  private Shape choice(Declared sealed) throws Refusal {
    nameable.require(Declarations.missingPermitted(sealed.element()).stream());
    List<Shape> parts = new ArrayList<>();
    for (TypeElement subtype : Declarations.permitted(sealed.element())) {
      Declared alternative = hierarchy.narrowed(sealed, subtype);
      if (reach.find(alternative).isPresent() || reach.holdsMetadata(alternative)) {
        parts.add(shape(alternative));
      } else {
        dataTypes.add(alternative);
      }
    }
    // One slot for all of the family's alternatives lets a rewrite put one in the place of another.
    Predicate<Shape> isChild = part -> part instanceof Shape.Node node && !node.inner();
    if (parts.stream().filter(isChild).count() > 1) {
      parts.removeIf(isChild);
      parts.add(slots.alsoOf(sealed));
    }
    return containerOf(Kind.ONE_OF, sealed, parts);
  }

  private Refusal refusal(Message message, Reach.Found reached, Object through) {
    String path = path(reached);
    return new Refusal(at -> message.at(at, path, describe(reached), through).because(through));
  }

  private String path(Reach.Found reached) {
    return Stream.concat(trail.stream(), reached.path().stream())
        .collect(Collectors.joining(" -> "));
  }

  private static String describe(Reach.Found reached) {
    return "the node type "
        + (reached.type() instanceof Declared declared
            ? Spelling.of(declared.element())
            : reached.type());
  }
}
