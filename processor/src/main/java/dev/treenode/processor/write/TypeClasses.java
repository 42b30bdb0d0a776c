package dev.treenode.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.model.Product;
import dev.treenode.processor.model.Shape;
import dev.treenode.processor.model.Unit;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Names the class that describes each node and each helper record of a unit. */
final class TypeClasses {
  private final ClassName support;
  private final boolean isOneClass;
  private final Map<Object, String> names = new HashMap<>();

  /** In lower case, since the class files must differ where file names ignore case. */
  private final Set<String> taken = new HashSet<>();

  private final Map<String, Shape.Helper> helpers = new LinkedHashMap<>();

  TypeClasses(Unit unit) {
    support = Names.support(unit.type());
    isOneClass = unit.describesItself();
    for (Product product : unit.products()) {
      allocate(product, product.type());
    }
  }

  private void allocate(Product product, Object tag) {
    String name = product.type().simpleName() + "_Type";
    while (!taken.add(name.toLowerCase(Locale.ROOT))) {
      name += "_";
    }
    names.put(tag, name);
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
    return isOneClass
        ? support
        : support.nestedClass(Objects.requireNonNull(names.get(node.type())));
  }

  /**
   * Returns a component's shape for its record's class. A helper's is a constant, so it inlines.
   */
  CodeBlock shapeOf(Product.Component component, int index) {
    return component.shape() instanceof Shape.Helper helper
        ? CodeBlock.of("$T.INSTANCE", of(helper))
        : CodeBlock.of("partShape($L)", index);
  }

  ClassName of(Shape.Helper helper) {
    return support.nestedClass(Objects.requireNonNull(names.get(helper.key())));
  }
}
