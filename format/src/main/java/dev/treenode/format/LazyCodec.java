package dev.treenode.format;

import java.io.IOException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds a codec on first use. That lets a type hold itself, as an {@code Object} may hold a list of
 * objects.
 */
final class LazyCodec extends Codec {
  private final Supplier<Codec> finder;
  private volatile @Nullable Codec found;

  LazyCodec(Supplier<Codec> finder) {
    this.finder = finder;
  }

  private Codec codec() {
    Codec known = found;
    if (known == null) {
      known = finder.get();
      found = known;
    }
    return known;
  }

  @Override
  void scan(Object value, NodeTable table, int depth) {
    codec().scan(value, table, depth);
  }

  @Override
  void write(Object value, TreeWriter out, int depth) throws IOException {
    codec().write(value, out, depth);
  }

  @Override
  @Nullable Object read(TreeReader in, int depth) throws IOException {
    return codec().read(in, depth);
  }

  @Override
  @Nullable Object readNull() {
    return codec().readNull();
  }
}
