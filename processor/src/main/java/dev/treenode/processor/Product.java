package dev.treenode.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import java.util.List;

/**
 * A record or an enum, as generated code takes it apart.
 *
 * @param constructible false for an enum, and for a record whose components have an error
 */
record Product(ClassName type, boolean constructible, List<Component> components) {
  /**
   * One component.
   *
   * @param parameter how a copy method declares it, with the user's annotations
   * @param nameable whether generated code can spell out its declared type
   * @param erased its erasure
   * @param cast what to cast to, for the constructor: the declared type if that can be named
   */
  record Component(
      String name,
      ParameterSpec parameter,
      boolean varargs,
      boolean nameable,
      TypeName erased,
      TypeName cast,
      Shape shape) {
    boolean isMeta() {
      return erased.equals(Names.META);
    }
  }

  static Product opaque(ClassName type) {
    return new Product(type, false, List.of());
  }

  /** Whether it has no slot for a node of any family. */
  boolean isLeaf() {
    return slotCount() == 0;
  }

  boolean hasText() {
    return components.stream().anyMatch(each -> each.erased().equals(ClassName.get(String.class)));
  }

  long slotCount() {
    return components.stream().filter(each -> !(each.shape() instanceof Shape.Data)).count();
  }

  boolean hasChildren() {
    return components.stream().anyMatch(component -> component.shape().hasChildren());
  }
}
