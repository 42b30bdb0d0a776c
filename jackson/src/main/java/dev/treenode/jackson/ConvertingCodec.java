package dev.treenode.jackson;

import java.io.IOException;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** For a type that is saved as another, such as a constant as its name. */
record ConvertingCodec(Codec saved, UnaryOperator<Object> toSaved, UnaryOperator<Object> fromSaved)
    implements Codec {
  @Override
  public boolean holdsNodes() {
    return saved.holdsNodes();
  }

  @Override
  public void scan(Object value, NodeTable table, int depth) {
    saved.scan(toSaved.apply(value), table, depth);
  }

  @Override
  public void write(@Nullable Object value, TreeWriter out, int depth) throws IOException {
    if (value == null) {
      out.generator.writeNull();
    } else {
      saved.write(toSaved.apply(value), out, depth);
    }
  }

  @Override
  public @Nullable Object read(TreeReader in, int depth) throws IOException {
    Object value = in.isAtNull() ? null : saved.read(in, depth);
    return value == null ? null : fromSaved.apply(value);
  }
}
