package dev.treenode.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeSpec;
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
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Names the classes inside a unit's support class: one for each record, helper and adapter. */
final class TypeClasses {
  private final ClassName support;
  private final boolean isOneClass;
  private final Map<Object, String> names = new HashMap<>();

  /** In lower case, since the class files must differ where file names ignore case. */
  private final Set<String> taken = new HashSet<>();

  private final Map<String, Shape.Helper> helpers = new LinkedHashMap<>();

  private final Map<Object, TypeSpec> adapters = new LinkedHashMap<>();
  private final @Nullable ClassName dataRecords;

  TypeClasses(Unit unit) {
    support = Names.support(unit.type());
    isOneClass = unit.describesItself();
    for (Product product : unit.products()) {
      allocate(product, product.type());
    }
    unit.dataRecords()
        .forEach(
            record -> names.put(record, fresh(record.product().type().simpleName() + "_Data")));
    dataRecords = unit.dataRecords().isEmpty() ? null : support.nestedClass(fresh("Data_Records"));
  }

  private void allocate(Product product, Object tag) {
    names.put(tag, fresh(product.type().simpleName() + "_Type"));
    product.components().forEach(component -> findHelpers(component.shape()));
  }

  private String fresh(String suggestion) {
    String name = suggestion;
    while (!taken.add(name.toLowerCase(Locale.ROOT))) {
      name += "_";
    }
    return name;
  }

  /** Returns the class that finds the records of data, if there are any. */
  @Nullable ClassName dataRecords() {
    return dataRecords;
  }

  /** Returns the class that adapts a container, which is defined when a key is first used. */
  ClassName adapter(Object key, String container, Consumer<TypeSpec.Builder> definition) {
    TypeSpec adapter =
        adapters.computeIfAbsent(
            key,
            absent -> {
              TypeSpec.Builder type =
                  Writers.nested(support.nestedClass(fresh(container + "_Adapter")));
              definition.accept(type);
              return type.build();
            });
    return support.nestedClass(adapter.name());
  }

  Collection<TypeSpec> adapters() {
    return adapters.values();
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

  ClassName of(Unit.DataRecord record) {
    return support.nestedClass(Objects.requireNonNull(names.get(record)));
  }

  ClassName of(Shape.Helper helper) {
    return support.nestedClass(Objects.requireNonNull(names.get(helper.key())));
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
}
