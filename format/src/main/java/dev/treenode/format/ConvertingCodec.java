package dev.treenode.format;

import java.io.IOException;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Saves and loads a type by converting it to another, such as a constant to its name. */
class ConvertingCodec extends Codec {
  private final Codec saved;
  private final UnaryOperator<Object> toSaved;
  private final UnaryOperator<Object> fromSaved;

  ConvertingCodec(Codec saved, UnaryOperator<Object> toSaved, UnaryOperator<Object> fromSaved) {
    this.saved = saved;
    this.toSaved = toSaved;
    this.fromSaved = fromSaved;
  }

  private Object convert(Object value) {
    return Objects.requireNonNull(toSaved.apply(value), "a conversion or an adapter returned null");
  }

  @Override
  boolean holdsNodes() {
    return saved.holdsNodes();
  }

  @Override
  void scan(Object value, NodeTable table, int depth) {
    saved.scan(convert(value), table, depth);
  }

  @Override
  void write(Object value, TreeWriter out, int depth) throws IOException {
    saved.write(convert(value), out, depth);
  }

  @Override
  @Nullable Object read(TreeReader in, int depth) throws IOException {
    Object value = saved.read(in, depth);
    return value == null ? null : fromSaved.apply(value);
  }
}
