package dev.treenode.rules;

import dev.treenode.TreeView;
import dev.treenode.spi.Edges;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Root;
import java.util.Objects;
import java.util.function.Function;

/**
 * A named rewrite of the nodes of one class. It reaches them through children and inner children,
 * so a rule for expressions applies to a plan, and one for plans applies inside subqueries.
 *
 * <p>The function declines by returning its argument, and sees that node's origin as the current
 * one. An executor assumes that it is <b>a function of its argument alone</b>: it leaves out the
 * calls that were declined before, and takes unrelated subtrees in an order of its own. See {@link
 * #stateful()} for any other rule.
 */
public final class Rule {
  enum Order {
    BOTTOM_UP,
    TOP_DOWN,
    ROOT_ONLY
  }

  private final String name;
  private final Class<?> type;
  private final Function<Object, ?> function;
  private final Order order;
  private final boolean stateful;

  @SuppressWarnings("unchecked") // It is called only with instances of the type.
  private Rule(String name, Class<?> type, Function<?, ?> function, Order order, boolean stateful) {
    this.name = Objects.requireNonNull(name, "name");
    this.type = Objects.requireNonNull(type, "type");
    this.function = (Function<Object, ?>) Objects.requireNonNull(function, "function");
    this.order = order;
    this.stateful = stateful;
  }

  /** Returns a rule that acts as {@link TreeView#transformAllUp}. */
  public static <M, T> Rule bottomUp(
      String name, Class<T> type, Function<? super T, ? extends M> function) {
    return new Rule(name, type, function, Order.BOTTOM_UP, false);
  }

  /** Returns a rule that acts as {@link TreeView#transformAllDown}. */
  public static <M, T> Rule topDown(
      String name, Class<T> type, Function<? super T, ? extends M> function) {
    return new Rule(name, type, function, Order.TOP_DOWN, false);
  }

  /** Returns a rule that gets only the root, if it is of the type, and does its own traversal. */
  public static <M, T> Rule wholeTree(
      String name, Class<T> type, Function<? super T, ? extends M> function) {
    return new Rule(name, type, function, Order.ROOT_ONLY, false);
  }

  /**
   * Returns a copy that is offered every node of its class on every pass, from left to right. It is
   * for a function that depends on something mutable, or that is run for its side effects.
   */
  public Rule stateful() {
    return new Rule(name, type, function, order, true);
  }

  /** Returns the name that errors, traces and metrics use. */
  public String name() {
    return name;
  }

  /**
   * Runs one pass of this rule alone.
   *
   * @throws RuleException if the function throws, or its result is null or does not fit its slot
   */
  @SuppressWarnings("unchecked") // A replacement is of the family of the node that it replaces.
  public <N> N apply(TreeView<N> tree) {
    return (N) new MeteredRule(this).rewrite(tree.treeNodeRoot().along(Edges.ALL));
  }

  /** Returns the name. */
  @Override
  public String toString() {
    return name;
  }

  Class<?> type() {
    return type;
  }

  Order order() {
    return order;
  }

  /** Returns whether the nodes that it has declined may be passed over. */
  boolean isPrunable() {
    return !stateful && order != Order.ROOT_ONLY;
  }

  /** Calls the function. */
  Object offer(NodeType nodeType, Object node) {
    Object result;
    try {
      result = function.apply(node);
    } catch (Exception e) {
      throw RuleException.thrown(this, new Root(nodeType, node), e);
    }
    if (result == null) {
      throw RuleException.returnedNull(this, new Root(nodeType, node));
    }
    return result;
  }
}
