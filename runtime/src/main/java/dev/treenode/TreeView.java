package dev.treenode;

import dev.treenode.internal.Alternatives;
import dev.treenode.internal.Children;
import dev.treenode.internal.Fold;
import dev.treenode.internal.LazyOrder;
import dev.treenode.internal.Products;
import dev.treenode.internal.Reads;
import dev.treenode.internal.Rewrites;
import dev.treenode.internal.text.Dot;
import dev.treenode.internal.text.Drawing;
import dev.treenode.internal.text.Json;
import dev.treenode.internal.text.Outline;
import dev.treenode.print.PrintOptions;
import dev.treenode.spi.Comparison;
import dev.treenode.spi.Edges;
import dev.treenode.spi.Hasher;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Root;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable tree, with every operation on it. {@code ExprTrees.of(expr)} gives the view of any
 * node of a family {@code Expr}, and a {@link TreeNode} is its own view.
 *
 * <p>Every method is safe at any depth, and leaves its input as it is. A rule declines by returning
 * its argument, and <b>changed means another object</b>. Children are taken in declaration order. A
 * subtree that is shared is visited once for each path. Returned lists are unmodifiable.
 *
 * @param <N> the root type of the family
 */
// The engines are untyped, and a rebuild checks each slot. Javadoc does allow @hidden on methods.
@SuppressWarnings({"unchecked", "InvalidBlockTag"})
public interface TreeView<N> {
  // Structure

  /** Returns the nodes of this family that this node holds. */
  default List<N> children() {
    return Children.of(treeNodeRoot());
  }

  /**
   * Returns this node with other children, or itself if they are the same objects.
   *
   * @throws TreeException if the count is wrong, or a child does not fit its slot
   */
  default N withNewChildren(List<? extends N> children) {
    return (N) Children.replace(treeNodeRoot(), children);
  }

  /** Returns this node with a function applied to each child, or itself if none changes. */
  default N mapChildren(Function<? super N, ? extends N> function) {
    return (N) Children.map(treeNodeRoot(), Object.class, function);
  }

  /** Returns whether one of the children {@linkplain #fastEquals equals} a node. */
  default boolean containsChild(N node) {
    return Children.contains(treeNodeRoot(), node);
  }

  /**
   * Returns a view of each node of another family that this node holds, such as a plan's
   * expressions.
   */
  default List<TreeView<?>> innerChildren() {
    return views(treeNodeRoot().along(Edges.INNER_CHILDREN));
  }

  /** Returns the inner children that are instances of a type. */
  default <T> List<T> innerChildren(Class<T> type) {
    return Children.of(treeNodeRoot().along(Edges.INNER_CHILDREN), type);
  }

  /** Returns a view of each child and inner child, together in declaration order. */
  default List<TreeView<?>> allChildren() {
    return views(treeNodeRoot().along(Edges.ALL));
  }

  /** Returns the node that this is a view of, which must be an instance of a type. */
  default <T> T rootAs(Class<T> type) {
    return type.cast(treeNodeRoot().node());
  }

  /**
   * Returns a node of this class with other product elements, and with this node's {@link Meta}.
   *
   * @throws TreeException if the count or a type is wrong
   */
  default N makeCopy(@Nullable Object... elements) {
    Root root = treeNodeRoot();
    // Java passes a lone null as the array itself.
    return (N) root.type().withElements(root.node(), elements == null ? new Object[1] : elements);
  }

  /** Returns the record's name less a trailing {@code Exec}, or the constant's. */
  String nodeName();

  /** Returns the number of nodes in this tree. */
  default long treeSize() {
    return Reads.size(treeNodeRoot());
  }

  /** Returns the number of nodes on the longest path down; for a leaf, 1. */
  default int treeHeight() {
    return Reads.height(treeNodeRoot());
  }

  // Product

  /** Returns the number of product elements: the components, less a {@link Meta}. */
  default int productArity() {
    return treeNodeRoot().type().arity();
  }

  /** Returns the value of a product element. */
  default @Nullable Object productElement(int index) {
    return Products.element(treeNodeRoot(), index);
  }

