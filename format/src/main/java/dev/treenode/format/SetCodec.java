package dev.treenode.format;

import dev.treenode.spi.Shape;
import java.io.IOException;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * Saves and loads a set, as an array of its elements. If it has a comparator, the array is in an
 * object that names it.
 */
final class SetCodec extends Codec {
  private final Shape shape;
  private final SequenceCodec elements;
  private final Orders orders;

  SetCodec(Shape shape, Codec element, Orders orders) {
    this.shape = shape;
    this.orders = orders;
    elements = new SequenceCodec(element, /* isSet= */ true, parts -> parts);
  }

  @Override
  boolean holdsNodes() {
    return elements.holdsNodes();
  }

  @Override
  void scan(Object set, NodeTable table, int depth) {
    elements.scan(set, table, Orders.of(set) == null ? depth : Format.inside(depth));
  }

  @Override
  void write(Object set, TreeWriter out, int depth) throws IOException {
    Comparator<?> order = Orders.of(set);
    if (order == null) {
      elements.write(set, out, depth);
      return;
    }
    orders.writeStart(order, out);
    out.output.name(Format.VALUE);
    try {
      elements.write(set, out, Format.inside(depth));
    } catch (IOException | RuntimeException e) {
      throw Refusal.in(Format.VALUE, e);
    }
    out.output.endObject();
  }

  @Override
  @Nullable Object read(TreeReader in, int depth) throws IOException {
    if (!in.is(Token.START_OBJECT)) {
      return Orders.build(shape, null, (Object[]) elements.read(in, depth));
    }
    Comparator<?> order = null;
    Object parts = null;
    for (String name = in.nextName(); name != null; name = in.nextName()) {
      try {
        if (name.equals(Format.ORDER) && order == null) {
          order = orders.read(in);
        } else if (name.equals(Format.VALUE) && parts == null) {
          in.next();
          parts = elements.read(in, Format.insideInput(depth));
        } else {
          throw malformed();
        }
      } catch (IOException | RuntimeException e) {
        throw Refusal.in(name, e);
      }
    }
    if (order == null || parts == null) {
      throw malformed();
    }
    return Orders.build(shape, order, (Object[]) parts);
  }

  private static Refusal malformed() {
    return new Refusal("a set is an array, or an object with one \"@order\" and one \"@value\"");
  }
}
