package dev.treenode.format;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Saves and loads an {@code Optional}, as its element, or null if it is empty. */
final class OptionalCodec extends Codec {
  private final Codec element;

  OptionalCodec(Codec element) {
    // An inner Optional is written in an array, or its null would be taken for the outer one's.
    this.element =
        element instanceof OptionalCodec
            ? new ConvertingCodec(
                new SequenceCodec(element, /* isSet= */ false, Arrays::asList),
                List::of,
                list -> only((List<?>) list))
            : element;
  }

  private static Object only(List<?> list) {
    if (list.size() != 1) {
      throw new Refusal("expected an array of one value, but found " + list.size());
    }
    return list.get(0);
  }

  @Override
  boolean holdsNodes() {
    return element.holdsNodes();
  }

  @Override
  void scan(Object value, NodeTable table, int depth) {
    table.scan(element, ((Optional<?>) value).orElse(null), depth);
  }

  @Override
  void write(Object value, TreeWriter out, int depth) throws IOException {
    out.write(element, ((Optional<?>) value).orElse(null), depth);
  }

  @Override
  void writeNull(Output output) {
    throw new Refusal("a null Optional would be read back as an empty one");
  }

  @Override
  Object read(TreeReader in, int depth) throws IOException {
    return Optional.ofNullable(in.read(element, depth));
  }

  @Override
  Object readNull() {
    return Optional.empty();
  }
}
