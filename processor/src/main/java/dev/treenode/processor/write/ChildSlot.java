package dev.treenode.processor.write;

import com.palantir.javapoet.ClassName;
import dev.treenode.processor.model.Product;
import dev.treenode.processor.model.Shape;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A component that holds children in one of the commonest forms, which get code of their own. */
record ChildSlot(Form form, ClassName type) {
  enum Form {
    SINGLE("", Object.class),
    LIST("List", List.class),
    OPTIONAL("Optional", Optional.class);

    /** What ends the names of the methods for this form. */
    final String suffix;

    /** What those methods take a component as. */
    final Class<?> erased;

    Form(String suffix, Class<?> erased) {
      this.suffix = suffix;
      this.erased = erased;
    }
  }

  /**
   * Returns whether a record may lead to several values with parts, and so to one of them twice.
   */
  static boolean mayBranch(Product product) {
    int ways = 0;
    for (Product.Component component : product.components()) {
      ChildSlot slot = of(component);
      boolean scalar =
          component.isMeta()
              || component.erased().isPrimitive()
              || (component.shape() instanceof Shape.Data data && data.scalar());
      ways += scalar ? 0 : slot != null && slot.form == Form.LIST ? 2 : 1;
    }
    return ways > 1;
  }

  /** Returns null for a component that is left to its shape. */
  static @Nullable ChildSlot of(Product.Component component) {
    if (component.shape() instanceof Shape.Node node) {
      return node.type().equals(component.erased()) ? of(Form.SINGLE, node) : null;
    } else if (component.shape() instanceof Shape.Container container
        && container.type().equals(component.erased())
        && container.parts().get(0) instanceof Shape.Node node) {
      return switch (container.kind()) {
        case LIST, GUAVA_LIST -> of(Form.LIST, node);
        case OPTIONAL -> of(Form.OPTIONAL, node);
        default -> null;
      };
    }
    return null;
  }

  private static @Nullable ChildSlot of(Form form, Shape.Node node) {
    return node.inner() || !node.bounds().isEmpty() ? null : new ChildSlot(form, node.type());
  }
}
