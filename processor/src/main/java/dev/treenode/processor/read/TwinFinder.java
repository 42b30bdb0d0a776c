package dev.treenode.processor.read;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import com.palantir.javapoet.WildcardTypeName;
import dev.treenode.processor.diagnostics.Spelling;
import dev.treenode.processor.model.Case;
import dev.treenode.processor.model.FolderMethods;
import dev.treenode.processor.model.Lowering;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.model.Product;
import dev.treenode.processor.model.Shape;
import dev.treenode.processor.model.Unit;
import dev.treenode.processor.types.Declarations;
import dev.treenode.processor.types.Hierarchy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * Finds a record's twin in another family: the record with its simple name and its components, in
 * which the families' types are exchanged. The twin may have further components.
 */
final class TwinFinder {
  /** Why a record has no twin. */
  static final class Mismatch extends Exception {
    private static final long serialVersionUID = 1;
    final String reason;

    Mismatch(String reason) {
      super(reason, null, false, false);
      this.reason = reason;
    }
  }

  private final Unit from;
  private final Unit to;
  private final String packageName;
  private final Predicate<Case> isWrittenByUser;
  private final Function<ClassName, TypeElement> elements;
  private final Map<String, List<Case>> targetsByName;

  TwinFinder(
      Unit from,
      Unit to,
      String packageName,
      Predicate<Case> isWrittenByUser,
      Function<ClassName, TypeElement> elements) {
    this.from = from;
    this.to = to;
    this.packageName = packageName;
    this.isWrittenByUser = isWrittenByUser;
    this.elements = elements;
    targetsByName =
        to.cases().stream().collect(Collectors.groupingBy(each -> each.type().simpleName()));
  }

  Lowering.Twin twinOf(Case source) throws Mismatch {
    Case target = namesake(source);
    if (target == null) {
      throw new Mismatch(
          Spelling.of(to.root())
              + (targetsByName.containsKey(source.type().simpleName())
                  ? " has several records"
                  : " has no record")
              + " named "
              + source.type().simpleName());
    }
    for (Case each : List.of(source, target)) {
      if (FolderMethods.takesAllChildren(each) || !isVisible(each.type())) {
        throw new Mismatch("the components of " + Spelling.of(each.type()) + " are not known here");
      }
    }
    List<String> constants = constants(source);
    if (source.product().isOpaque() || target.product().isOpaque()) {
      throw new Mismatch(
          "of it and " + Spelling.of(target.type()) + ", one has no @Rebuild method");
    } else if (source.product().constructible() != target.product().constructible()) {
      throw new Mismatch("of it and " + Spelling.of(target.type()) + ", only one is an enum");
    }
    for (String constant : constants) {
      if (!constants(target).contains(constant)) {
        throw new Mismatch(Spelling.of(target.type()) + " has no constant " + constant);
      }
    }
    Lowering.Twin twin =
        new Lowering.Twin(target, sources(source.product(), target.product(), true), constants);
    for (Product.Component each : target.product().components()) {
      if (!twin.further().isEmpty() && !canName(each)) {
        throw new Mismatch(
            "the type of " + Spelling.of(target.type()) + "." + each.name() + " is not known here");
      }
    }
    return twin;
  }

  @Nullable Case namesake(Case source) {
    List<Case> candidates = targetsByName.getOrDefault(source.type().simpleName(), List.of());
    candidates = closest(source.type(), candidates, Case::type);
    return candidates.size() == 1 ? candidates.get(0) : null;
  }

  /** Of several types with one simple name, keeps those whose enclosing types agree best. */
  static <T> List<T> closest(ClassName source, List<T> all, Function<T, ClassName> name) {
    List<T> candidates = all;
    for (int up = 1; candidates.size() > 1 && up < source.simpleNames().size(); up++) {
      int levels = up;
      candidates =
          candidates.stream()
              .filter(each -> enclosing(name.apply(each), levels).equals(enclosing(source, levels)))
              .toList();
    }
    return candidates;
  }

  private static String enclosing(ClassName type, int levels) {
    List<String> names = type.simpleNames();
    return levels < names.size() ? names.get(names.size() - 1 - levels) : "";
  }

