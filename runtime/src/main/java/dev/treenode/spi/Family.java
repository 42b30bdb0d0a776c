package dev.treenode.spi;

import dev.treenode.TreeException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Finds the type of each node of one family. Generated code has a subclass for each sealed root,
 * which lists its records. Any other node must describe itself, as all do in an open family.
 *
 * <p>A constructor here touches no other generated class, so families that hold each other can be
 * loaded in any order, from any thread.
 */
@SuppressWarnings("EnumOrdinal") // See Selection.
public class Family {
  private final Class<?> rootType;
  private final List<Class<?>> openTypes;
  private final SlotShape slot;
  private final Map<List<?>, Selection> selections = new ConcurrentHashMap<>(2);

  /**
   * Some of the same by their classes' hashes. The map would take a tenth of a small tree's time.
   */
  private final @Nullable Selection[] recent = new Selection[32];

  private @Nullable TypeTable table;

  /** Describes a family; {@code openTypes} may have instances whose types are not listed. */
  @SuppressWarnings("this-escape") // The slot only keeps the reference.
  public Family(Class<?> rootType, Class<?>... openTypes) {
    this.rootType = rootType;
    this.openTypes = List.of(openTypes);
    slot = new SlotShape(this, /* inner= */ false, rootType);
  }

  /** Returns the error for a class below a non-sealed branch that has no generated code. */
  public static TreeException unknown(Object node) {
    return new TreeException(
        node.getClass().getName()
            + (node instanceof SelfDescribing
                ? " has no generated code. Make it a record, annotate it with @TreeNodeClass, and add its Ops interface to its supertypes."
                : " has no generated code, as it is not among its family's cases. Add it to cases, or its package to packages, and leave it out of except."));
  }

  /** Returns the type that every node of this family is an instance of. */
  public final Class<?> rootType() {
    return rootType;
  }

  /** Returns the shape of any node of this family. */
  public final SlotShape slot() {
    return slot;
  }

  /** Returns the listed types. */
  public final List<NodeType> types() {
    return table().types();
  }

  /** Returns the types that may have instances whose own types are not listed. */
  public final List<Class<?>> openTypes() {
    return openTypes;
  }

  /** Returns whether a slot of a type can hold a node whose type is not listed. */
  public final boolean isOpenAt(Class<?> slotType) {
    for (Class<?> open : openTypes) {
      // Below the root, whatever is neither above nor below an open type is sealed throughout.
      if (slotType.isAssignableFrom(open)
          || open.isAssignableFrom(slotType)
          || !rootType.isAssignableFrom(slotType)) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether any node may have a {@code Meta}. */
  public final boolean mayHaveOrigins() {
    return !openTypes.isEmpty() || table().hasMeta;
  }

  /** Adds the listed types. This is asked late, since it loads a class for each. */
  protected void list(List<NodeType> types) {}

  /** Returns the listed type of any object, or null. */
  public @Nullable NodeType find(Object node) {
    return table().find(node);
  }

  /** Returns the type of a node that must be listed. */
  public final NodeType listedTypeOf(Object node) {
    NodeType type = find(node);
    if (type == null) {
      throw unknown(node);
    }
    return type;
  }

  /** Returns the type of a node. */
  public NodeType typeOf(Object node) {
    NodeType type = find(node);
    if (type != null) {
      return type;
    } else if (node instanceof SelfDescribing described) {
      return described.treeNodeType();
    }
    throw unknown(node);
  }

  /** As {@link #typeOf}, for generated code that has tested for the likeliest types already. */
  public final NodeType lookUp(Object node) {
    NodeType type = table().find(node);
    return type == null ? typeOf(node) : type;
  }

  /** Returns the type of what a callback returned, or null if its parent is going to refuse it. */
  public final @Nullable NodeType typeOfReplacement(@Nullable Object result) {
    if (result == null) {
      return null;
    }
    NodeType type = find(result);
    return type == null && (result instanceof SelfDescribing || rootType.isInstance(result))
        ? typeOf(result)
        : type;
  }

  /** Returns a node's children. Generated code lists those of the commonest records directly. */
  public List<?> children(Object node) {
    NodeType type = typeOf(node);
    return type.isLeaf ? List.of() : ChildCollector.childrenIn(type, node, Edges.CHILDREN);
  }

  /** Takes a pass through a subtree. Generated code has such a method for each slot type. */
  public @Nullable Object visit(Pass pass, Object node, int depth) {
    return depth > pass.limit ? pass.pastLimit(this, node) : typeOf(node).visit(pass, node, depth);
  }

  /** Compares two subtrees, either of which may be null. */
  public boolean equal(@Nullable Object a, @Nullable Object b, Comparison comparison, int depth) {
    if (a == b || a == null || b == null) {
      return a == b;
    }
    return depth > comparison.limit
        ? comparison.postpone(slot, a, b)
        : typeOf(a).equalParts(a, b, comparison, depth);
  }

  /** Hashes a subtree, which may be null. */
  public long hash(@Nullable Object node, Hasher hasher, int depth) {
    if (node == null) {
      return 0;
    }
    return depth > hasher.limit
        ? hasher.withoutRecursion(slot, node)
        : typeOf(node).hashParts(node, hasher, depth);
  }

  /** Returns the selection of a class's instances, which is worked out once. */
  final Selection select(Class<?> wanted, Edges edges) {
    if (wanted == Object.class || (wanted == rootType && edges == Edges.CHILDREN)) {
      return Selection.everything(edges);
    }
    int position = (System.identityHashCode(wanted) + edges.ordinal()) & (recent.length - 1);
    Selection selection = recent[position];
    if (selection == null || !selection.isFor(wanted, edges)) {
      // The key is a name, so that a family does not pin the loader of a plug-in's class.
      List<?> key = List.of(edges, wanted.getName());
      selection = selections.get(key);
      if (selection == null || !selection.isFor(wanted, edges)) {
        selection = new Selection(edges, WantedClass.reachableFrom(this, wanted, edges));
        selections.put(key, selection);
      }
      recent[position] = selection;
    }
    return selection;
  }

  final TypeTable table() {
    // A table is immutable, so threads that race to make it do no harm.
    TypeTable known = table;
    return known == null ? makeTable() : known;
  }

  private TypeTable makeTable() {
    List<NodeType> types = new ArrayList<>();
    list(types);
    TypeTable made = new TypeTable(types);
    table = made;
    return made;
  }
}
