package dev.treenode;

import dev.treenode.internal.AllFamiliesWalker;
import dev.treenode.internal.Alternatives;
import dev.treenode.internal.Children;
import dev.treenode.internal.Fold;
import dev.treenode.internal.LazyOrder;
import dev.treenode.internal.OpenWalker;
import dev.treenode.internal.Products;
import dev.treenode.internal.Reads;
import dev.treenode.internal.StructuralHash;
import dev.treenode.internal.text.DefaultLabel;
import dev.treenode.internal.text.Dot;
import dev.treenode.internal.text.Drawing;
import dev.treenode.internal.text.Json;
import dev.treenode.internal.text.Numbering;
import dev.treenode.print.PrintOptions;
import dev.treenode.spi.ChildMapper;
import dev.treenode.spi.Comparison;
import dev.treenode.spi.HookWalker;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Walker;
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
 * An immutable tree. Do not implement this by hand: see {@link TreeNodeClass}.
 *
 * <p>Every method is safe at any depth, and leaves its input as it is. A rule declines by returning
 * its argument, and <b>changed means another object</b>. Children are taken in declaration order. A
 * subtree that is shared is visited once for each path. Returned lists are unmodifiable.
 *
 * @param <N> the root type of the family
 */
// The engines are untyped, and a rebuild checks each slot. Javadoc does allow @hidden on methods.
@SuppressWarnings({"unchecked", "InvalidBlockTag"})
public interface TreeNode<N extends TreeNode<N>> {
  // Structure

  /** Returns the nodes of this family that this node holds. */
  default List<N> children() {
    return Children.of(this);
  }

  /**
   * Returns this node with other children, or itself if they are the same objects.
   *
   * @throws TreeException if the count is wrong, or a child does not fit its slot
   */
  default N withNewChildren(List<? extends N> children) {
    return (N) Children.replace(this, children);
  }

  /** Returns this node with a function applied to each child, or itself if none changes. */
  default N mapChildren(Function<? super N, ? extends N> function) {
    return (N) treeWalker().onExit(Object.class, function).rewriteChildren(this);
  }

  /** Returns whether one of the children {@linkplain #fastEquals equals} a node. */
  default boolean containsChild(N node) {
    return children().stream().anyMatch(child -> child.fastEquals(node));
  }

  /** Returns the nodes of other families that this node holds, such as a plan's expressions. */
  default List<TreeNode<?>> innerChildren() {
    return Children.inner(this, Object.class);
  }

  /** Returns the inner children that are instances of a type. */
  default <T> List<T> innerChildren(Class<T> type) {
    return Children.inner(this, type);
  }

  /** Returns the children, and then the inner children. */
  default List<TreeNode<?>> allChildren() {
    return Children.all(this);
  }

  /**
   * Returns a node of this class with other product elements, and with this node's {@link Meta}.
   *
   * @throws TreeException if the count or a type is wrong
   */
  default N makeCopy(@Nullable Object... elements) {
    return (N) Products.makeCopy(this, elements);
  }

  /**
   * Returns the record's name less a trailing {@code Exec}, or the constant's. May be overridden.
   */
  default String nodeName() {
    return treeNodeType().nodeName(this);
  }

  /** Returns the number of nodes in this tree. */
  default long treeSize() {
    return Reads.size(this);
  }

  /** Returns the number of nodes on the longest path down; for a leaf, 1. */
  default int treeHeight() {
    return Reads.height(this);
  }

  // Product

  /** Returns the number of product elements: the components, less a {@link Meta}. */
  default int productArity() {
    return Products.arity(treeNodeType());
  }

  /** Returns the value of a product element. */
  default @Nullable Object productElement(int index) {
    NodeType type = treeNodeType();
    return type.get(this, Products.component(type, index));
  }

  /** Returns the name of a product element. */
  default String productElementName(int index) {
    NodeType type = treeNodeType();
    return type.name(Products.component(type, index));
  }

  /** Returns the product elements in order. */
  default Iterator<@Nullable Object> productIterator() {
    return Products.iterator(this);
  }

  /** Returns a function's result for each product element. */
  default <R extends @Nullable Object> List<R> mapProductIterator(
      Function<@Nullable Object, ? extends R> function) {
    return Products.map(this, function);
  }

  // Read

  /** Runs an action on each node, before its children. */
  default void foreach(Consumer<? super N> action) {
    treeWalker().reading(action).read(this);
  }

  /** Runs an action on each node, after its children. */
  default void foreachUp(Consumer<? super N> action) {
    treeWalker().readingOnExit(action).read(this);
  }

  /** Returns a function's result for each node, in pre-order. */
  default <R extends @Nullable Object> List<R> map(Function<? super N, ? extends R> function) {
    return treeWalker().gather(this, Object.class, Objects.requireNonNull(function, "function"));
  }

