package dev.treenode.spi;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The shape of a place that holds one node, such as a component or an element of a list. */
public final class SlotShape extends Shape {
  private final Family family;
  private final boolean inner;
  private final List<Class<?>> bounds;
  private volatile @Nullable List<NodeType> candidates;

  /**
   * Describes a slot.
   *
   * @param inner whether the family is another than that of the node which has the slot
   * @param bounds further types that the node must be an instance of
   */
  public SlotShape(Family family, boolean inner, Class<?> type, Class<?>... bounds) {
    super(type, List.of());
    this.family = family;
    this.inner = inner;
    this.bounds = List.of(bounds);
  }

  /** Returns the family of the nodes that stand here. */
  public Family family() {
    return family;
  }

  /** Returns the further types that a node here must be an instance of. */
  public List<Class<?>> bounds() {
    return bounds;
  }

  /** Returns whether those are inner children. */
  public boolean isInner() {
    return inner;
  }

  /** Returns the family's listed types that can stand here. */
  List<NodeType> candidates() {
    List<NodeType> found = candidates;
    if (found == null) {
      found = new ArrayList<>();
      for (NodeType each : family.types()) {
        if (each.mayBe(type())) {
          found.add(each);
        }
      }
      candidates = found;
    }
    return found;
  }

  @Override
  public boolean holds(Edges edges) {
    return edges.include(inner);
  }

  @Override
  public NodeType nodeTypeOf(Object node) {
    return family.typeOf(node);
  }

  @Override
  public @Nullable Object visit(Pass pass, Object node, int depth) {
    Object result = pass.follows(inner) ? family.visit(pass, node, depth) : node;
    return result == node ? node : checked(node, result);
  }

  @Override
  public boolean equalParts(Object a, Object b, Comparison comparison, int depth) {
    return family.equal(a, b, comparison, depth);
  }

  @Override
  public long hashParts(Object node, Hasher hasher, int depth) {
    return family.hash(node, hasher, depth);
  }

  @Override
  void check(@Nullable Object value) {
    if (value != null) {
      checked(value);
    }
  }

  /** As {@link #checked(Object)}, for what has become of a child. */
  Object checked(Object child, @Nullable Object result) {
    try {
      return checked(result);
    } catch (Misfit misfit) {
      throw misfit.replacing(this, child);
    }
  }

  /** Returns a replacement or a {@link Splice}, if this slot can hold it. */
  public Object checked(@Nullable Object result) {
    if (result instanceof Splice splice) {
      splice.nodes().forEach(this::checked);
      return splice;
    } else if (result == null) {
      throw Misfit.expected(type(), null);
    }
    Class<?> unmet = unmetBy(result);
    if (unmet != null) {
      throw Misfit.expected(unmet, result);
    }
    return result;
  }

  /** Returns whether this slot can hold a node. */
  public boolean takes(Object node) {
    return unmetBy(node) == null;
  }

  /** Returns the first of this slot's types that a node is no instance of, or null. */
  private @Nullable Class<?> unmetBy(Object node) {
    if (!type().isInstance(node)) {
      return type();
    }
    for (int i = 0; i < bounds.size(); i++) {
      if (!bounds.get(i).isInstance(node)) {
        return bounds.get(i);
      }
    }
    return null;
  }
}
