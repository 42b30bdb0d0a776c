package dev.treenode.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.NameAllocator;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;

/** Names the class that describes each node and each helper record of a unit. */
final class TypeClasses {
  private final ClassName support;
  private final boolean isOneClass;
  private final NameAllocator names = new NameAllocator();
  private final Map<String, Shape.Helper> helpers = new LinkedHashMap<>();

  TypeClasses(Unit unit) {
    support = Names.support(unit.type());
    isOneClass = unit.isItsOwnTypeClass();
    for (Product product : unit.products()) {
      allocate(product, product.type());
    }
  }

  private void allocate(Product product, Object tag) {
    names.newName(product.type().simpleName() + "_Type", tag);
    product.components().forEach(component -> findHelpers(component.shape()));
  }

  private void findHelpers(Shape shape) {
    if (shape instanceof Shape.Container container) {
      container.parts().forEach(this::findHelpers);
    } else if (shape instanceof Shape.Helper helper
        && helpers.putIfAbsent(helper.key(), helper) == null) {
      allocate(helper.product(), helper.key());
    }
  }

  Collection<Shape.Helper> helpers() {
    return helpers.values();
  }

  ClassName of(Product node) {
    return isOneClass ? support : support.nestedClass(names.get(node.type()));
  }

  ClassName of(Shape.Helper helper) {
    return support.nestedClass(names.get(helper.key()));
  }

  /** The base of the classes of a sealed type's records. */
  ClassName caseBase() {
    return support.nestedClass("Case_Base");
  }

  CodeBlock findInTable(String node) {
    return CodeBlock.of("$T.TYPES.find($L)", support, node);
  }

  /** Maps the children of {@code node}, whose case is known, with {@code this} as the walker. */
  CodeBlock mapChildren(Case known, String depth) {
    if (known.kind() == Case.Kind.COVERED) {
      return CodeBlock.of("$T.INSTANCE.mapChildren(node, this, $L)", of(known.product()), depth);
    }
    return CodeBlock.of("node.treeMapChildren(this, $L)", depth);
  }
}
