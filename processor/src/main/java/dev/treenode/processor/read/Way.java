package dev.treenode.processor.read;

import com.palantir.javapoet.ClassName;
import dev.treenode.processor.types.Declarations;
import dev.treenode.processor.types.State;
import dev.treenode.processor.types.TypeRef;
import java.util.List;
import java.util.function.Predicate;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import org.jspecify.annotations.Nullable;

/**
 * A way to take a type apart and build it again.
 *
 * @param executable the constructor, the factory or what starts a builder; null for a record's
 *     canonical constructor
 * @param isBuilder whether the parts go to the setters of a builder
 * @param derived the fields and abstract accessors that need not be restored
 */
record Way(
    @Nullable ExecutableElement executable,
    boolean isBuilder,
    List<Part> parts,
    Predicate<Element> derived) {
  /**
   * One component.
   *
   * @param reader the record component, accessor, field or adapter's method that gives its value
   * @param position its place among the parameters or the setters
   * @param parameter what takes it: a parameter, or the record component
   * @param taken the type that is wanted there
   * @param converter the adapter's method that makes that of the reader's type
   * @param declarations all that may bear an annotation for it
   */
  record Part(
      String name,
      Element reader,
      int position,
      Element parameter,
      TypeRef taken,
      @Nullable ExecutableElement converter,
      List<Element> declarations) {
    boolean has(ClassName annotation) {
      return declarations.stream().anyMatch(each -> Declarations.has(each, annotation));
    }
  }

  /** Whether a field or an accessor is one of the components, or follows from them. */
  boolean restores(Element member) {
    return takes(member) || derived.test(member);
  }

  boolean takes(Element member) {
    return parts.stream().anyMatch(part -> State.isFor(member, part.name));
  }
}
