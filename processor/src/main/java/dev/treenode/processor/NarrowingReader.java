package dev.treenode.processor;

import com.palantir.javapoet.ClassName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.TypeElement;

/** Decides a sort's {@link Narrowing} from the slots of its family. */
final class NarrowingReader {
  private final Hierarchy hierarchy;
  private final Reach reach;
  private final FamilyFinder families;
  private final Map<TypeElement, Set<ClassName>> slotTypes = new HashMap<>();

  NarrowingReader(Hierarchy hierarchy, Reach reach, FamilyFinder families) {
    this.families = families;
    this.hierarchy = hierarchy;
    this.reach = reach;
  }

  Narrowing read(TypeElement type, TypeElement root) {
    if (!Declarations.isInterface(type) || type.equals(root)) {
      return Narrowing.NONE;
    } else if (!Declarations.isSealedInterface(root)) {
      return Narrowing.CHECKED_BY_CALLER;
    }
    Set<ClassName> slots = slotTypes.computeIfAbsent(root, this::slotTypesOf);
    boolean hasWiderSlot =
        hierarchy.ancestors(type).stream()
            .skip(1)
            .anyMatch(ancestor -> slots.contains(ClassName.get(ancestor.element())));
    return hasWiderSlot ? Narrowing.CHECKED_BY_CALLER : Narrowing.ALWAYS_CHECKED;
  }

  private Set<ClassName> slotTypesOf(TypeElement root) {
    Set<ClassName> found = new HashSet<>();
    for (TypeElement member : hierarchy.members(root)) {
      if (Declarations.canBeNode(member) && !Declarations.isInterface(member)) {
        Set<String> helpers = new HashSet<>();
        // Its problems are reported where its code is generated.
        new ShapeReader(hierarchy, reach, families, root, ClassName.get(member).packageName())
            .read(member, new ArrayList<>())
            .components()
            .forEach(component -> addSlotTypes(component.shape(), found, helpers));
      }
    }
    return found;
  }

  private static void addSlotTypes(Shape shape, Set<ClassName> found, Set<String> helpers) {
    if (shape instanceof Shape.Node slot && !slot.inner()) {
      found.add(slot.type());
    } else if (shape instanceof Shape.Container container) {
      container.parts().forEach(part -> addSlotTypes(part, found, helpers));
    } else if (shape instanceof Shape.Helper helper && helpers.add(helper.key())) {
      helper
          .product()
          .components()
          .forEach(component -> addSlotTypes(component.shape(), found, helpers));
    }
  }
}
