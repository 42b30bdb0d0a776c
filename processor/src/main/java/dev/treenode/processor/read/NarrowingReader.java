package dev.treenode.processor.read;

import com.palantir.javapoet.ClassName;
import dev.treenode.processor.model.Narrowing;
import dev.treenode.processor.model.Shape;
import dev.treenode.processor.types.Declarations;
import dev.treenode.processor.types.Hierarchy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.TypeElement;

/** Decides a sort's {@link Narrowing} from the slots of its family. */
final class NarrowingReader {
  private final Hierarchy hierarchy;

  private final FamilyFinder families;
  private final Map<TypeElement, Set<ClassName>> slotTypes = new HashMap<>();

  NarrowingReader(Hierarchy hierarchy, FamilyFinder families) {
    this.families = families;
    this.hierarchy = hierarchy;
  }

  Narrowing read(TypeElement type, TypeElement root) {
    if (!Declarations.isInterface(type) || type.equals(root) || overlapsAnotherSort(type, root)) {
      return Narrowing.NONE;
    } else if (!hierarchy.isClosed(root)) {
      return Narrowing.CHECKED_BY_CALLER;
    }
    Set<ClassName> slots = slotTypes.computeIfAbsent(root, this::slotTypesOf);
    boolean hasWiderSlot =
        hierarchy.ancestors(type).stream()
            .skip(1)
            .anyMatch(ancestor -> slots.contains(ClassName.get(ancestor.element())));
    return hasWiderSlot ? Narrowing.CHECKED_BY_CALLER : Narrowing.ALWAYS_CHECKED;
  }

  /** A type cannot inherit a rewrite from two sorts, so those that share one leave it as it is. */
  private boolean overlapsAnotherSort(TypeElement sort, TypeElement root) {
    return hierarchy.members(root).stream()
        .filter(member -> hierarchy.isSubtype(member, sort))
        .filter(member -> !(Declarations.isInterface(member) && hierarchy.isAnnotated(member)))
        .flatMap(member -> hierarchy.nearestAnnotated(member).stream())
        .anyMatch(other -> !hierarchy.isSubtype(other.element(), sort));
  }

  private Set<ClassName> slotTypesOf(TypeElement root) {
    Set<ClassName> found = new HashSet<>();
    for (TypeElement member : hierarchy.members(root)) {
      if (families.isCase(member)) {
        Set<String> helpers = new HashSet<>();
        // Its problems are reported where its code is generated.
        new ProductReader(hierarchy, families, root, root, ClassName.get(member).packageName())
            .read(member, new ArrayList<>())
            .components()
            .forEach(
                component -> addSlotTypes(component.shape(), ClassName.get(root), found, helpers));
      }
    }
    return found;
  }

  private static void addSlotTypes(
      Shape shape, ClassName root, Set<ClassName> found, Set<String> helpers) {
    if (shape instanceof Shape.Node slot && !slot.inner()) {
      // A slot for the nodes that are of a side interface is as wide as that interface.
      found.add(
          slot.bounds().isEmpty() || !slot.type().equals(root)
              ? slot.type()
              : slot.bounds().get(0));
    } else if (shape instanceof Shape.Container container) {
      container.parts().forEach(part -> addSlotTypes(part, root, found, helpers));
    } else if (shape instanceof Shape.Helper helper && helpers.add(helper.key())) {
      helper
          .product()
          .components()
          .forEach(component -> addSlotTypes(component.shape(), root, found, helpers));
    }
  }
}
