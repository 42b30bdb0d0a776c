package dev.treenode.grammar;

import dev.treenode.grammar.ValueShape.Kind;
import dev.treenode.spi.Family;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The classes of one family, with what each holds. It comes from {@code family.grammar()}.
 *
 * <pre>{@code
 * ValueShape add = ExprTrees.family().grammar().node(Add.class);
 * List<?> parts = add.parts(sum);
 * Object swapped = add.build(List.of(parts.get(1), parts.get(0)));
 * }</pre>
 */
@SuppressWarnings("InvalidBlockTag") // Javadoc does allow @hidden on constructors.
public final class Grammar {
  private final ValueShape root;

  /**
   * For {@code TreeFamily}.
   *
   * @hidden
   */
  public Grammar(Family family) {
    root = new ValueShape(family.slot());
  }

  /** Returns the slot that takes any node of the family, as the root of a tree does. */
  public ValueShape root() {
    return root;
  }

  /** Returns the node classes that the family lists, in the order of their names. */
  public List<ValueShape> nodes() {
    return root.choices();
  }

  /**
   * Returns one of the {@link #nodes}.
   *
   * @throws IllegalArgumentException if the family does not list the class
   */
  public ValueShape node(Class<?> type) {
    for (ValueShape node : nodes()) {
      if (node.type() == type) {
        return node;
      }
    }
    throw new IllegalArgumentException(
        root.type().getName()
            + " lists no node class "
            + type.getName()
            + (root.isOpen() ? ". For one that it does not list, use root().of(node)." : ""));
  }

  /** Returns the helpers that the {@link #nodes} hold, in the order in which they are first met. */
  public List<ValueShape> helpers() {
    List<ValueShape> found = new ArrayList<>(nodes());
    Set<ValueShape> seen = new HashSet<>(found);
    for (int i = 0; i < found.size(); i++) {
      ValueShape shape = found.get(i);
      (shape.kind() == Kind.CHOICE ? shape.choices() : shape.contents())
          .stream().filter(seen::add).forEach(found::add);
    }
    return found.stream().filter(shape -> shape.kind() == Kind.HELPER).toList();
  }
}
