package dev.treenode.grammar;

import dev.treenode.spi.Comparison;
import dev.treenode.spi.DataShape;
import dev.treenode.spi.Edges;
import dev.treenode.spi.IdentityTable;
import dev.treenode.spi.MetadataShape;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Product;
import dev.treenode.spi.Selection;
import dev.treenode.spi.SequenceShape;
import dev.treenode.spi.Shape;
import dev.treenode.spi.SlotShape;
import dev.treenode.spi.Stepper;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One comparison by a {@link TreeOrder}: it opens two trees side by side until they differ. */
final class Ordering {
  /**
   * One pair in this many is remembered, until one comes up again. From then on all are, so that
   * shared subtrees are compared once and a cycle in data ends. Other trees are spared that cost.
   */
  private static final int SAMPLING = 256;

  /** Two records whose components are being compared, or else two lists of parts. */
  private static final class Pair {
    final @Nullable Pair outer;
    final Shape shape;
    final Object first;
    final Object second;
    int next;

    Pair(@Nullable Pair outer, Shape shape, Object first, Object second) {
      this.outer = outer;
      this.shape = shape;
      this.first = first;
      this.second = second;
    }
  }

  private final DataOrder data;
  private @Nullable Pair top;
  private @Nullable IdentityTable<Boolean> opened;
  private int openedCount;
  private boolean isSharing;

  /** The parts of each set and map in their order, and those of all the values inside them. */
  private @Nullable IdentityTable<List<?>> sorted;

  Ordering(DataOrder data) {
    this.data = data;
  }

  int compare(Shape declared, @Nullable Object a, @Nullable Object b) {
    int order = open(declared, a, b);
    for (Pair pair = top; order == 0 && pair != null; pair = top) {
      int i = pair.next++;
      if (pair.shape instanceof Product record) {
        top = pair.next == record.componentCount() ? pair.outer : pair;
        order = open(record.partShape(i), record.get(pair.first, i), record.get(pair.second, i));
        continue;
      }
      List<?> first = (List<?>) pair.first;
      List<?> second = (List<?>) pair.second;
      if (i < first.size() && i < second.size()) {
        order = open(pair.shape.partShape(i), first.get(i), second.get(i));
      } else {
        order = Integer.compare(first.size(), second.size());
        top = pair.outer;
      }
    }
    return order;
  }

  /** Compares two values as far as that needs no parts, and puts their parts on the stack. */
  private int open(Shape declared, @Nullable Object a, @Nullable Object b) {
    if (a == b || declared instanceof MetadataShape) {
      return 0;
    } else if (a == null || b == null) {
      return a == null ? -1 : 1;
    } else if (declared instanceof DataShape && isPlain(a) && isPlain(b)) {
      return data.compare(a, b);
    }
    Shape first = shapeOf(declared, a);
    Shape second =
        first instanceof NodeType && a.getClass() == b.getClass() ? first : shapeOf(declared, b);
    int order = first == second && first instanceof Product ? 0 : byClass(first, a, second, b);
    if (order != 0) {
      return order;
    } else if (isWhole(first, a)) {
      // A record's own equals takes an array by identity.
      return a instanceof Record && Comparison.equal(first, a, b) ? 0 : data.compare(a, b);
    } else if (first instanceof Product record) {
      top = record.componentCount() > 0 && isNew(a, b) ? new Pair(top, record, a, b) : top;
    } else if (isNew(a, b)) {
      top = new Pair(top, first, partsOf(first, a), partsOf(second, b));
    }
    return 0;
  }

  /** Spares the commonest data the tests for containers. */
  private static boolean isPlain(Object value) {
    return value instanceof String || value instanceof Number;
  }

  /** Equality opens a record of data that holds an array, but an order of its own comes first. */
  private Shape shapeOf(Shape declared, Object value) {
    Shape shape = declared.of(value);
    if (shape instanceof SlotShape slot) {
      return slot.nodeTypeOf(value);
    }
    boolean isDataRecord =
        declared instanceof DataShape && shape instanceof Product && !(shape instanceof NodeType);
    return isDataRecord && data.hasOrderFor(value) ? declared : shape;
  }

  /** Returns whether equality leaves a value to its own {@code equals}. */
  private static boolean isWhole(Shape shape, Object value) {
    return shape instanceof Product product
        ? product.isOpaque() || value instanceof Enum<?>
        : shape instanceof DataShape
            || (shape instanceof SequenceShape sequence && sequence.hasOwnEquality());
  }

  /** Plain data comes before containers, and those before nodes and helpers. */
  private static int byClass(Shape first, Object a, Shape second, Object b) {
    int rank = rank(first, a);
    int order = Integer.compare(rank, rank(second, b));
    if (order == 0 && first instanceof Product one && second instanceof Product other) {
      order = one.simpleName().compareTo(other.simpleName());
    }
    return order != 0 || rank == 0 || first.type() == second.type()
        ? order
        : first.type().getName().compareTo(second.type().getName());
  }

  private static int rank(Shape shape, Object value) {
    return shape instanceof Product
        ? 3
        : isWhole(shape, value) ? 0 : shape.isOrdered(value) ? 1 : 2;
  }

  private boolean isNew(Object a, Object b) {
    if (!isSharing && ++openedCount % SAMPLING != 0) {
      return true;
    } else if (opened == null) {
      opened = new IdentityTable<>();
    }
    boolean isNew = opened.put(a, b, true) == null;
    isSharing |= !isNew;
    return isNew;
  }

  private List<?> partsOf(Shape shape, Object value) {
    List<?> parts = sorted == null ? null : sorted.get(value, keyOf(shape));
    if (parts != null) {
      return parts;
    }
    parts = shape.parts(value);
    return parts.size() < 2 || shape.isOrdered(value) ? parts : sortWithin(shape, value);
  }

  /** One object may be opened as two helpers, or as a list and by an adapter. */
  private static Object keyOf(Shape shape) {
    return shape instanceof Product ? shape : shape.getClass();
  }

  /** Sorts the innermost sets first, so that no sort has to start another and recurse. */
  private List<?> sortWithin(Shape outermost, Object set) {
    IdentityTable<List<?>> known = sorted == null ? new IdentityTable<>() : sorted;
    sorted = known;
    Stepper at = new Stepper(Selection.everything(Edges.ALL)).start(outermost, set);
    while (at.next()) {
      Object value = at.value();
      Shape shape = value == null ? DataShape.ANY : shapeOf(at.shape(), value);
      if (value == null || isWhole(shape, value)) {
        continue;
      }
      if (at.isEntering()) {
        List<?> parts = known.get(value, keyOf(shape)) == null ? shape.parts(value) : null;
        at.setNote(parts);
        for (int i = 0; parts != null && i < parts.size(); i++) {
          at.add(shape.partShape(i), parts.get(i));
        }
        if (parts != null) {
          known.put(value, keyOf(shape), parts);
        }
      } else if (at.note(0) instanceof List<?> parts && !shape.isOrdered(value)) {
        List<?> inOrder = new ArrayList<>(parts);
        inOrder.sort((a, b) -> inner().compare(shape.partShape(0), a, b));
        known.put(value, keyOf(shape), inOrder);
      }
    }
    return Objects.requireNonNull(known.get(set, keyOf(outermost)));
  }

  private Ordering inner() {
    Ordering inner = new Ordering(data);
    inner.sorted = sorted;
    return inner;
  }
}
