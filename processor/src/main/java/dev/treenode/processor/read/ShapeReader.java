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
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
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
  private final Set<Declared> inProgress = new HashSet<>();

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

  Shape data(TypeRef type) throws Refusal {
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
          at -> Message.UNLISTED_FAMILY.at(at, path, declared.element(), adopter.get()));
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
      throw new Refusal(at -> Message.RECURSIVE_HELPER.at(at, path, type.element()));
    }
    try {
      Shape shape = readHelper(type, reached);
      helpers.put(type, shape);
      return shape;
    } finally {
      inProgress.remove(type);
    }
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
    } else if (!reach.nodesBelow(element).isEmpty()) {
      requireNoneBelow(type, element, true);
      return containerOf(Kind.ONE_OF, type, List.of(slots.alsoOf(type)));
    }
    boolean isAbstract = Declarations.isAbstractType(element);
    boolean hasAccessors =
        hierarchy.state().of(element).stream()
            .anyMatch(member -> reach.find(hierarchy.state().typeOf(member, type)).isPresent());
    if (!isAbstract || (!isMarked && !hasAccessors)) {
      requireNoneBelow(type, element, false);
    }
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
      if (!isAbstract && reach.holdsOnlyMarked(type)) {
        requireArgumentsHeld(type, reached);
        return data(type);
      }
      // Another library's collection wants an adapter, whatever its fields are.
      if (!isMarked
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
              obstacle.message.at(
                  at,
                  subject,
                  obstacle.detail,
                  " If its nodes are not children, mark the component @NotChild."));
    }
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
        String path = path(reached.get());
        String node = describe(reached.get());
        Message message =
            Declarations.isSealed(type.element())
                ? Message.UNSUPPORTED_SUBCLASS
                : Message.UNSUPPORTED_SUBTYPE;
        throw new Refusal(at -> message.at(at, path, node, type.element(), subtype));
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
    List<Declared> alternatives =
        Declarations.permitted(sealed.element()).stream()
            .map(subtype -> hierarchy.narrowed(sealed, subtype))
            .filter(each -> reach.find(each).isPresent() || reach.holdsMetadata(each))
            .toList();
    List<Shape> parts = new ArrayList<>();
    for (Declared alternative : alternatives) {
      parts.add(shape(alternative));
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
    return new Refusal(at -> message.at(at, path, describe(reached), through));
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
