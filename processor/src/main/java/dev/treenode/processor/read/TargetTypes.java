package dev.treenode.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import dev.treenode.processor.model.Case;
import dev.treenode.processor.model.FolderMethods;
import dev.treenode.processor.model.Lowering;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.model.Product;
import dev.treenode.processor.model.Shape;
import dev.treenode.processor.types.Hierarchy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * Gives a lowering's methods the types of the target family. A child has the type of the same
 * component in the record's namesake. Without one it goes by name, from sort to sort, as results
 * do.
 */
final class TargetTypes {
  private final Lowering lowering;
  private final TwinFinder finder;
  private final Function<ClassName, TypeElement> elements;
  private final FolderMethods methods;
  private final Hierarchy hierarchy = new Hierarchy();

  /** The namesake of each type that a slot of the source declares, if it takes all their twins. */
  private final Map<ClassName, ClassName> sorts = new HashMap<>();

  TargetTypes(Lowering lowering, TwinFinder finder, Function<ClassName, TypeElement> elements) {
    this.lowering = lowering;
    this.finder = finder;
    this.elements = elements;
    methods = new FolderMethods(lowering.from());
    Map<String, List<ClassName>> targets =
        lowering.visibleTargets().stream()
            .filter(each -> isSubtype(each, lowering.to().root()))
            .collect(Collectors.groupingBy(ClassName::simpleName));
    Set<ClassName> slots = new HashSet<>();
    lowering.from().listed().forEach(each -> slotTypes(each.product()).forEach(slots::add));
    for (ClassName slot : slots) {
      List<ClassName> alike =
          TwinFinder.closest(
              slot, targets.getOrDefault(slot.simpleName(), List.of()), each -> each);
      if (alike.size() == 1 && finder.takesTwins(slot, alike.get(0))) {
        sorts.put(slot, alike.get(0));
      }
    }
  }

  private static Stream<ClassName> slotTypes(Product product) {
    return product.components().stream().flatMap(each -> slotTypes(each.shape()));
  }

  private static Stream<ClassName> slotTypes(Shape shape) {
    if (!shape.hasChildren()) {
      return Stream.empty();
    } else if (shape instanceof Shape.Container container) {
      return container.parts().stream().flatMap(TargetTypes::slotTypes);
    }
    return shape instanceof Shape.Helper helper
        ? slotTypes(helper.product())
        : Stream.of(((Shape.Node) shape).type());
  }

  /** Returns a record's typed methods, given its twin if it has one. */
  Lowering.Typed of(Case source, Lowering.@Nullable Twin twin) {
    Case namesake = finder.namesake(source);
    List<Lowering.Child> children = new ArrayList<>();
    for (int index : FolderMethods.slots(source.product())) {
      Product.Component given = source.product().components().get(index);
      int partner = namesake == null ? -1 : finder.counterpart(source, given, namesake);
      if (namesake != null && partner >= 0) {
        TypeName type = declared(namesake, namesake.product().components().get(partner));
        children.add(new Lowering.Child(type, partner, lowering.to().root()));
      } else {
        Set<ClassName> slots = slotTypes(given.shape()).collect(Collectors.toSet());
        ClassName sort = narrowest(slots, null);
        children.add(new Lowering.Child(methods.folded(source, given, generic(sort)), -1, sort));
      }
    }
    Map<Integer, TypeName> further = new LinkedHashMap<>();
    if (twin != null) {
      List<Product.Component> components = twin.target().product().components();
      twin.further().forEach(i -> further.put(i, declared(twin.target(), components.get(i))));
    }
    TypeName result = generic(narrowest(Set.of(source.type()), twin));
    return new Lowering.Typed(result, namesake, children, further);
  }

  /** Returns the narrowest sort that takes what becomes of the nodes of some types, and a twin. */
  private ClassName narrowest(Set<ClassName> types, Lowering.@Nullable Twin twin) {
    List<Case> nodes =
        lowering.from().cases().stream()
            .filter(each -> types.stream().anyMatch(each.supertypes()::contains))
            .toList();
    List<ClassName> fitting =
        sorts.entrySet().stream()
            .filter(
                sort -> nodes.stream().allMatch(each -> each.supertypes().contains(sort.getKey())))
            .map(Map.Entry::getValue)
            .filter(sort -> twin == null || isSubtype(builtAs(twin.target().product()), sort))
            .toList();
    return fitting.stream()
        .filter(sort -> fitting.stream().allMatch(other -> isSubtype(sort, other)))
        .findFirst()
        .orElse(lowering.to().root());
  }

  /** A factory may return a wider type than its record. */
  private static ClassName builtAs(Product twin) {
    return Names.raw(twin.result(twin.type()));
  }

  private boolean isSubtype(ClassName type, ClassName supertype) {
    return hierarchy.isSubtype(elements.apply(type), elements.apply(supertype));
  }

  private TypeName generic(ClassName sort) {
    return sort.equals(lowering.to().root())
        ? lowering.result()
        : lowering.withVariables(sort, elements.apply(sort).getTypeParameters().size());
  }

  /** Returns a component's type with the lowering's variables, or erased if it has others. */
  private TypeName declared(Case owner, Product.Component component) {
    Map<String, TypeName> known = new HashMap<>();
    if (owner.visit().parameter() instanceof ParameterizedTypeName seen
        && lowering.result() instanceof ParameterizedTypeName result) {
      List<String> ofRoot =
          Lowering.variablesOf(lowering.to()).stream().map(TypeVariableName::name).toList();
      var own = elements.apply(owner.type()).getTypeParameters();
      for (int i = 0; i < own.size(); i++) {
        if (seen.typeArguments().get(i) instanceof TypeVariableName passed
            && ofRoot.contains(passed.name())
            && result.typeArguments().get(ofRoot.indexOf(passed.name()))
                instanceof TypeVariableName mine) {
          known.put(own.get(i).getSimpleName().toString(), mine);
        }
      }
    }
    TypeName written = component.parameter().type();
    boolean hasOthers =
        TwinFinder.leaves(written)
            .anyMatch(
                leaf ->
                    leaf instanceof TypeVariableName variable
                        && !known.containsKey(variable.name()));
    TypeName type =
        hasOthers
            ? component.erased()
            : TwinFinder.mapLeaves(
                written,
                leaf ->
                    leaf instanceof TypeVariableName variable
                        ? known.getOrDefault(variable.name(), leaf)
                        : leaf);
    return type.annotated(written.annotations());
  }
}