  /** Returns the name of a product element. */
  default String productElementName(int index) {
    NodeType type = treeNodeRoot().type();
    return type.name(type.component(index));
  }

  /** Returns the product elements in order. */
  default Iterator<@Nullable Object> productIterator() {
    return Products.iterator(treeNodeRoot());
  }

  /** Returns a function's result for each product element. */
  default <R extends @Nullable Object> List<R> mapProductIterator(
      Function<@Nullable Object, ? extends R> function) {
    return Products.map(treeNodeRoot(), function);
  }

  // Read

  /** Runs an action on each node, before its children. */
  default void foreach(Consumer<? super N> action) {
    Reads.down(treeNodeRoot(), action);
  }

  /** Runs an action on each node, after its children. */
  default void foreachUp(Consumer<? super N> action) {
    Reads.up(treeNodeRoot(), action);
  }

  /** Returns a function's result for each node, in pre-order. */
  default <R extends @Nullable Object> List<R> map(Function<? super N, ? extends R> function) {
    return Reads.collect(
        treeNodeRoot(), Object.class, Objects.requireNonNull(function, "function"));
  }

  /** Returns a function's results for each node, joined in pre-order. */
  default <R extends @Nullable Object> List<R> flatMap(
      Function<? super N, ? extends Iterable<? extends R>> function) {
    return Reads.<N, R>gather(treeNodeRoot(), add -> node -> function.apply(node).forEach(add));
  }

  /**
   * Returns the instances of a type, in pre-order.
   *
   * @throws TreeException if no node of this family can be one, as does every search or rewrite by
   *     type. Nodes of other families are found from {@link #acrossFamilies()}.
   */
  default <T> List<T> collect(Class<T> type) {
    return Reads.<T, T>collect(treeNodeRoot(), type, null);
  }

  /** Returns a function's result for each instance of a type, in pre-order. */
  default <T, R extends @Nullable Object> List<R> collect(
      Class<T> type, Function<? super T, ? extends R> function) {
    return Reads.collect(treeNodeRoot(), type, Objects.requireNonNull(function, "function"));
  }

  /** Returns the results of a function that are present, in pre-order. */
  default <R> List<R> collect(Function<? super N, ? extends Optional<? extends R>> function) {
    return Reads.<N, R>gather(treeNodeRoot(), add -> node -> function.apply(node).ifPresent(add));
  }

  /** Returns the first instance of a type in pre-order. */
  default <T> Optional<T> collectFirst(Class<T> type) {
    return Reads.<T>find(treeNodeRoot(), type, node -> true);
  }

  /** Returns a function's result for the first instance of a type; a null result passes it over. */
  default <T, R> Optional<R> collectFirst(
      Class<T> type, Function<? super T, ? extends @Nullable R> function) {
    return Reads.<T, R>first(
        treeNodeRoot(), type, node -> Optional.ofNullable(function.apply(node)));
  }

  /** Returns the first result of a function that is present, and looks no further. */
  default <R> Optional<R> collectFirst(
      Function<? super N, ? extends Optional<? extends R>> function) {
    return Reads.<N, R>first(treeNodeRoot(), Object.class, function);
  }

  /** Returns the nodes without children, from left to right. */
  default List<N> collectLeaves() {
    return Reads.leaves(treeNodeRoot());
  }

  /** Returns the first node in pre-order that passes a test, and looks no further. */
  default Optional<N> find(Predicate<? super N> predicate) {
    return Reads.<N>find(treeNodeRoot(), Object.class, predicate);
  }

  /** Returns whether any node passes a test. */
  default boolean exists(Predicate<? super N> predicate) {
    return find(predicate).isPresent();
  }

  /** Returns the nodes lazily, each before its children. */
  default Stream<N> preOrder() {
    return LazyOrder.stream(treeNodeRoot(), true);
  }

  /** Returns the nodes lazily, each after its children. */
  default Stream<N> postOrder() {
    return LazyOrder.stream(treeNodeRoot(), false);
  }

  /** Computes a result for each node from those of its children, and returns this node's. */
  default <R extends @Nullable Object> R fold(BiFunction<? super N, List<R>, R> function) {
    return Fold.<N, R>over(treeNodeRoot(), function);
  }

  // Rewrite