  /** Returns the index of the component of a namesake that takes one of a record's, or -1. */
  int counterpart(Case source, Product.Component given, Case namesake) {
    int index = names(namesake.product()).indexOf(given.name());
    if (index < 0
        || namesake.kind() != Case.Kind.LISTED
        || !isVisible(source.type())
        || !isVisible(namesake.type())) {
      return -1;
    }
    Product.Component wanted = namesake.product().components().get(index);
    try {
      return canName(wanted) && areAlike(given.shape(), wanted.shape()) ? index : -1;
    } catch (Mismatch unlike) {
      return -1;
    }
  }

  private boolean canName(Product.Component component) {
    return component.nameable()
        && leaves(component.parameter().type())
            .allMatch(leaf -> !(leaf instanceof ClassName name) || isVisible(name));
  }

  boolean isVisible(ClassName type) {
    TypeElement element = elements.apply(type);
    return element != null && Declarations.isVisibleIn(packageName, element);
  }

  private List<String> constants(Case each) {
    return elements.apply(each.type()).getEnclosedElements().stream()
        .filter(member -> member.getKind() == ElementKind.ENUM_CONSTANT)
        .map(member -> member.getSimpleName().toString())
        .toList();
  }

  /** Pairs each component of a twin with one of the record's, and leaves none of those out. */
  private List<Integer> sources(Product source, Product target, boolean mayAdd) throws Mismatch {
    List<Product.Component> own = source.components();
    List<Integer> sources = new ArrayList<>();
    for (Product.Component wanted : target.components()) {
      int found = partner(wanted, source, target);
      if (found < 0 && !mayAdd && !wanted.erased().equals(Names.META)) {
        throw new Mismatch(
            Spelling.of(target.type()) + " has the further component " + wanted.name());
      } else if (found >= 0) {
        requireAlike(source, own.get(found), target, wanted);
      }
      sources.add(found);
    }
    for (int i = 0; i < own.size(); i++) {
      if (!sources.contains(i)) {
        throw new Mismatch(Spelling.of(target.type()) + " has no component " + own.get(i).name());
      }
    }
    return sources;
  }

  /**
   * Goes by name. Metadata may also go by a type that is not primitive, if that leaves no doubt.
   */
  private int partner(Product.Component wanted, Product source, Product target) {
    int named = names(source).indexOf(wanted.name());
    if (named >= 0 || !wanted.isMeta() || wanted.erased().isPrimitive()) {
      return named;
    }
    TypeName type = declared(target, wanted);
    List<Product.Component> given = metadataOfType(source, type);
    return given.size() == 1
            && metadataOfType(target, type).size() == 1
            && !names(target).contains(given.get(0).name())
        ? source.components().indexOf(given.get(0))
        : -1;
  }

  private List<Product.Component> metadataOfType(Product record, TypeName type) {
    return record.components().stream()
        .filter(each -> each.isMeta() && declared(record, each).equals(type))
        .toList();
  }

  private static List<String> names(Product record) {
    return record.components().stream().map(Product.Component::name).toList();
  }

  private void requireAlike(
      Product source, Product.Component given, Product target, Product.Component wanted)
      throws Mismatch {
    boolean alike =
        (given.shape().hasChildren() || wanted.shape().hasChildren())
            ? areAlike(given.shape(), wanted.shape())
            : declared(source, given).equals(declared(target, wanted))
                && FolderMethods.erased(given.shape()).equals(FolderMethods.erased(wanted.shape()));
    if (!alike) {
      throw new Mismatch(
          Spelling.of(target.type())
              + "."
              + wanted.name()
              + " is "
              + Spelling.of(wanted.parameter().type())
              + ", which does not take the "
              + Spelling.of(given.parameter().type())
              + " in "
              + Spelling.of(source.type()));
    }
  }

  /** Returns a component's type without annotations, and with its record's variables numbered. */
  private TypeName declared(Product record, Product.Component component) {
    List<String> variables =
        elements.apply(record.type()).getTypeParameters().stream()
            .map(variable -> variable.getSimpleName().toString())
            .toList();
    return mapLeaves(
        component.parameter().type(),
        leaf ->
            leaf instanceof TypeVariableName variable
                ? TypeVariableName.get("T" + variables.indexOf(variable.name()))
                : leaf);
  }

