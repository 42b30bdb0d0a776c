package dev.treenode.grammar;

import dev.treenode.TreeException;
import dev.treenode.spi.Family;
import java.util.Comparator;
import java.util.Objects;

/**
 * A total order on a family's trees, from {@code family.comparator()}. Two trees tie only if they
 * are structurally equal. It is the same in every JVM, and safe at any depth.
 *
 * <p>Nodes go by the simple name of their class, and then by their components. Lists go element by
 * element, sets and maps as their sorted lists, numbers by value, and {@code null} comes first.
 *
 * @param <N> the root type of the family
 */
@SuppressWarnings("InvalidBlockTag") // Javadoc does allow @hidden on constructors.
public final class TreeOrder<N> implements Comparator<N> {
  private final Family family;
  private final DataOrder data;

  /**
   * For {@code TreeFamily}.
   *
   * @hidden
   */
  public TreeOrder(Family family) {
    this(family, DataOrder.NATURAL);
  }

  private TreeOrder(Family family, DataOrder data) {
    this.family = family;
    this.data = data;
  }

  /**
   * Returns this order with one for a type of data or of opaque leaf, in place of any that it has
   * by itself. Where two such types fit a value, the later one counts.
   */
  public <T> TreeOrder<N> withOrder(Class<T> type, Comparator<? super T> order) {
    return new TreeOrder<>(
        family,
        data.with(Objects.requireNonNull(type, "type"), Objects.requireNonNull(order, "order")));
  }

  /**
   * Compares two trees.
   *
   * @throws TreeException if that takes an order on data which has none, or whose order ties two
   *     values that are not equal
   */
  @Override
  public int compare(N a, N b) {
    return new Ordering(data).compare(family.slot(), a, b);
  }
}
