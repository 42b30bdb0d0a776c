package dev.treenode.spi;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Tells a {@link Pass} what to do at each type of node: whether to call back, and which components
 * to go into. A component is left out if no value of its type can lead to a node that the pass
 * wants. These steps are worked out when a type is first met, and threads may share them.
 */
@SuppressWarnings("EnumOrdinal") // An array by ordinal is the quickest table, and is never stored.
public final class Selection {
  /** The step that calls a pass before a node's children. */
  public static final int ENTER = 1;

  /** The step that calls a pass after a node's children. */
  public static final int EXIT = 2;

  /** The step into the first component. Each further component has the next bit. */
  public static final int FIRST_COMPONENT = 4;

  /** A bit that tells a record with no steps from one that has not yet been met. */
  static final int KNOWN = Integer.MIN_VALUE;

  /** The components from this one on share a bit. */
  private static final int LAST_COMPONENT = 28;

  private static final Selection[] EVERYTHING = {
    new Selection(Edges.CHILDREN, null),
    new Selection(Edges.INNER_CHILDREN, null),
    new Selection(Edges.ALL, null)
  };

  private final Edges edges;
  private final @Nullable Predicate<NodeType> wanted;

  /** The selections that this is the union of, if it is one. */
  private final List<Selection> parts;

  /** What this makes of the steps of those. */
  private final IntUnaryOperator change;

  /** Generated code reads this at every node, so it has plain numbers, unlike a {@link PerType}. */
  private volatile int[] table = {};

  /** The latest union that began with this, for a walk that is built again for each tree. */
  private @Nullable Selection latestUnion;

  private @Nullable Selection withAncestors;
  private @Nullable Selection withoutExits;

  /** Selects the nodes whose type passes a test; without a test, all nodes. */
  public Selection(Edges edges, @Nullable Predicate<NodeType> wanted) {
    this(edges, wanted, List.of(), steps -> steps);
  }

  private Selection(
      Edges edges,
      @Nullable Predicate<NodeType> wanted,
      List<Selection> parts,
      IntUnaryOperator change) {
    this.change = change;
    this.edges = edges;
    this.wanted = wanted;
    this.parts = parts;
  }

  /** Selects what any of some selections do, from what those have worked out already. */
  public static Selection union(Edges edges, List<Selection> parts) {
    if (parts.size() <= 1) {
      return parts.isEmpty() ? new Selection(edges, type -> false) : parts.get(0);
    }
    Selection union = parts.get(0).latestUnion;
    if (union == null || !union.parts.equals(parts)) {
      union = new Selection(edges, null, parts, steps -> steps);
      parts.get(0).latestUnion = union;
    }
    return union;
  }

  /** Returns a selection whose steps at each record are a function of this one's. */
  public Selection changed(IntUnaryOperator function) {
    return new Selection(edges, null, List.of(this), function);
  }

  /** Returns this selection with callbacks at each node through which it goes down. */
  public Selection withAncestors() {
    if (withAncestors == null) {
      withAncestors = changed(steps -> steps == 0 ? 0 : steps | ENTER | EXIT);
    }
    return withAncestors;
  }

  /** Returns this selection with no exit steps. */
  public Selection withoutExits() {
    if (withoutExits == null) {
      withoutExits = changed(steps -> steps & ~EXIT);
    }
    return withoutExits;
  }

  /** Returns the selection of every node. */
  public static Selection everything(Edges edges) {
    return EVERYTHING[edges.ordinal()];
  }

  boolean isFor(Class<?> type, Edges along) {
    return edges == along && wanted instanceof WantedClass test && test.get() == type;
  }

  Edges edges() {
    return edges;
  }

  /** Returns the steps by each record's number, with zero for those not yet met. */
  int[] table() {
    int[] known = table;
    // A thread that has got this selection through a race may not see its first table yet.
    return known == null ? new int[0] : known;
  }

  /** Returns the steps at a record. */
  public int stepsAt(Product product) {
    int[] known = table();
    int steps = product.id < known.length ? known[product.id] : 0;
    return steps == 0 ? learn(product, workOut(product)) : steps;
  }

  private synchronized int learn(Product product, int steps) {
    int[] known = table();
    known = product.id < known.length ? known : Arrays.copyOf(known, 2 * product.id + 16);
    known[product.id] = steps;
    table = known;
    return steps;
  }

  private int workOut(Product product) {
    int steps = 0;
    for (Selection part : parts) {
      steps |= part.stepsAt(product);
    }
    if (steps != 0) {
      return KNOWN | change.applyAsInt(steps & ~KNOWN);
    }
    for (int i = 0; i < product.componentCount(); i++) {
      if (leadsToWanted(product.partShape(i))) {
        steps |= FIRST_COMPONENT << Math.min(i, LAST_COMPONENT);
      }
    }
    // A rebuild may turn such a node into one that is wanted.
    boolean mayChangeClass = steps != 0 && product instanceof NodeType type && type.normalises();
    return KNOWN | steps | (isWanted(product) || mayChangeClass ? ENTER | EXIT : 0);
  }

  private boolean isWanted(Shape shape) {
    return shape instanceof NodeType type && (wanted == null || wanted.test(type));
  }

  private boolean leadsToWanted(Shape component) {
    return component.holds(edges)
        && (wanted == null
            || component.reaches(
                edges,
                shape ->
                    shape instanceof SlotShape slot
                        ? slot.family().isOpenAt(slot.type())
                        : isWanted(shape)));
  }
}
