package dev.treenode.internal.text;

import dev.treenode.Meta;
import dev.treenode.spi.Comparison;
import dev.treenode.spi.DataShape;
import dev.treenode.spi.Edges;
import dev.treenode.spi.IdentityPair;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Path;
import dev.treenode.spi.Product;
import dev.treenode.spi.Root;
import dev.treenode.spi.Selection;
import dev.treenode.spi.Shape;
import dev.treenode.spi.Stepper;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The first place where two trees differ, with the value that each has there. {@link Comparison}
 * says faster whether they differ, but not where. Both pair values with {@link Shape#pair}, so they
 * agree.
 */
public final class Difference {
  /** The nodes at one place in the two trees. */
  public record Nodes(Root before, Root after) {}

  private final @Nullable Difference parent;
  final Path path;
  final Shape beforeShape;
  final Shape afterShape;
  final @Nullable Object before;
  final @Nullable Object after;

  private Difference(
      @Nullable Difference parent,
      Path path,
      Shape beforeShape,
      @Nullable Object before,
      Shape afterShape,
      @Nullable Object after) {
    this.parent = parent;
    this.path = path;
    this.beforeShape = beforeShape;
    this.before = before;
    this.afterShape = afterShape;
    this.after = after;
  }

  /**
   * Returns the first place in declaration order whose values differ other than in their parts.
   *
   * @param withMetadata whether origins, tags and other metadata count
   */
  public static Optional<Difference> first(Root before, Root after, boolean withMetadata) {
    Difference roots =
        new Difference(null, Path.EMPTY, before.type(), before.node(), after.type(), after.node());
    // Opening each pair once keeps shared subtrees linear, and ends cycles in data.
    Set<IdentityPair> opened = new HashSet<>();
    Stepper at = new Stepper(Selection.everything(Edges.ALL)).start(before.type(), roots);
    while (at.next()) {
      if (at.isEntering()
          && at.node() instanceof Difference place
          && !place.open(at, opened, withMetadata)) {
        return Optional.of(place);
      }
    }
    return Optional.empty();
  }

  public Path path() {
    return path;
  }

  /** Returns up to {@code limit} of the nodes that are or hold this place, innermost first. */
  public List<Nodes> enclosingNodes(int limit) {
    List<Nodes> found = new ArrayList<>();
    for (Difference place = this; place != null && found.size() < limit; place = place.parent) {
      Root a = asNode(place.beforeShape, place.before);
      Root b = asNode(place.afterShape, place.after);
      if (a != null && b != null) {
        found.add(new Nodes(a, b));
      }
    }
    return found;
  }

  static @Nullable Root asNode(Shape shape, @Nullable Object value) {
    NodeType type = value == null ? null : shape.nodeTypeOf(value);
    return type == null || value == null ? null : new Root(type, value);
  }

  /** Adds the pairs of parts, and returns false if the values differ in more than those. */
  private boolean open(Stepper at, Set<IdentityPair> opened, boolean withMetadata) {
    if (before == after || before == null || after == null) {
      return before == after;
    }
    NodeType type = beforeShape.nodeTypeOf(before);
    Shape shape = type == null ? beforeShape.of(before) : type;
    if (!(shape instanceof DataShape) && !opened.add(new IdentityPair(before, after))) {
      return true;
    }
    List<?> parts = shape.parts(before);
    List<?> others = shape.pair(before, parts, after);
    for (int i = 0; others != null && i < parts.size(); i++) {
      Shape part = shape.partShape(i);
      Object a = parts.get(i);
      Object b = others.get(i);
      if (withMetadata && shape instanceof Product record && record.isMetadata(i)) {
        addMetadata(at, shape.pathTo(path, parts, i), a, record.get(after, i));
      } else if (a != b) {
        add(at, shape.pathTo(path, parts, i), part, a, b);
      }
    }
    return others != null;
  }

  /** Every {@code Meta} equals every other, so its contents are compared. */
  private void addMetadata(Stepper at, Path place, @Nullable Object a, @Nullable Object b) {
    if (a != b && a instanceof Meta first && b instanceof Meta second) {
      add(at, place.named("origin"), DataShape.ANY, first.origin(), second.origin());
      add(at, place.named("tags"), DataShape.ANY, first.tags(), second.tags());
    } else if (a != b) {
      add(at, place, DataShape.ANY, a, b);
    }
  }

  private void add(Stepper at, Path place, Shape shape, @Nullable Object a, @Nullable Object b) {
    at.add(shape, new Difference(this, place, shape, a, shape, b));
  }
}