  /** Returns a function's results for each node, joined in pre-order. */
  default <R extends @Nullable Object> List<R> flatMap(
      Function<? super N, ? extends Iterable<? extends R>> function) {
    return Reads.<N, R>gather(this, add -> node -> function.apply(node).forEach(add));
  }

  /** Returns the instances of a type, in pre-order. */
  default <T> List<T> collect(Class<T> type) {
    return treeWalker().gather(this, type, null);
  }

  /** Returns a function's result for each instance of a type, in pre-order. */
  default <T, R extends @Nullable Object> List<R> collect(
      Class<T> type, Function<? super T, ? extends R> function) {
    return treeWalker().gather(this, type, Objects.requireNonNull(function, "function"));
  }

  /** Returns the results of a function that are present, in pre-order. */
  default <R> List<R> collect(Function<? super N, ? extends Optional<? extends R>> function) {
    return Reads.<N, R>gather(this, add -> node -> function.apply(node).ifPresent(add));
  }

  /** Returns the first instance of a type in pre-order. */
  default <T> Optional<T> collectFirst(Class<T> type) {
    return Optional.ofNullable((T) treeWalker().search(this, type, node -> true));
  }

  /** Returns a function's result for the first instance of a type; a null result passes it over. */
  default <T, R> Optional<R> collectFirst(
      Class<T> type, Function<? super T, ? extends @Nullable R> function) {
    return Reads.<T, R>first(this, type, node -> Optional.ofNullable(function.apply(node)));
  }

  /** Returns the first result of a function that is present, and looks no further. */
  default <R> Optional<R> collectFirst(
      Function<? super N, ? extends Optional<? extends R>> function) {
    return Reads.<N, R>first(this, Object.class, function);
  }

  /** Returns the nodes without children, from left to right. */
  default List<N> collectLeaves() {
    return Reads.leaves(this);
  }

  /** Returns the first node in pre-order that passes a test, and looks no further. */
  default Optional<N> find(Predicate<? super N> predicate) {
    return Optional.ofNullable((N) treeWalker().search(this, Object.class, predicate));
  }

  /** Returns whether any node passes a test. */
  default boolean exists(Predicate<? super N> predicate) {
    return find(predicate).isPresent();
  }

  /** Returns the nodes lazily, each before its children. */
  default Stream<N> preOrder() {
    return LazyOrder.stream(this, true);
  }

  /** Returns the nodes lazily, each after its children. */
  default Stream<N> postOrder() {
    return LazyOrder.stream(this, false);
  }

  /** Computes a result for each node from those of its children, and returns this node's. */
  default <R extends @Nullable Object> R fold(BiFunction<? super N, List<R>, R> function) {
    return Fold.<N, R>over(this, function);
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
    return (N) treeWalker().onEnter(Object.class, rule).rewrite(this);
  }

  /** As {@link #transformDown(Function)}, for the instances of a type. */
  default <T extends N> N transformDown(Class<T> type, Function<? super T, ? extends N> rule) {
    return (N) treeWalker().onEnter(type, rule).rewrite(this);
  }

  /**
   * Applies a rule within the children, and then to the node that holds the results. Nodes that the
   * rule makes are not visited.
   *
   * @throws TreeException if a result is null or does not fit its slot
   */
  default N transformUp(Function<? super N, ? extends N> rule) {
    return (N) treeWalker().onExit(Object.class, rule).rewrite(this);
  }

  /** As {@link #transformUp(Function)}, for the instances of a type. */
  default <T extends N> N transformUp(Class<T> type, Function<? super T, ? extends N> rule) {
    return (N) treeWalker().onExit(type, rule).rewrite(this);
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
    return Alternatives.<N, N>stream(this, Object.class, rule);
  }

  /** As {@link #multiTransformDown(Function)}, for the instances of a type. */
  default <T extends N> Stream<N> multiTransformDown(
      Class<T> type, Function<? super T, ? extends Iterable<? extends N>> rule) {
    return Alternatives.<N, T>stream(this, type, rule);
  }

  // Across families

  /** Returns this node with a function applied to each inner child that is of a type. */
  default <M extends TreeNode<M>, T extends M> N mapInnerChildren(
      Class<T> type, Function<? super T, ? extends M> function) {
    return (N) Children.mapInner(this, type, function);
  }

  /** As {@link #collect(Class)}, through children and inner children at every level. */
  default <T> List<T> collectAll(Class<T> type) {
    return new AllFamiliesWalker().gather(this, type, null);
  }

  /** As {@link #transformDown(Class, Function)}, through children and inner children. */
  default <M extends TreeNode<M>, T extends M> N transformAllDown(
      Class<T> type, Function<? super T, ? extends M> rule) {
    return (N) new AllFamiliesWalker().onEnter(type, rule).rewrite(this);
  }

  /** As {@link #transformUp(Class, Function)}, through children and inner children. */
  default <M extends TreeNode<M>, T extends M> N transformAllUp(
      Class<T> type, Function<? super T, ? extends M> rule) {
    return (N) new AllFamiliesWalker().onExit(type, rule).rewrite(this);
  }

