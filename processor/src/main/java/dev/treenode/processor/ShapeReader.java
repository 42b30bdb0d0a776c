package dev.treenode.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.treenode.processor.Shape.Container;
import dev.treenode.processor.Shape.Container.Kind;
import dev.treenode.processor.TypeRef.Declared;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Decides what is a child, for the records of one family that generate into one package. */
final class ShapeReader {
  /** More helper records than this inside each other can only be a type that grows for ever. */
  private static final int MAX_NESTING = 32;

  private static final Map<String, Kind> CONTAINERS =
      Map.ofEntries(
          Map.entry("java.util.List", Kind.LIST),
          Map.entry("java.util.ArrayList", Kind.LIST),
          Map.entry("com.google.common.collect.ImmutableList", Kind.GUAVA_LIST),
          Map.entry("java.util.Map", Kind.MAP),
          Map.entry("java.util.HashMap", Kind.MAP),
          Map.entry("java.util.LinkedHashMap", Kind.MAP),
          Map.entry("java.util.SortedMap", Kind.MAP),
          Map.entry("java.util.NavigableMap", Kind.MAP),
          Map.entry("java.util.TreeMap", Kind.MAP),
          Map.entry("com.google.common.collect.ImmutableMap", Kind.GUAVA_MAP),
          Map.entry("java.util.Optional", Kind.OPTIONAL),
          Map.entry("java.util.Map.Entry", Kind.ENTRY));

  private final Hierarchy hierarchy;
  private final Reach reach;
  private final FamilyFinder families;
  private final TypeElement root;
  private final String packageName;
  private final Map<Declared, Shape> helpers = new HashMap<>();
  private final Set<Declared> inProgress = new HashSet<>();

  ShapeReader(
      Hierarchy hierarchy,
      Reach reach,
      FamilyFinder families,
      TypeElement root,
      String packageName) {
    this.families = families;
    this.hierarchy = hierarchy;
    this.reach = reach;
    this.root = root;
    this.packageName = packageName;
  }

  /** A component that generated code cannot handle. */
  private static final class Refusal extends Exception {
    private static final long serialVersionUID = 1;

    private final transient Function<Element, Problem> problem;

    Refusal(Function<Element, Problem> problem) {
      this.problem = problem;
    }
  }

  /** Whether the bounds of a type's parameters can be repeated on its {@code Ops}. */
  boolean checkBounds(TypeElement type, List<Problem> problems) {
    try {
      requireNameable(
          Declared.self(type).arguments().stream()
              .flatMap(variable -> variable.parts().stream())
              .flatMap(TypeRef::mentioned));
      return true;
    } catch (Refusal refusal) {
      problems.add(refusal.problem.apply(type));
      return false;
    }
  }

  /** Reads a node. One with a refused component comes back without components. */
  Product read(TypeElement node, List<Problem> problems) {
    List<Product.Component> components = new ArrayList<>();
    for (RecordComponentElement component : node.getRecordComponents()) {
      try {
        if (hierarchy.isAnnotated(node) && !families.isPlain(root)) {
          // Its copy method spells out the whole type.
          requireNameable(TypeRef.of(component.asType()).mentioned());
        }
        components.add(component(Declared.self(node), component));
      } catch (Refusal refusal) {
        problems.add(refusal.problem.apply(Declarations.fieldOf(component)));
      }
    }
    boolean whole =
        Declarations.isRecord(node) && components.size() == node.getRecordComponents().size();
    return whole
        ? new Product(ClassName.get(node), true, components)
        : Product.opaque(ClassName.get(node));
  }

  private Product.Component component(Declared record, RecordComponentElement component)
      throws Refusal {
    TypeRef declared = TypeRef.of(component.asType());
    requireErasureNameable(declared);
    TypeRef type = record.member(component.asType());
    Shape shape = Declarations.isNotChild(component) ? data(type) : shape(type);
    boolean nameable = declared.mentioned().allMatch(each -> isNameable(each, packageName));
    boolean spelled = nameable && record.element().getTypeParameters().isEmpty();
    return new Product.Component(
        component.getSimpleName().toString(),
        Parameters.of(component),
        Parameters.isVarargs(component),
        nameable,
        declared.erased(),
        spelled ? TypeName.get(component.asType()) : declared.erased(),
        shape);
  }