  /** The same as {@link #transformDown(Function)}. */
  default N transform(Function<? super N, ? extends N> rule) {
    return transformDown(rule);
  }

  /** The same as {@link #transformDown(Class, Function)}. */
  default <T extends N> N transform(Class<T> type, Function<? super T, ? extends N> rule) {
    return transformDown(type, rule);
  }

  /**
   * Applies a rule to this node, and then within the children of the result. A replacement is not
   * itself offered to the rule.
   *
   * @throws TreeException if a result is null or does not fit its slot, or if the rule replaces a
   *     node more than 2,500,000 levels down, as one that wraps its match does
   */
  default N transformDown(Function<? super N, ? extends N> rule) {
    return (N) Rewrites.down(treeNodeRoot(), Object.class, rule);
  }

  /** As {@link #transformDown(Function)}, for the instances of a type. */
  default <T extends N> N transformDown(Class<T> type, Function<? super T, ? extends N> rule) {
    return (N) Rewrites.down(treeNodeRoot(), type, rule);
  }

  /**
   * Applies a rule within the children, and then to the node that holds the results. Nodes that the
   * rule makes are not visited.
   *
   * @throws TreeException if a result is null or does not fit its slot
   */
  default N transformUp(Function<? super N, ? extends N> rule) {
    return (N) Rewrites.up(treeNodeRoot(), Object.class, rule);
  }

  /** As {@link #transformUp(Function)}, for the instances of a type. */
  default <T extends N> N transformUp(Class<T> type, Function<? super T, ? extends N> rule) {
    return (N) Rewrites.up(treeNodeRoot(), type, rule);
  }

  /**
   * Returns, lazily, every tree that comes of choosing one of a rule's alternatives for this node,
   * and then within the children of that choice. The leftmost child varies fastest.
   *
   * <p>A rule declines by returning {@code List.of(node)}. With no alternatives, it drops every
   * tree that needs the node. Alternatives are read only as far as the stream is, and the rule is
   * asked about a node again for each combination to its right.
   *
   * @throws TreeException from the stream, as {@link #transformDown(Function)} does
   */
  default Stream<N> multiTransformDown(Function<? super N, ? extends Iterable<? extends N>> rule) {
    return Alternatives.<N, N>stream(treeNodeRoot(), Object.class, rule);
  }

  /** As {@link #multiTransformDown(Function)}, for the instances of a type. */
  default <T extends N> Stream<N> multiTransformDown(
      Class<T> type, Function<? super T, ? extends Iterable<? extends N>> rule) {
    return Alternatives.<N, T>stream(treeNodeRoot(), type, rule);
  }

  // Across families

  /** Returns a view of this tree whose every operation also enters inner children. */
  default AllFamiliesView<N> acrossFamilies() {
    return new AllFamiliesView<>(treeNodeRoot());
  }

  /** Returns this node with a function applied to each inner child that is of a type. */
  default <M, T> N mapInnerChildren(Class<T> type, Function<? super T, ? extends M> function) {
    return (N) Children.map(treeNodeRoot().along(Edges.INNER_CHILDREN), type, function);
  }

  /** Short for {@code acrossFamilies().collect(type)}. */
  default <T> List<T> collectAll(Class<T> type) {
    return acrossFamilies().collect(type);
  }

  /** Short for {@code acrossFamilies().transformDown(type, rule)}. */
  default <M, T> N transformAllDown(Class<T> type, Function<? super T, ? extends M> rule) {
    return acrossFamilies().transformDown(type, rule);
  }

  /** Short for {@code acrossFamilies().transformUp(type, rule)}. */
  default <M, T> N transformAllUp(Class<T> type, Function<? super T, ? extends M> rule) {
    return acrossFamilies().transformUp(type, rule);
  }

  // Compare

  /** Returns whether the other is the same object, or else {@link #structurallyEquals}. */
  default boolean fastEquals(@Nullable Object other) {
    return this == other || structurallyEquals(other);
  }

  /**
   * Returns whether two trees have the same classes and equal product elements throughout. Unlike a
   * record's {@code equals}, this is safe at any depth and compares arrays by element. The other
   * may be a node or a view.
   */
  default boolean structurallyEquals(@Nullable Object other) {
    Root root = treeNodeRoot();
    return Comparison.equal(
        root.type(),
        root.node(),
        other instanceof View<?> view ? view.treeNodeRoot().node() : other);
  }

