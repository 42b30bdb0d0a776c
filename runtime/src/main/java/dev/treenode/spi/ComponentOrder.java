package dev.treenode.spi;

import dev.treenode.TreeException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Detects generated code that is out of date because two components of one type have changed
 * places. Such a swap changes no signature, so Gradle does not run the processor again in other
 * projects. The test builds a value again from its own components, and sees whether they come back
 * swapped.
 */
final class ComponentOrder {
  private record Pair(int first, int second) {}

  private final Product product;

  /** The components of one type that have had no two different values yet. */
  private volatile List<Pair> untested;

  ComponentOrder(Product product) {
    this.product = product;
    List<Pair> pairs = new ArrayList<>();
    for (int i = 0; i < product.componentCount(); i++) {
      for (int j = 0; j < i; j++) {
        if (product.partShape(i).type() == product.partShape(j).type()) {
          pairs.add(new Pair(j, i));
        }
      }
    }
    untested = pairs;
  }

  /** Tests the pairs in which a value differs. Once all have been tested, this costs nothing. */
  void test(Object made) {
    List<Pair> pairs = untested;
    if (pairs.isEmpty() || !product.describes(made)) {
      return;
    }
    @Nullable Object[] given = product.components(made);
    List<Pair> alike = new ArrayList<>();
    Object again = null;
    for (Pair pair : pairs) {
      if (same(pair, given[pair.first], given[pair.second])) {
        alike.add(pair);
        continue;
      }
      again = again == null ? product.constructUntested(given) : again;
      if (product.describes(again)
          && (same(pair, product.get(again, pair.first), given[pair.second])
              || same(pair, product.get(again, pair.second), given[pair.first]))) {
        throw new TreeException(
            "The generated code for "
                + product.type().getName()
                + " is out of date: it would swap "
                + product.name(pair.first)
                + " and "
                + product.name(pair.second)
                + ". Build the project with the @TreeNodeClass clean.");
      }
    }
    untested = alike;
  }

  /** A constructor may copy a container, but it keeps a node. */
  private boolean same(Pair pair, @Nullable Object a, @Nullable Object b) {
    Shape shape = product.partShape(pair.first);
    return a == b
        || (!(shape instanceof SlotShape)
            && Comparison.equal(shape instanceof Product ? shape : DataShape.ANY, a, b));
  }
}
