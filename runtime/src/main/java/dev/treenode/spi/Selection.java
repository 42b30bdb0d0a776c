package dev.treenode.spi;

import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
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

  private static final int LAST_BIT = 28;
  private static final Selection[] EVERYTHING = forAllEdges(null);

  private final Edges edges;
  private final @Nullable Predicate<NodeType> wanted;
  private final List<Selection> entered;
  private final List<Selection> exited;
  private volatile int[] table = {};

  /** Selects the nodes whose type passes a test; without a test, all nodes. */
  public Selection(Edges edges, @Nullable Predicate<NodeType> wanted) {
    this(edges, wanted, List.of(), List.of());
  }

  private Selection(
      Edges edges,
      @Nullable Predicate<NodeType> wanted,
      List<Selection> entered,
      List<Selection> exited) {
    this.edges = edges;
    this.wanted = wanted;
    this.entered = entered;
    this.exited = exited;
  }

  /**
   * Selects what any of some selections do, from what those have worked out already. Each node is
   * entered, and those of the second list are exited too.
   */
  public static Selection union(Edges edges, List<Selection> entered, List<Selection> exited) {
    return entered.isEmpty() && exited.isEmpty()
        ? new Selection(edges, type -> false)
        : new Selection(edges, null, entered, exited);
  }

  /** Returns the selection of every node. */
  public static Selection everything(Edges edges) {
    return EVERYTHING[edges.ordinal()];
  }

  /** Returns a selection of the types that may be instances of a class, for each kind of edges. */
  static Selection[] ofClass(Class<?> type) {
    return forAllEdges(new Subclasses(type));
  }

  private static Selection[] forAllEdges(@Nullable Predicate<NodeType> wanted) {
    Selection[] selections = new Selection[Edges.values().length];
    for (Edges edges : Edges.values()) {
      selections[edges.ordinal()] = new Selection(edges, wanted);
    }
    return selections;
  }

  boolean isFor(Class<?> type) {
    return wanted instanceof Subclasses subclasses && subclasses.get() == type;
  }

  Edges edges() {
    return edges;
  }

  /** Returns the steps by each record's number, with zero for those not yet met. */
  int[] table() {
    return table;
  }

  synchronized int learn(Product product) {
    int[] known = product.id < table.length ? table : Arrays.copyOf(table, 2 * product.id + 16);
    if (known[product.id] == 0) {
      known[product.id] = workOut(product);
    }
    table = known;
    return known[product.id];
  }

  private int workOut(Product product) {
    int steps = 0;
    for (Selection part : entered) {
      steps |= part.stepsAt(product) & ~EXIT;
    }
    for (Selection part : exited) {
      steps |= part.stepsAt(product);
    }
    if (product instanceof NodeType type
        && type.normalises()
        && (steps & ~(KNOWN | ENTER | EXIT)) != 0) {
      // It may be rebuilt as a type with an exit step, which must not come without an enter step.
      steps |= ENTER | EXIT;
    }
    if (steps == 0) {
      steps = isWanted(product) ? KNOWN | ENTER | EXIT : KNOWN;
      for (int i = 0; i < product.componentCount(); i++) {
        steps |= leadsToWanted(product.partShape(i)) ? FIRST_COMPONENT << Math.min(i, LAST_BIT) : 0;
      }
    }
    return steps;
  }

  private int stepsAt(Product product) {
    int[] known = table;
    int steps = product.id < known.length ? known[product.id] : 0;
    return steps == 0 ? learn(product) : steps;
  }

  private boolean isWanted(Shape shape) {
    return shape instanceof NodeType type && (wanted == null || wanted.test(type));
  }

  /** Searches the types that a value of a shape can hold, at any depth. */
  private boolean leadsToWanted(Shape start) {
    if (wanted == null || !start.holds(edges)) {
      return start.holds(edges);
    }
    Set<Object> seen = new HashSet<>();
    Deque<Shape> open = new ArrayDeque<>(List.of(start));
    while (!open.isEmpty()) {
      Shape shape = open.pop();
      if (isWanted(shape)) {
        return true;
      } else if (!(shape instanceof SlotShape slot)) {
        open.addAll(seen.add(shape) ? shape.declaredParts() : List.of());
      } else if (slot.holds(edges) && seen.add(new IdentityPair(slot.family(), slot.type()))) {
        if (slot.family().isOpenAt(slot.type())) {
          return true;
        }
        open.addAll(slot.candidates());
      }
    }
    return false;
  }

  /** A family keeps its selections, and must not pin the loader of a plug-in's class by that. */
  private static final class Subclasses extends WeakReference<Class<?>>
      implements Predicate<NodeType> {
    Subclasses(Class<?> type) {
      super(type);
    }

    @Override
    public boolean test(NodeType candidate) {
      Class<?> type = get();
      return type != null && candidate.mayBe(type);
    }
  }
}
