package dev.treenode.spi;

import dev.treenode.TreeException;
import dev.treenode.TreeNode;
import dev.treenode.internal.Containers;
import dev.treenode.internal.Slots;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Product} that is a node. Its methods work from the shapes alone; generated code
 * overrides the two hot ones with straight-line code.
 */
public abstract class NodeType extends Product {
  private final String nodeName;
  private final int metaIndex;
  private final boolean holdsNodes;

  /** Describes a node, with the arguments of {@link Product}. */
  protected NodeType(Class<?> type, String simpleName, String names, Shape... shapes) {
    super(type, simpleName, names, shapes);
    boolean suffixed = simpleName.endsWith("Exec") && !simpleName.equals("Exec");
    nodeName =
        suffixed ? simpleName.substring(0, simpleName.length() - "Exec".length()) : simpleName;
    int found = -1;
    boolean anySlot = false;
    for (int i = 0; i < shapes.length; i++) {
      found = isMeta(i) ? i : found;
      anySlot |= !(shapes[i] instanceof Shape.Data);
    }
    metaIndex = found;
    holdsNodes = anySlot;
  }

  /** Returns the error for a class below a non-sealed branch that has no generated code. */
  public static TreeException unknown(Object node) {
    return new TreeException(
        node.getClass().getName()
            + " has no generated code. Make it a record, annotate it with @TreeNodeClass, and add its Ops interface to its supertypes.");
  }

  /** Returns the default {@link TreeNode#nodeName()} of a node of this type. */
  public final String nodeName(TreeNode<?> node) {
    return node instanceof Enum<?> constant ? constant.name() : nodeName;
  }

  /** Returns whether any component can hold a node, of any family. */
  public final boolean holdsNodes() {
    return holdsNodes;
  }

  /** Returns the index of the {@code Meta} component, or -1. */
  public final int metaIndex() {
    return metaIndex;
  }

  /** Passes each child to a mapper, and rebuilds the node if one comes back changed. */
  public TreeNode<?> mapChildren(TreeNode<?> node, ChildMapper mapper, int depth) {
    return Slots.mapAtDepth(this, node, mapper, insideContainers(depth));
  }

  /** Compares two distinct nodes of this type. */
  public boolean equal(Object a, Object b, Comparison comparison, int depth) {
    return !(a instanceof Enum<?>) && comparison.products(this, a, b, depth);
  }

  /** Visits the children in a component that is a container. */
  protected final @Nullable Object mapContainer(
      int component, @Nullable Object value, ChildMapper mapper, int depth) {
    return Slots.mapComponent(this, component, value, mapper, insideContainers(depth));
  }

  /** Visits a list of nodes. A small family has a copy of this loop for each list. */
  protected final @Nullable Object mapList(
      int component, @Nullable List<?> list, ChildMapper mapper, int depth) {
    if (!(list instanceof RandomAccess)) {
      return mapContainer(component, list, mapper, depth);
    }
    Object[] copy = null;
    for (int i = 0, size = list.size(); i < size && !mapper.isStopped(); i++) {
      TreeNode<?> child = (TreeNode<?>) list.get(i);
      Object result = mapper.visit(child, depth);
      if (result != child) {
        copy = changeElement(component, list, copy, i, result);
      }
    }
    return copy == null ? list : listOf(component, copy);
  }

  /** Counts each container as a level, since opening it takes as much stack. */
  private int insideContainers(int depth) {
    // A negative one is an instruction to the walker.
    return depth < 0 ? depth : depth + 1 + nesting();
  }

  /** Puts a changed element in the copy of a list of nodes, which the first change makes. */
  protected final Object[] changeElement(
      int component, List<?> list, Object @Nullable [] copy, int index, @Nullable Object changed) {
    Object[] elements = copy == null ? list.toArray() : copy;
    elements[index] = Slots.checkedElement(this, component, index, changed);
    return elements;
  }

  /** Returns a list of the type that a component declares. */
  protected final Object listOf(int component, Object[] elements) {
    return Containers.list((Shape.ListOf) shape(component), elements);
  }

  /** Compares two nodes in a slot. A small family finds their type without an interface call. */
  protected boolean equalNodes(
      @Nullable Object a, @Nullable Object b, Comparison comparison, int depth) {
    return comparison.nodes((TreeNode<?>) a, b, depth);
  }

  /** Compares two lists of nodes, more quickly than {@link Comparison#values}. */
  protected final boolean equalLists(
      int component, @Nullable List<?> a, @Nullable List<?> b, Comparison comparison, int depth) {
    if (!(a instanceof RandomAccess && b instanceof RandomAccess)) {
      return comparison.values(shape(component), a, b, depth);
    }
    int size = a.size();
    boolean equal = size == b.size();
    boolean inner = ((Shape.Node) shape(component).element()).inner();
    for (int i = 0; equal && i < size; i++) {
      Object x = a.get(i);
      Object y = b.get(i);
      equal =
          inner ? comparison.nodes((TreeNode<?>) x, y, depth) : equalNodes(x, y, comparison, depth);
    }
    return equal;
  }

  /** Returns the visited form of a child that has a component to itself, if it fits there. */
  protected final @Nullable Object fit(
      TreeNode<?> parent,
      int component,
      Class<?> slot,
      @Nullable Object before,
      @Nullable Object after) {
    if (!slot.isInstance(after) && after != before) {
      throw Slots.misfit(this, parent, component, after);
    }
    return after;
  }
}
