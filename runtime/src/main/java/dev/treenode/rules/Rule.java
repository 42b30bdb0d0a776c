package dev.treenode.rules;

import dev.treenode.TreeException;
import dev.treenode.TreeView;
import dev.treenode.spi.Edges;
import dev.treenode.spi.Family;
import dev.treenode.spi.Misfit;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Root;
import dev.treenode.spi.Selection;
import dev.treenode.spi.SelfDescribing;
import dev.treenode.walk.Cursor;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A named rewrite of the nodes of one class. It reaches them through children and inner children,
 * so a rule for expressions applies to a plan, and one for plans applies inside subqueries.
 *
 * <p>The function declines by returning its argument, and sees that node's origin as the current
 * one. It is offered every node of its class on every pass, from left to right, so it may count,
 * read and write what it likes. See {@link #pure()} for a rule that does not.
 *
 * @param <N> the type of its results: the root type of its class's family, or a sort
 */
// A function is called only with instances of the type. Javadoc does allow @hidden on methods.
@SuppressWarnings({"unchecked", "InvalidBlockTag"})
public final class Rule<N> {
  /** When a rule is offered a node. */
  enum Order {
    BOTTOM_UP,
    TOP_DOWN,
    ROOT_ONLY
  }

  private final String name;
  private final Class<?> type;
  private final Order order;

  /** The rule that this is a pure copy of, or null if it is not pure. */
  private final @Nullable Rule<N> impure;

  // A rule has one of these. Wrapping the first in the second would cost each offer a call.
  private final @Nullable Function<Object, ?> function;
  private final @Nullable BiFunction<Object, RuleContext, ?> withContext;

  private Rule(
      String name,
      Class<?> type,
      Order order,
      @Nullable Rule<N> impure,
      @Nullable Function<?, ?> function,
      @Nullable BiFunction<?, RuleContext, ?> withContext) {
    this.name = Objects.requireNonNull(name, "name");
    this.type = Objects.requireNonNull(type, "type");
    this.order = order;
    this.impure = impure;
    Objects.requireNonNull(function == null ? withContext : function, "function");
    this.function = (Function<Object, ?>) function;
    this.withContext = (BiFunction<Object, RuleContext, ?>) withContext;
  }

  /** Returns a rule that acts as {@link TreeView#transformAllUp}. */
  public static <N, T> Rule<N> bottomUp(
      String name, Class<T> type, Function<? super T, ? extends N> function) {
    return new Rule<>(name, type, Order.BOTTOM_UP, null, function, null);
  }

  /** Returns a rule that acts as {@link TreeView#transformAllDown}. */
  public static <N, T> Rule<N> topDown(
      String name, Class<T> type, Function<? super T, ? extends N> function) {
    return new Rule<>(name, type, Order.TOP_DOWN, null, function, null);
  }

  /**
   * Returns a rule that gets only the root, if it is of the type, and does its own traversal. It is
   * an error to run it on a family that has no such nodes.
   */
  public static <N, T> Rule<N> wholeTree(
      String name, Class<T> type, Function<? super T, ? extends N> function) {
    return new Rule<>(name, type, Order.ROOT_ONLY, null, function, null);
  }

  // These are no overloads, which would make a reference such as Neg::new ambiguous.

  /** As {@link #bottomUp}, for a function that also takes the node's place and the run's value. */
  public static <N, T> Rule<N> bottomUpWithContext(
      String name, Class<T> type, BiFunction<? super T, RuleContext, ? extends N> function) {
    return new Rule<>(name, type, Order.BOTTOM_UP, null, null, function);
  }

  /** As {@link #topDown}, for a function that also takes the node's place and the run's value. */
  public static <N, T> Rule<N> topDownWithContext(
      String name, Class<T> type, BiFunction<? super T, RuleContext, ? extends N> function) {
    return new Rule<>(name, type, Order.TOP_DOWN, null, null, function);
  }

  /** As {@link #wholeTree}, for a function that also takes the run's value. */
  public static <N, T> Rule<N> wholeTreeWithContext(
      String name, Class<T> type, BiFunction<? super T, RuleContext, ? extends N> function) {
    return new Rule<>(name, type, Order.ROOT_ONLY, null, null, function);
  }

  /**
   * Returns a copy that promises to be <b>a function of its node alone</b>. An executor may then
   * leave out or repeat a call, and make the calls in any order. It reads a shared subtree once,
   * and keeps it shared.
   *
   * @throws IllegalArgumentException if this rule takes a context
   */
  public Rule<N> pure() {
    checkMayBePure();
    return new Rule<>(name, type, order, original(), function, null);
  }

  /** Returns the name that errors, traces and metrics use. */
  public String name() {
    return name;
  }

  /** Returns the class of the nodes that this rule is offered. */
  public Class<?> type() {
    return type;
  }

  /**
   * Runs one pass of this rule alone.
   *
   * @throws RuleException if the tree cannot hold this rule's class, if the function throws, or if
   *     its result is null or does not fit its slot
   */
  public <R> R apply(TreeView<R> tree) {
    return run(tree, null);
  }

  /** As {@link #apply(TreeView)}, with a value for the rule's context. */
  public <R> R apply(TreeView<R> tree, Object value) {
    return run(tree, Objects.requireNonNull(value, "value"));
  }

  /**
   * Offers this rule one node, and returns the whole tree. The path is such as {@code
   * "condition.args[1]"}, or empty for the root.
   *
   * @throws dev.treenode.TreeException if the tree has no such path
   * @throws IllegalArgumentException if the node there is not one that this rule is offered
   */
  public <R> R applyAt(TreeView<R> tree, String path) {
    return only(tree, path).apply(tree);
  }

  /** As {@link #applyAt(TreeView, String)}, with a value for the rule's context. */
  public <R> R applyAt(TreeView<R> tree, String path, Object value) {
    return only(tree, path).apply(tree, value);
  }

  /** Runs one pass, and returns its calls in order. They show why a rule does not fire. */
  public List<RuleOffer> offers(TreeView<?> tree) {
    return record(tree, null);
  }

  /** As {@link #offers(TreeView)}, with a value for the rule's context. */
  public List<RuleOffer> offers(TreeView<?> tree, Object value) {
    return record(tree, Objects.requireNonNull(value, "value"));
  }

  /** Returns the name. */
  @Override
  public String toString() {
    return name;
  }

  /**
   * Returns whether this takes neither a context nor the whole tree, as a search needs.
   *
   * @hidden
   */
  public boolean isLocal() {
    return !takesContext() && order != Order.ROOT_ONLY;
  }

  /**
   * Fails if a search, which stays in its tree's family, has no node to offer this rule.
   *
   * @hidden
   */
  public void checkAliveInFamily(Root tree) {
    selectionIn(tree.along(Edges.ALL));
    try {
      tree.along(Edges.CHILDREN).select(type);
    } catch (TreeException inner) {
      throw RuleException.dead(
          this,
          new TreeException(
              type.getName() + " is of another family, whose nodes are data to a search."));
    }
  }

  /**
   * Calls a local rule on a node, and names the rule unless it returns a node of the same family.
   *
   * @hidden
   */
  public Object offerLocally(NodeType nodeType, Object node) {
    Object result = offer(nodeType, node, null);
    Class<?> family = nodeType.family().rootType();
    if (!family.isInstance(result)) {
      throw RuleException.afterRewrite(
          this, new Root(nodeType, node), Misfit.expected(family, result));
    }
    return result;
  }

  Rule<N> original() {
    return impure == null ? this : impure;
  }

  Order order() {
    return order;
  }

  boolean isPure() {
    return impure != null;
  }

  boolean takesContext() {
    return function == null;
  }

  boolean takes(Object node) {
    return node.getClass() == type || type.isInstance(node);
  }

  void checkMayBePure() {
    if (takesContext()) {
      throw new IllegalArgumentException(
          "Rule " + name + " takes a context, so it cannot be pure or fused");
    }
  }

  /**
   * Returns what a plain pass of this rule goes through in a tree of some family.
   *
   * @throws RuleException if no such tree has a node to offer this rule
   */
  Selection selectionIn(Root tree) {
    Selection offered;
    try {
      offered = tree.select(type);
    } catch (TreeException outOfReach) {
      throw RuleException.dead(this, outOfReach);
    }
    if (order == Order.ROOT_ONLY) {
      checkMayBeRoot(tree);
    }
    // A place needs all its earlier siblings to be counted.
    return takesContext() ? Selection.everything(Edges.ALL) : offered.withAncestors();
  }

  private void checkMayBeRoot(Root tree) {
    Family family = tree.type().family();
    Class<?> root = family.rootType();
    // An open family may gain a node with any interface, except another family's root.
    boolean possible =
        root.isAssignableFrom(type)
            || type.isAssignableFrom(root)
            || family.types().stream().anyMatch(each -> each.mayBe(type))
            || (family.isOpenAt(root) && !SelfDescribing.class.isAssignableFrom(type));
    if (!possible) {
      throw RuleException.neverTheRoot(this, tree);
    }
  }

  /** Calls the function, and names this rule if it fails. */
  Object offer(NodeType nodeType, Object node, @Nullable RuleContext context) {
    Object result;
    try {
      result = call(node, context);
    } catch (Exception e) {
      throw RuleException.thrown(this, new Root(nodeType, node), e);
    }
    if (result == null) {
      throw RuleException.returnedNull(this, new Root(nodeType, node));
    }
    return result;
  }

  private @Nullable Object call(Object node, @Nullable RuleContext context) {
    return function != null
        ? function.apply(node)
        : Objects.requireNonNull(withContext).apply(node, Objects.requireNonNull(context));
  }

  private <R> R run(TreeView<R> view, @Nullable Object value) {
    Root tree = view.treeNodeRoot().along(Edges.ALL);
    try (RuleCalls calls = new RuleCalls(value, null, /* measured= */ false)) {
      calls.growth = new Growth(name, Batch.DEFAULT_GROWTH_LIMIT, tree);
      return (R) PlainPass.run(calls, this, tree, isPure()).node();
    }
  }

  /** Returns a rule that is this one at a path, and declines everywhere else. */
  private Rule<N> only(TreeView<?> tree, String path) {
    Cursor<Object> target = Cursor.of(tree.acrossFamilies()).follow(path);
    if (!takes(target.node()) || (order == Order.ROOT_ONLY && target.depth() > 0)) {
      throw new IllegalArgumentException("Rule " + name + " is never offered the " + target);
    }
    BiFunction<Object, RuleContext, @Nullable Object> atPath =
        (node, context) ->
            node == target.node()
                    && context.depth() == target.depth()
                    && context.path().equals(path)
                ? call(node, context)
                : node;
    return new Rule<>(name, type, Order.BOTTOM_UP, null, null, atPath);
  }

  private List<RuleOffer> record(TreeView<?> tree, @Nullable Object value) {
    List<RuleOffer> offers = new ArrayList<>();
    BiFunction<Object, RuleContext, @Nullable Object> recording =
        (node, context) -> {
          Object result = call(node, context);
          TreeView<?> view = context.viewOf(node);
          offers.add(
              new RuleOffer(
                  view,
                  context,
                  result != null && RuleChange.isChange(view.treeNodeRoot().type(), node, result)));
          return result;
        };
    new Rule<>(name, type, order, null, null, recording).run(tree, value);
    return List.copyOf(offers);
  }
}
