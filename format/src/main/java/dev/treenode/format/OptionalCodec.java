package dev.treenode.format;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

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
    Object present = ((Optional<?>) value).orElse(null);
    if (present != null) {
      element.scan(present, table, depth);
    }
  }

  @Override
  void write(@Nullable Object value, TreeWriter out, int depth) throws IOException {
    if (value == null) {
      throw new Refusal("a null Optional would be read back as an empty one");
    }
    element.write(((Optional<?>) value).orElse(null), out, depth);
  }

  @Override
  Object read(TreeReader in, int depth) throws IOException {
    return in.isAtNull() ? Optional.empty() : Optional.ofNullable(element.read(in, depth));
  }
}
