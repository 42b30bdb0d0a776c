package dev.treenode.spi;

import dev.treenode.TreeException;
import java.util.HashSet;
import java.util.Set;

/** Refuses a search for a class that no node of a family can be, as it would find nothing. */
final class WantedClass {
  /** The flag of a final class in a class file. */
  private static final int FINAL = 0x10;

  private WantedClass() {}

  /** Returns the selection of a class that is neither above nor below the family's root. */
  static Selection select(Root root, Class<?> wanted) {
    Family family = root.type().family();
    if (isRelated(root.type(), wanted)
        || family.types().stream().anyMatch(type -> isRelated(type, wanted))) {
      return root.select(wanted);
    } else if ((wanted.getModifiers() & FINAL) != 0
        || (!family.isOpenAt(family.rootType())
            && family.types().stream().noneMatch(type -> type.mayBe(wanted)))) {
      throw refusal(family, wanted);
    }
    // A node of an open family or an abstract class may implement an interface, until it shows to
    // be another's.
    return new Selection(
        Edges.CHILDREN,
        type -> {
          if (!isRelated(type, wanted) && leadsToFamilyOf(wanted, type, family, new HashSet<>())) {
            throw refusal(family, wanted);
          }
          return type.mayBe(wanted);
        });
  }

  private static boolean isRelated(NodeType type, Class<?> wanted) {
    return wanted.isAssignableFrom(type.type()) || type.type().isAssignableFrom(wanted);
  }

  private static boolean leadsToFamilyOf(
      Class<?> wanted, Shape shape, Family own, Set<Family> seen) {
    if (!(shape instanceof SlotShape slot)) {
      return shape.declaredParts().stream()
          .anyMatch(part -> leadsToFamilyOf(wanted, part, own, seen));
    }
    Class<?> other = slot.family().rootType();
    return slot.isInner()
        && !other.isAssignableFrom(own.rootType())
        && seen.add(slot.family())
        && (other.isAssignableFrom(wanted)
            || slot.family().types().stream()
                .anyMatch(type -> leadsToFamilyOf(wanted, type, own, seen)));
  }

  private static TreeException refusal(Family family, Class<?> wanted) {
    return new TreeException(
        "No node of the family "
            + family.rootType().getName()
            + " can be a "
            + wanted.getName()
            + ". To look in inner children too, call this on acrossFamilies().");
  }
}