  /** Returns a hash that agrees with {@link #structurallyEquals}. */
  default int structuralHash() {
    Root root = treeNodeRoot();
    return Hasher.of(root.type(), root.node());
  }

  // Print

  /** Returns this node's name and data on one line, such as {@code Lit 1}. */
  String simpleString();

  /** Returns the label in {@link #treeString()}; by default the simple one. */
  String verboseString();

  /** Returns the fullest label; by default the verbose one. */
  String verboseStringWithSuffix();

  /** Draws this tree with one node on each line, under {@link PrintOptions#DEFAULT}. */
  default String treeString() {
    return treeString(PrintOptions.DEFAULT);
  }

  /** Draws this tree with one node on each line. */
  default String treeString(PrintOptions options) {
    return Drawing.plain(treeNodeRoot(), options);
  }

  /** Streams {@link #treeString(PrintOptions)}. */
  default void treeString(PrintOptions options, Appendable out) throws IOException {
    Drawing.plain(treeNodeRoot(), options, out);
  }

  /** As {@link #treeString()}, with each line's number for {@link #apply(int)} before it. */
  default String numberedTreeString() {
    return numberedTreeString(PrintOptions.DEFAULT);
  }

  /** As {@link #numberedTreeString()}, with options. */
  default String numberedTreeString(PrintOptions options) {
    return Drawing.numbered(treeNodeRoot(), options);
  }

  /**
   * Returns a view of the node with a number in {@link #numberedTreeString()}, which may be an
   * inner child.
   *
   * @throws IndexOutOfBoundsException if no node has the number
   */
  default TreeView<?> apply(int number) {
    return apply(number, PrintOptions.DEFAULT);
  }

  /** As {@link #apply(int)}, for {@link #numberedTreeString(PrintOptions)}. */
  default TreeView<?> apply(int number, PrintOptions options) {
    return ofRoot(Outline.nodeNumbered(treeNodeRoot(), number, options));
  }

  /**
   * Returns a JSON array of the nodes in pre-order, each with its class, its number of children and
   * its product elements. A child is written as its index among its siblings.
   *
   * @throws TreeException if the text would be longer than 200,000,000 characters
   */
  default String toJSON() {
    return Json.of(treeNodeRoot(), false);
  }

  /** Streams {@link #toJSON()}, with no limit on its length. */
  default void toJSON(Appendable out) throws IOException {
    Json.stream(treeNodeRoot(), out);
  }

  /** As {@link #toJSON()}, indented. */
  default String prettyJson() {
    return Json.of(treeNodeRoot(), true);
  }

  /** Returns this tree in Graphviz's DOT language. A shared node is drawn once. */
  default String toDot() {
    return toDot(PrintOptions.DEFAULT);
  }

  /** As {@link #toDot()}, with options. A graph is never cut, so their length does not apply. */
  default String toDot(PrintOptions options) {
    return Dot.of(treeNodeRoot(), options);
  }

  // Metadata

  /** Returns the {@link Meta} component, or {@link Meta#NONE} if there is none. */
  default Meta meta() {
    Root root = treeNodeRoot();
    return root.type().meta(root.node());
  }

  /**
   * Returns this node with another {@link Meta}.
   *
   * @throws TreeException if the record has no such component, and so would lose it
   */
  default N withMeta(Meta meta) {
    Root root = treeNodeRoot();
    return (N) root.type().withMeta(root.node(), meta);
  }

  // For the engines

  /**
   * Returns this view as the engines take it.
   *
   * @hidden
   */
  Root treeNodeRoot();

  /**
   * Returns the view of a node that an engine has found.
   *
   * @hidden
   */
  static TreeView<?> ofRoot(Root root) {
    return root.node() instanceof TreeNode<?> node ? node : new View<>(root.along(Edges.CHILDREN));
  }

  private static List<TreeView<?>> views(Root parent) {
    return Children.mapRoots(parent, (child, position) -> ofRoot(child));
  }
}