  // Compare

  /** Returns whether the other is the same object, or else {@link #structurallyEquals}. */
  default boolean fastEquals(@Nullable TreeNode<?> other) {
    return this == other || structurallyEquals(other);
  }

  /**
   * Returns whether two trees have the same classes and equal product elements throughout. Unlike a
   * record's {@code equals}, this is safe at any depth and compares arrays by element.
   */
  default boolean structurallyEquals(@Nullable TreeNode<?> other) {
    return Comparison.equal(this, other, false);
  }

  /** Returns a hash that agrees with {@link #structurallyEquals}. */
  default int structuralHash() {
    return StructuralHash.of(this);
  }

  // Print

  /** Returns this node's name and data on one line, such as {@code Lit 1}. May be overridden. */
  default String simpleString() {
    return DefaultLabel.of(this);
  }

  /** Returns the label in {@link #treeString()}; by default the simple one. May be overridden. */
  default String verboseString() {
    return simpleString();
  }

  /** Returns the fullest label; by default the verbose one. May be overridden. */
  default String verboseStringWithSuffix() {
    return verboseString();
  }

  /** Draws this tree with one node on each line, under {@link PrintOptions#DEFAULT}. */
  default String treeString() {
    return treeString(PrintOptions.DEFAULT);
  }

  /** Draws this tree with one node on each line. */
  default String treeString(PrintOptions options) {
    return Drawing.plain(this, options);
  }

  /** Streams {@link #treeString(PrintOptions)}. */
  default void treeString(PrintOptions options, Appendable out) throws IOException {
    Drawing.plain(this, options, out);
  }

  /** As {@link #treeString()}, with each line's number for {@link #apply(int)} before it. */
  default String numberedTreeString() {
    return numberedTreeString(PrintOptions.DEFAULT);
  }

  /** As {@link #numberedTreeString()}, with options. */
  default String numberedTreeString(PrintOptions options) {
    return Drawing.numbered(this, options);
  }

  /**
   * Returns the node with a number in {@link #numberedTreeString()}, which may be an inner child.
   *
   * @throws IndexOutOfBoundsException if no node has the number
   */
  default TreeNode<?> apply(int number) {
    return apply(number, PrintOptions.DEFAULT);
  }

  /** As {@link #apply(int)}, for {@link #numberedTreeString(PrintOptions)}. */
  default TreeNode<?> apply(int number, PrintOptions options) {
    return Numbering.nodeNumbered(this, number, options);
  }

  /**
   * Returns a JSON array of the nodes in pre-order, each with its class, its number of children and
   * its product elements. A child is written as its index among its siblings.
   *
   * @throws TreeException if the text would be longer than 200,000,000 characters
   */
  default String toJSON() {
    return Json.of(this, false);
  }

  /** Streams {@link #toJSON()}, with no limit on its length. */
  default void toJSON(Appendable out) throws IOException {
    Json.stream(this, out);
  }

  /** As {@link #toJSON()}, indented. */
  default String prettyJson() {
    return Json.of(this, true);
  }

  /** Returns this tree in Graphviz's DOT language. A shared node is drawn once. */
  default String toDot() {
    return toDot(PrintOptions.DEFAULT);
  }

  /** As {@link #toDot()}, with options. A graph is never cut, so their length does not apply. */
  default String toDot(PrintOptions options) {
    return Dot.of(this, options);
  }

  // Metadata

  /** Returns the {@link Meta} component, or {@link Meta#NONE} if there is none. */
  default Meta meta() {
    return Products.meta(this);
  }

  /**
   * Returns this node with another {@link Meta}.
   *
   * @throws TreeException if the record has no such component, and so would lose it
   */
  default N withMeta(Meta meta) {
    return (N) Products.withMeta(this, meta);
  }

  // For generated code

  /**
   * Describes this node's class. If the compiler says that this is missing, annotate the record and
   * add its {@code Ops} interface to its supertypes.
   *
   * @hidden
   */
  NodeType treeNodeType();

  /**
   * Returns a new walker for this family.
   *
   * @hidden
   */
  default Walker treeWalker() {
    return new OpenWalker();
  }

  /**
   * Passes each child to a mapper.
   *
   * @hidden
   */
  default TreeNode<?> treeMapChildren(ChildMapper mapper, int depth) {
    return treeNodeType().mapChildren(this, mapper, depth);
  }

  /**
   * Calls a scanner's or rewriter's walker as a visitor. Unlike {@code accept}, it needs no cast of
   * the node, and the JIT sees none of the user's visitors here.
   *
   * @hidden
   */
  default @Nullable Object treeAccept(HookWalker walker) {
    throw NodeType.unknown(this);
  }

  /**
   * Compares this node with another of its class.
   *
   * @hidden
   */
  default boolean treeEquals(Object other, Comparison comparison, int depth) {
    return treeNodeType().equal(this, other, comparison, depth);
  }
}