  private Shape shape(TypeRef type) throws Refusal {
    Optional<TypeRef> reached = reach.find(type);
    if (reached.isEmpty()) {
      return data(type);
    }
    requireNameable(reached.stream().filter(TypeRef.Unresolved.class::isInstance));
    List<TypeRef> bounds = type.upperBounds();
    for (TypeRef bound : bounds) {
      if (bound instanceof Declared declared && hierarchy.isNode(declared)) {
        return node(declared, bounds);
      }
    }
    // A variable may stand for a subclass of its bound, which could not be rebuilt.
    TypeRef known = type instanceof TypeRef.Variable || bounds.isEmpty() ? type : bounds.get(0);
    requireErasureNameable(known);
    if (known instanceof TypeRef.Array array) {
      return container(Kind.ARRAY, known, List.of(array.element()));
    }
    if (known instanceof Declared declared) {
      Kind kind = CONTAINERS.get(declared.element().getQualifiedName().toString());
      boolean isMap = kind == Kind.MAP || kind == Kind.GUAVA_MAP;
      Optional<TypeRef> inKeys = isMap ? reach.find(declared.arguments().get(0)) : Optional.empty();
      if (inKeys.isPresent()) {
        throw unsupported(inKeys.get(), "the keys of a " + declared.element().getSimpleName());
      } else if (kind != null) {
        return container(kind, known, declared.arguments());
      } else if (Declarations.isRecord(declared.element())
          || Declarations.isSealedInterface(declared.element())) {
        return helper(declared);
      }
    }
    throw unsupported(
        reached.get(),
        known instanceof Declared declared
            ? Declarations.describe(declared.element())
            : known.typeName().toString());
  }

  private Shape data(TypeRef type) throws Refusal {
    requireErasureNameable(type);
    TypeName erased = type.erased();
    boolean scalar =
        erased.isPrimitive()
            || erased.isBoxedPrimitive()
            || erased.equals(ClassName.get(String.class))
            || (type instanceof Declared declared
                && declared.element().getKind() == ElementKind.ENUM);
    return new Shape.Data(erased, scalar, scalar ? null : plainFamilyIn(type));
  }

  /** Returns the family whose nodes data is most likely to hold, if they could not say so. */
  private @Nullable FamilyRef plainFamilyIn(TypeRef data) {
    TypeElement held =
        reach.find(data).orElse(null) instanceof Declared node
            ? hierarchy.roots(node).stream().findFirst().orElse(root)
            : root;
    if (!families.isPlain(held) || !Declarations.isVisibleIn(packageName, held)) {
      return null;
    }
    return held.equals(root)
        ? new FamilyRef.Own()
        : new FamilyRef.Closed(Names.trees(ClassName.get(held)));
  }

  private FamilyRef otherFamily(Declared slot) throws Refusal {
    TypeElement other = hierarchy.roots(slot).stream().findFirst().orElse(null);
    if (other != null && families.isPlain(other)) {
      requireNameable(Stream.of(Declared.self(other)));
    }
    return other != null && families.hasTrees(other) && Declarations.isVisibleIn(packageName, other)
        ? new FamilyRef.Closed(Names.trees(ClassName.get(other)))
        : new FamilyRef.Open(ClassName.get(slot.element()));
  }

  private Shape node(Declared type, List<TypeRef> bounds) throws Refusal {
    List<TypeRef> required = new ArrayList<>(bounds);
    boolean sameFamily = hierarchy.roots(type).contains(root);
    if (sameFamily && !hierarchy.isSubtype(type.element(), root)) {
      required.add(Declared.self(root));
    }
    requireNameable(required.stream());
    List<ClassName> others =
        required.stream()
            .flatMap(
                bound ->
                    bound instanceof Declared declared
                        ? Stream.of(declared.element())
                        : Stream.empty())
            .filter(
                bound ->
                    !Declarations.is(bound, Names.OBJECT)
                        && !hierarchy.isSubtype(type.element(), bound))
            .map(ClassName::get)
            .toList();
    return new Shape.Node(
        ClassName.get(type.element()),
        sameFamily ? new FamilyRef.Own() : otherFamily(type),
        !sameFamily,
        others);
  }

