package dev.treenode.format;

import dev.treenode.spi.AdaptedShape;
import dev.treenode.spi.Comparison;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Saves and loads another library's container, in the form that the user's adapter gives. */
final class AdaptedCodec extends ConvertingCodec {
  private final AdaptedShape shape;
  private final @Nullable Object empty;

  /** On reading there is no old container to give to {@code wrap}, so {@code empty} stands in. */
  AdaptedCodec(AdaptedShape shape, Codec form, @Nullable Object empty) {
    super(
        form,
        value -> shape.parts(value).get(0),
        read -> shape.rebuild(empty, new Object[] {read}));
    this.shape = shape;
    this.empty = empty;
  }

  @Override
  void write(Object value, TreeWriter out, int depth) throws IOException {
    if (shape.needsOldValue() && !canRebuild(value)) {
      throw new Refusal(
          "the adapter's wrap method needs an old container to make this %s, and reading has none. Give it one of that kind with TreeModule.withEmpty."
              .formatted(value.getClass().getName()));
    }
    super.write(value, out, depth);
  }

  private boolean canRebuild(Object value) {
    Object form = shape.parts(value).get(0);
    Object made;
    try {
      made = shape.rebuild(empty, new Object[] {form});
    } catch (RuntimeException refused) {
      return false;
    }
    // The elements are the same objects, so neither comparison goes below them.
    return Comparison.equal(shape, value, made)
        && (made.getClass() == value.getClass() || made.equals(value));
  }
}
