package dev.treenode.spi;

import dev.treenode.TreeException;
import java.lang.ref.WeakReference;
import java.util.Set;
import java.util.function.Predicate;

/**
 * The class that a search or a rewrite looks for, as a test of node types. A class that cannot
 * occur within the operation's reach is refused, since the operation would silently do nothing.
 */
final class WantedClass extends WeakReference<Class<?>> implements Predicate<NodeType> {
  /** The flag of a final class in a class file. */
  private static final int FINAL = 0x10;

  private final Family family;
  private final Edges edges;

  /** Whether only a node that no family lists could be of the class. */
  private final boolean doubtful;

  private WantedClass(Family family, Class<?> wanted, Edges edges, boolean doubtful) {
    super(wanted);
    this.family = family;
    this.edges = edges;
    this.doubtful = doubtful;
  }

  /** Returns the test for a class, unless nothing that a family's trees can hold is one. */
  static WantedClass reachableFrom(Family family, Class<?> wanted, Edges edges) {
    Set<Shape> reach = family.slot().reach(edges == Edges.CHILDREN ? edges : Edges.ALL);
    boolean certain = reach.stream().anyMatch(shape -> isNodeOf(wanted, shape));
    WantedClass test = new WantedClass(family, wanted, edges, !certain);
    if (!certain) {
      Set<Shape> all = family.slot().reach(Edges.ALL);
      if (reach.stream().noneMatch(shape -> mayHide(wanted, shape, edges))
          || all.stream().anyMatch(shape -> test.rulesOut(wanted, shape))) {
        throw test.refusal(wanted, all);
      }
    }
    return test;
  }

  /** An open family shows its records only as they are met, so each is a new chance to refuse. */
  @Override
  public boolean test(NodeType candidate) {
    Class<?> wanted = get();
    if (wanted == null) {
      return false;
    } else if (doubtful && !isNodeOf(wanted, candidate)) {
      Set<Shape> reach = candidate.reach(Edges.ALL);
      if (reach.stream().anyMatch(shape -> rulesOut(wanted, shape))) {
        throw refusal(wanted, reach);
      }
    }
    return candidate.mayBe(wanted);
  }

  /** Returns whether a shape is that of nodes which are declared to have a class. */
  private static boolean isNodeOf(Class<?> wanted, Shape shape) {
    boolean stands =
        shape instanceof NodeType
            || (shape instanceof SlotShape slot && slot.family().isOpenAt(slot.type()));
    return stands
        && (wanted.isAssignableFrom(shape.type()) || shape.type().isAssignableFrom(wanted));
  }

  /** Returns whether a shape has values that no family lists, and that might be or hold one. */
  private static boolean mayHide(Class<?> wanted, Shape shape, Edges edges) {
    if (shape instanceof SlotShape slot && slot.family().isOpenAt(slot.type())) {
      // An unlisted node may have any interface, and its inner children any class but the JDK's.
      return (wanted.getModifiers() & FINAL) == 0
          || (edges != Edges.CHILDREN && !wanted.getName().startsWith("java."));
    }
    return shape instanceof NodeType type && type.mayBe(wanted);
  }

  /** Returns whether a shape shows the class to be a helper, or a node that the edges miss. */
  private boolean rulesOut(Class<?> wanted, Shape shape) {
    if (edges == Edges.CHILDREN && shape instanceof SlotShape slot) {
      Class<?> root = slot.family().rootType();
      return root.isAssignableFrom(wanted) && !root.isAssignableFrom(family.rootType());
    }
    return shape instanceof Product && !(shape instanceof NodeType) && shape.type() == wanted;
  }

  private TreeException refusal(Class<?> wanted, Set<Shape> reach) {
    String where = edges == Edges.CHILDREN ? "of the family " : "that a tree of the family ";
    return new TreeException(
        "No node "
            + where
            + family.rootType().getName()
            + (edges == Edges.CHILDREN ? "" : " holds")
            + " can be a "
            + wanted.getName()
            + ". "
            + advice(wanted, reach));
  }

  private String advice(Class<?> wanted, Set<Shape> reach) {
    if (edges == Edges.CHILDREN && reach.stream().anyMatch(shape -> isNodeOf(wanted, shape))) {
      return "To look in inner children too, call this on acrossFamilies().";
    }
    for (Shape shape : reach) {
      if (shape instanceof NodeType owner && holds(owner, wanted)) {
        boolean inner =
            edges == Edges.CHILDREN && !family.rootType().isAssignableFrom(owner.type());
        return "It is not a node, but part of one: use the node that holds it, such as "
            + owner.type().getName()
            + (inner ? ", on acrossFamilies()." : ".");
      }
    }
    return reach.stream()
        .filter(shape -> shape instanceof NodeType || shape instanceof SlotShape)
        .map(shape -> shape.type().getName())
        .filter(name -> simpleName(name).equals(simpleName(wanted.getName())))
        .filter(name -> !name.equals(wanted.getName()))
        .findFirst()
        .map(name -> "Did you mean " + name + "?")
        .orElse(
            reach.stream().anyMatch(shape -> mayHide(wanted, shape, Edges.ALL))
                ? "If it is a node of another family, call this on acrossFamilies()."
                : "No component leads to it: check the import, and that none is marked @NotChild.");
  }

  private static boolean holds(Shape shape, Class<?> wanted) {
    return shape.declaredParts().stream()
        .anyMatch(
            part -> !(part instanceof SlotShape) && (part.type() == wanted || holds(part, wanted)));
  }

  private static String simpleName(String name) {
    return name.substring(Math.max(name.lastIndexOf('.'), name.lastIndexOf('$')) + 1);
  }
}
