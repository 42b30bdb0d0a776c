package dev.treenode.processor.model;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import com.palantir.javapoet.WildcardTypeName;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Works out the parameters of a folder's methods: each component with results for its children. */
public final class FolderMethods {
  /** A method takes at most 255 arguments, and a record with this many slots is machine-made. */
  private static final int MAX_SLOTS = 200;

  private final ClassName folder;
  private final List<TypeVariableName> variables;
  private final Map<String, Shape.Helper> helpers = new LinkedHashMap<>();
  private final Map<String, ClassName> resultClasses = new HashMap<>();

  /** In lower case, since the class files must differ where file names ignore case. */
  private final Set<String> taken = new HashSet<>();

  public FolderMethods(Unit unit) {
    folder = Names.folder(unit.type());
    variables = Objects.requireNonNull(unit.visitors()).variables();
    for (Case each : unit.cases()) {
      taken.add(each.type().simpleName().toLowerCase(Locale.ROOT));
    }
    for (Case each : unit.listed()) {
      each.product().components().forEach(component -> findHelpers(component.shape()));
    }
  }

  private void findHelpers(Shape shape) {
    if (!shape.hasChildren()) {
      return;
    } else if (shape instanceof Shape.Container container
        && container.kind() != Shape.Container.Kind.ONE_OF) {
      container.parts().forEach(this::findHelpers);
    } else if (shape instanceof Shape.Helper helper
        && helpers.putIfAbsent(helper.key(), helper) == null) {
      String name = helper.product().type().simpleName() + "Results";
      while (!taken.add(name.toLowerCase(Locale.ROOT))) {
        name += "_";
      }
      resultClasses.put(helper.key(), folder.nestedClass(name));
      helper.product().components().forEach(component -> findHelpers(component.shape()));
    }
  }

  public Collection<Shape.Helper> helpers() {
    return helpers.values();
  }

  /** Returns the class in which a helper comes with its children's results. */
  public ClassName resultsOf(Shape.Helper helper) {
    return Objects.requireNonNull(resultClasses.get(helper.key()));
  }

  /** Returns the indexes of the components that hold children. */
  public static List<Integer> slots(Product product) {
    List<Integer> slots = new ArrayList<>();
    for (int i = 0; i < product.components().size(); i++) {
      if (product.components().get(i).shape().hasChildren()) {
        slots.add(i);
      }
    }
    return slots;
  }

  /**
   * Whether a case's method has one list for all children, in place of a parameter for each slot.
   */
  public static boolean takesAllChildren(Case each) {
    return each.kind() != Case.Kind.LISTED || slots(each.product()).size() > MAX_SLOTS;
  }

  /** Starts a case's method. The node is the first parameter. */
  public MethodSpec.Builder signature(Case each, TypeName result) {
    List<Product.Component> slots =
        takesAllChildren(each)
            ? List.of()
            : slots(each.product()).stream().map(each.product().components()::get).toList();
    String node = "node";
    while (slots.stream().map(Product.Component::name).anyMatch(node::equals)) {
      node += "_";
    }
    MethodSpec.Builder method =
        MethodSpec.methodBuilder("fold" + each.visit().suffix())
            .addModifiers(Modifier.PUBLIC)
            .returns(result)
            .addParameter(each.visit().parameter(), node);
    for (Product.Component slot : slots) {
      method.addParameter(folded(each, slot, result), slot.parameter().name());
    }
    return takesAllChildren(each) ? method.addParameter(listOf(result), "children") : method;
  }

  /** Returns the type of the parameter for one of a case's components. */
  public TypeName folded(Case each, Product.Component slot, TypeName result) {
    // A record may give the root's type parameters other names.
    boolean sameNames =
        each.declaration() != null && each.declaration().self().equals(each.visit().parameter());
    return folded(slot, result, sameNames ? variables : List.of());
  }

  /** Returns a component's type with results for children, given the type variables in scope. */
  public TypeName folded(
      Product.Component component, TypeName result, List<TypeVariableName> inScope) {
    TypeName declared = component.nameable() ? component.parameter().type() : Names.OBJECT;
    return folded(component.shape(), declared, result, inScope);
  }

  private TypeName folded(
      Shape shape, TypeName declared, TypeName result, List<TypeVariableName> inScope) {
    if (!shape.hasChildren()) {
      TypeName erased = erased(shape).box();
      boolean fits =
          declared instanceof TypeVariableName
              || (declared instanceof ParameterizedTypeName generic
                  && generic.rawType().withoutAnnotations().equals(erased));
      return fits && canSpell(declared, inScope) ? declared : erased;
    } else if (shape instanceof Shape.Helper helper) {
      return ParameterizedTypeName.get(resultsOf(helper), result);
    }
    if (!(shape instanceof Shape.Container container)) {
      return result;
    } else if (container.kind() == Shape.Container.Kind.ONE_OF) {
      return listOf(result);
    } else if (container.kind() == Shape.Container.Kind.ADAPTED) {
      return folded(container.parts().get(0), Names.OBJECT, result, inScope);
    }
    List<TypeName> parts = new ArrayList<>();
    for (Shape part : container.parts()) {
      parts.add(folded(part, partOf(declared, container, parts.size()), result, inScope));
    }
    if (container.kind() == Shape.Container.Kind.OPTIONAL) {
      return Names.parameterized(ClassName.get(Optional.class), parts);
    } else if (parts.size() == 1) {
      return listOf(parts.get(0));
    }
    TypeName entry = Names.parameterized(ClassName.get(Map.Entry.class), parts);
    if (container.kind() == Shape.Container.Kind.ENTRY) {
      return entry;
    }
    return container.parts().get(0).hasChildren()
        ? listOf(entry)
        : Names.parameterized(ClassName.get(Map.class), parts);
  }

  public static TypeName listOf(TypeName element) {
    return ParameterizedTypeName.get(ClassName.get(List.class), element);
  }

  public static TypeName erased(Shape shape) {
    if (shape instanceof Shape.Data data) {
      return data.type();
    } else if (shape instanceof Shape.Node node) {
      return node.type();
    }
    return shape instanceof Shape.Helper helper
        ? helper.product().type()
        : ((Shape.Container) shape).type();
  }

  /** Returns how one of a container's parts is declared, or {@code Object} if that is not plain. */
  private static TypeName partOf(TypeName declared, Shape.Container container, int index) {
    if (declared instanceof ArrayTypeName array) {
      return array.componentType();
    }
    return declared instanceof ParameterizedTypeName generic
            && generic.rawType().withoutAnnotations().equals(container.type())
            && generic.typeArguments().size() == container.parts().size()
        ? generic.typeArguments().get(index)
        : Names.OBJECT;
  }

  private static boolean canSpell(TypeName type, List<TypeVariableName> inScope) {
    if (type instanceof TypeVariableName variable) {
      return inScope.stream().anyMatch(each -> each.name().equals(variable.name()));
    } else if (type instanceof ParameterizedTypeName generic) {
      return generic.typeArguments().stream().allMatch(each -> canSpell(each, inScope));
    } else if (type instanceof WildcardTypeName wildcard) {
      return Stream.concat(wildcard.upperBounds().stream(), wildcard.lowerBounds().stream())
          .allMatch(each -> canSpell(each, inScope));
    }
    return !(type instanceof ArrayTypeName array) || canSpell(array.componentType(), inScope);
  }
}