  private Shape container(Kind kind, TypeRef type, List<? extends TypeRef> contents)
      throws Refusal {
    List<Shape> parts = new ArrayList<>();
    for (TypeRef content : contents) {
      // Nothing is cast to the type of a map's keys, so it need not be visible.
      boolean isKey = parts.isEmpty() && (kind == Kind.MAP || kind == Kind.GUAVA_MAP);
      parts.add(
          isKey && !content.mentioned().allMatch(each -> isNameable(each, packageName))
              ? new Shape.Data(Names.OBJECT, false, null)
              : shape(content));
    }
    return parts.stream().allMatch(Shape.Data.class::isInstance)
        ? data(type)
        : new Container(kind, type.erased(), parts);
  }

  private Shape helper(Declared type) throws Refusal {
    Shape known = helpers.get(type);
    if (known != null) {
      return known;
    }
    if (inProgress.size() == MAX_NESTING || !inProgress.add(type)) {
      throw new Refusal(at -> Message.RECURSIVE_HELPER.at(at, at, type.element()));
    }
    try {
      Shape shape =
          Declarations.isRecord(type.element())
              ? helperRecord(type)
              : container(Kind.ONE_OF, type, alternatives(type));
      helpers.put(type, shape);
      return shape;
    } finally {
      inProgress.remove(type);
    }
  }

  private Shape helperRecord(Declared type) throws Refusal {
    List<Product.Component> components = new ArrayList<>();
    for (RecordComponentElement component : type.element().getRecordComponents()) {
      components.add(component(type, component));
    }
    if (components.stream().allMatch(component -> component.shape() instanceof Shape.Data)) {
      return data(type);
    }
    Product product = new Product(ClassName.get(type.element()), true, components);
    return new Shape.Helper(
        type.element().getQualifiedName() + "#" + helpers.size(), product, product.hasChildren());
  }

  /** Returns the permitted subtypes that may hold nodes, with the arguments that they inherit. */
  private List<Declared> alternatives(Declared sealed) throws Refusal {
    requireNameable(Declarations.missingPermitted(sealed.element()).stream());
    List<Declared> alternatives = new ArrayList<>();
    for (TypeElement subtype : Declarations.permitted(sealed.element())) {
      Declared self = Declared.self(subtype);
      List<TypeRef> passed =
          hierarchy.view(self, sealed.element()).map(Declared::arguments).orElse(List.of());
      List<TypeRef> arguments =
          self.arguments().stream()
              .map(
                  variable ->
                      passed.contains(variable) && !sealed.arguments().isEmpty()
                          ? sealed.arguments().get(passed.indexOf(variable))
                          : variable)
              .toList();
      alternatives.add(new Declared(subtype, arguments));
    }
    alternatives.removeIf(alternative -> reach.find(alternative).isEmpty());
    return alternatives;
  }

  private Refusal unsupported(TypeRef reached, String through) {
    Object name = reached instanceof Declared declared ? declared.element() : reached;
    return new Refusal(
        at ->
            reached instanceof TypeRef.Unresolved missing
                ? Message.UNRESOLVED.at(at, at, missing.name())
                : Message.UNSUPPORTED_CHILD.at(at, at, name, through));
  }

  static boolean isNameable(TypeRef type, String packageName) {
    return type instanceof Declared declared
        ? Declarations.isVisibleIn(packageName, declared.element())
        : !(type instanceof TypeRef.Unresolved);
  }

  private void requireErasureNameable(TypeRef type) throws Refusal {
    for (TypeRef bound : type.upperBounds().stream().limit(1).toList()) {
      if (bound instanceof TypeRef.Array array) {
        requireErasureNameable(array.element());
      } else {
        requireNameable(Stream.of(bound));
      }
    }
  }

  private void requireNameable(Stream<TypeRef> types) throws Refusal {
    TypeRef hidden = types.filter(type -> !isNameable(type, packageName)).findFirst().orElse(null);
    if (hidden instanceof Declared declared) {
      throw new Refusal(at -> inaccessible(at, declared.element(), packageName));
    } else if (hidden != null) {
      throw unsupported(hidden, "");
    }
  }

  static Problem inaccessible(Element at, TypeElement hidden, String packageName) {
    return Message.INACCESSIBLE.at(
        at, hidden, packageName.isEmpty() ? "the unnamed package" : "package " + packageName);
  }
}