  /** Returns the names in a type. */
  static Stream<TypeName> leaves(TypeName type) {
    List<TypeName> leaves = new ArrayList<>();
    mapLeaves(
        type,
        leaf -> {
          leaves.add(leaf);
          return leaf;
        });
    return leaves.stream();
  }

  /** Returns a type without annotations, and with a function applied to each name in it. */
  static TypeName mapLeaves(TypeName type, UnaryOperator<TypeName> function) {
    if (type instanceof ArrayTypeName array) {
      return ArrayTypeName.of(mapLeaves(array.componentType(), function));
    } else if (type instanceof WildcardTypeName wildcard) {
      return wildcard.lowerBounds().isEmpty()
          ? WildcardTypeName.subtypeOf(mapLeaves(wildcard.upperBounds().get(0), function))
          : WildcardTypeName.supertypeOf(mapLeaves(wildcard.lowerBounds().get(0), function));
    } else if (type instanceof ParameterizedTypeName generic) {
      return Names.parameterized(
          (ClassName) mapLeaves(generic.rawType(), function),
          generic.typeArguments().stream().map(each -> mapLeaves(each, function)).toList());
    }
    return function.apply(type.withoutAnnotations());
  }

  private boolean areAlike(Shape given, Shape wanted) throws Mismatch {
    if (!given.hasChildren() || !wanted.hasChildren()) {
      return given.hasChildren() == wanted.hasChildren()
          && FolderMethods.erased(given).equals(FolderMethods.erased(wanted));
    } else if (given instanceof Shape.Node slot && wanted instanceof Shape.Node twin) {
      return takesTwins(slot.type(), twin.type());
    } else if (given instanceof Shape.Helper helper && wanted instanceof Shape.Helper twin) {
      List<Integer> sources = sources(helper.product(), twin.product(), false);
      if (!sources.equals(
          IntStream.range(0, helper.product().components().size()).boxed().toList())) {
        throw new Mismatch(
            Spelling.of(twin.product().type())
                + " does not list the components of "
                + Spelling.of(helper.product().type())
                + " in their order");
      }
      return true;
    }
    if (!(given instanceof Shape.Container container && wanted instanceof Shape.Container twin)
        || container.kind() != twin.kind()
        || container.kind() == Shape.Container.Kind.ONE_OF
        || (container.kind() != Shape.Container.Kind.ARRAY
            && !container.type().equals(twin.type()))) {
      return false;
    }
    for (int i = 0; i < container.parts().size(); i++) {
      if (!areAlike(container.parts().get(i), twin.parts().get(i))) {
        return false;
      }
    }
    requireOrder(twin);
    return true;
  }

  /** A comparator of one family's nodes cannot sort another's, so these must sort themselves. */
  private void requireOrder(Shape.Container twin) throws Mismatch {
    Shape key = twin.parts().get(0);
    if (key.hasChildren()
        && twin.type() instanceof ClassName container
        && Containers.isSorted(container)
        && !(FolderMethods.erased(key) instanceof ClassName keys && isComparable(keys))) {
      throw new Mismatch(
          "the comparator of its "
              + container.simpleName()
              + " cannot sort "
              + Spelling.of(FolderMethods.erased(key))
              + ", which is not Comparable");
    }
  }

  private boolean isComparable(ClassName type) {
    ClassName comparable = ClassName.get(Comparable.class);
    List<Case> cases =
        to.cases().stream().filter(each -> each.supertypes().contains(type)).toList();
    return cases.isEmpty()
        ? new Hierarchy().isSubtype(elements.apply(type), elements.apply(comparable))
        : cases.stream().allMatch(each -> each.supertypes().contains(comparable));
  }

  /** Whether a slot's twin takes whatever a generated method makes of the nodes in the slot. */
  boolean takesTwins(ClassName slot, ClassName twin) {
    if (twin.equals(to.root())) {
      return true;
    }
    for (Case each : from.cases()) {
      if (each.supertypes().contains(slot) && !isWrittenByUser.test(each)) {
        Case target = namesake(each);
        if (target != null && !target.supertypes().contains(twin)) {
          return false;
        }
      }
    }
    return true;
  }
}
