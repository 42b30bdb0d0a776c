package dev.treenode.search;

import dev.treenode.Meta;
import dev.treenode.spi.Comparison;
import dev.treenode.spi.DataShape;
import dev.treenode.spi.Edges;
import dev.treenode.spi.Hasher;
import dev.treenode.spi.IdentityTable;
import dev.treenode.spi.MetadataShape;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Shape;
import dev.treenode.spi.SlotShape;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads what a node holds besides its children. */
final class Contents {
  private static final int PART_SIZE = 8;

  /** A value without children, which is compared as it is in a tree. */
  private record Data(Shape shape, @Nullable Object value) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Data that
          && shape == that.shape
          && (shape instanceof MetadataShape || Comparison.equal(shape, value, that.value));
    }

    @Override
    public int hashCode() {
      return shape instanceof MetadataShape ? 0 : Hasher.of(shape, value);
    }
  }

  private Contents() {}

  /** Returns a list that is equal for two nodes if they differ only in children and metadata. */
  static List<Object> of(NodeType type, Object node) {
    List<Object> contents = new ArrayList<>(4);
    if (type.holds(Edges.CHILDREN)) {
      open(type, node, contents);
    } else {
      contents.add(new Data(type, node));
    }
    return contents;
  }

  private static void open(Shape holder, Object value, List<Object> contents) {
    List<?> parts = holder.parts(value);
    contents.add(parts.size());
    for (int i = 0; i < parts.size(); i++) {
      Shape shape = holder.partShape(i);
      Object part = parts.get(i);
      Shape actual = part != null && shape.holds(Edges.CHILDREN) ? shape.of(part) : shape;
      if (part == null || actual instanceof NodeType || !actual.holds(Edges.CHILDREN)) {
        contents.add(new Data(shape, part));
      } else {
        contents.add(actual);
        if (!(actual instanceof SlotShape)) {
          open(actual, part, contents);
        }
      }
    }
  }

  /** Returns the origins, tags and other metadata in a node's contents. */
  static List<?> metadata(List<Object> contents) {
    List<Object> metadata = new ArrayList<>(0);
    survey(contents, metadata);
    return metadata;
  }

  /** Returns about how many bytes the data takes. */
  static long size(List<Object> contents) {
    return contents.isEmpty() ? 0 : survey(contents, new ArrayList<>(0));
  }

  private static long survey(List<Object> contents, List<Object> metadata) {
    List<Object> found = new ArrayList<>(contents);
    IdentityTable<Boolean> opened = null;
    long size = 0;
    for (int i = 0; i < found.size(); i++) {
      if (!(found.get(i) instanceof Data data) || data.value == null) {
        continue;
      }
      Object value = data.value;
      size += PART_SIZE + sizeOf(value);
      // Data that is large may share its parts, or hold itself.
      opened = opened == null && found.size() > 32 ? new IdentityTable<>() : opened;
      if (data.shape instanceof MetadataShape) {
        Object own = value instanceof Meta meta ? List.of(meta.origin(), meta.tags()) : value;
        metadata.add(new Data(DataShape.ANY, own));
      } else if (opened == null || opened.put(value, null, true) == null) {
        NodeType type = data.shape.nodeTypeOf(value);
        Shape shape = type == null ? data.shape.of(value) : type;
        List<?> parts = shape.parts(value);
        for (int j = 0; j < parts.size(); j++) {
          found.add(new Data(shape.partShape(j), parts.get(j)));
        }
      }
    }
    return size;
  }

  private static long sizeOf(Object value) {
    Object digits = value instanceof BigDecimal decimal ? decimal.unscaledValue() : value;
    if (digits instanceof BigInteger integer) {
      return integer.bitLength();
    }
    return value instanceof CharSequence text ? text.length() : 0;
  }
}
