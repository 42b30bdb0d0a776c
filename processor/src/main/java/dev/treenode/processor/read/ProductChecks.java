package dev.treenode.processor.read;

import com.palantir.javapoet.ClassName;
import dev.treenode.processor.diagnostics.Message;
import dev.treenode.processor.diagnostics.Refusal;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.read.Way.Part;
import dev.treenode.processor.types.Declarations;
import dev.treenode.processor.types.Hierarchy;
import dev.treenode.processor.types.State;
import dev.treenode.processor.types.TypeRef.Declared;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;

/**
 * Refuses a node or a helper whose components do not tell all that it holds, or how to build it.
 */
final class ProductChecks {
  private final Hierarchy hierarchy;
  private final State state;
  private final Reach reach;
  private final Options options;

  ProductChecks(Hierarchy hierarchy, Reach reach, Options options) {
    this.hierarchy = hierarchy;
    state = hierarchy.state();
    this.reach = reach;
    this.options = options;
  }

  /** Refuses an annotation that would be ignored, or whose removal would be. */
  void requireMarksApply(Declared type) throws Refusal {
    Optional<ExecutableElement> factory = reach.unlistedFactoryOf(type.element());
    if (factory.isPresent()) {
      TypeElement owner = Declarations.ownerOf(factory.get());
      throw new Refusal(
          at -> Message.UNLISTED_FACTORY.at(at, factory.get(), type.element(), owner));
    }
    for (Element member : state.of(type.element())) {
      for (ClassName mark : Names.DATA_MARKS) {
        Optional<ExecutableElement> getter = reach.getterLacking(member, mark);
        if (getter.isPresent() && (mark.equals(Names.METADATA) || holdsNodes(member, type))) {
          throw new Refusal(
              at -> Message.PRIVATE_MARK.at(at, member, mark.simpleName(), getter.get()));
        }
      }
    }
  }

  /** Refuses a component that is read as data, although its field is declared to hold nodes. */
  void requireNoNodes(Declared type, Part part) throws Refusal {
    for (Element member : state.of(type.element())) {
      if (State.isFor(member, part.name())
          && !holdsNodes(part.reader(), type)
          && holdsNodes(member, type)) {
        throw new Refusal(at -> Message.UNSUPPORTED_ACCESSOR.at(at, member, part.reader()));
      }
    }
  }

  /**
   * Refuses an abstract type with a known subclass that holds more than the type's components. If
   * the type is never rebuilt, only the nodes among that matter.
   */
  void requireSubclassesKept(Declared type, Way way, boolean isRebuilt) throws Refusal {
    // A generated implementation has fields of its own, such as a cached hash.
    if (Declarations.isAbstractType(type.element()) && !Declarations.isValueClass(type.element())) {
      requireKept(type, type.element(), way, isRebuilt);
    }
  }

  private void requireKept(Declared type, TypeElement above, Way way, boolean isRebuilt)
      throws Refusal {
    for (TypeElement subtype : reach.typesBelow(above)) {
      if (options.cases().contains(subtype) || hierarchy.isAnnotated(subtype)) {
        continue;
      }
      for (Element field : Declarations.instanceFields(subtype)) {
        if (!way.restores(field)
            && (isRebuilt
                || (!reach.isMarkedAsData(field)
                    && holdsNodes(field, hierarchy.narrowed(type, subtype))))) {
          throw new Refusal(
              at -> Message.LOST_IN_SUBCLASS.at(at, type.element(), subtype, field).because(field));
        }
      }
      requireKept(type, subtype, way, isRebuilt);
    }
  }

  private boolean holdsNodes(Element member, Declared type) {
    return reach.find(state.typeOf(member, type)).isPresent();
  }
}
