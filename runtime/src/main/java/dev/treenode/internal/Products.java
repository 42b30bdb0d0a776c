package dev.treenode.internal;

import dev.treenode.spi.Lists;
import dev.treenode.spi.Root;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads a node's product elements, which are its components other than metadata. */
public final class Products {
  private Products() {}

  public static @Nullable Object element(Root root, int index) {
    return root.type().get(root.node(), root.type().component(index));
  }

  public static <R extends @Nullable Object> List<R> map(
      Root root, Function<@Nullable Object, ? extends R> function) {
    @Nullable Object[] results = new Object[root.type().arity()];
    for (int i = 0; i < results.length; i++) {
      results[i] = function.apply(element(root, i));
    }
    return Lists.unmodifiable(results);
  }

  public static Iterator<@Nullable Object> iterator(Root root) {
    return new Iterator<>() {
      private int next;

      @Override
      public boolean hasNext() {
        return next < root.type().arity();
      }

      @Override
      public @Nullable Object next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        return element(root, next++);
      }
    };
  }
}
