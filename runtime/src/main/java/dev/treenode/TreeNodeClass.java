package dev.treenode;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the root of a family of tree nodes. A sealed interface {@code X} needs nothing else: every
 * record, enum and class that it permits is covered, and {@code XTrees.of(node)} gives a {@link
 * TreeView}.
 *
 * <pre>{@code
 * @TreeNodeClass
 * public sealed interface Expr {
 *   record Lit(int value) implements Expr {}
 *   record Add(Expr left, Expr right) implements Expr {}
 * }
 * }</pre>
 *
 * <p>To have the operations as methods of the nodes, add the generated {@code XOps} to the root's
 * supertypes. In an open family, annotate each record and add its {@code Ops}.
 */
@Documented
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.CLASS)
public @interface TreeNodeClass {
  /** Whether a sealed root gets {@code accept} methods, two visitors, a scanner and a rewriter. */
  boolean visitors() default true;

  /**
   * The root, where it is not the annotated type, such as one in another project's jar. The
   * annotated type then names the generated classes, and counts as one of the {@link #adapters}.
   */
  Class<?> of() default void.class;

  /**
   * The node classes of a hierarchy that is not sealed. Meeting any other is an error. Without
   * them, the package of the root that {@link #of} names is searched.
   */
  Class<?>[] cases() default {};

  /** Further packages to search for node classes, and for the subtypes of components' types. */
  String[] packages() default {};

  /** The classes that the search for node classes leaves out, with their subclasses. */
  Class<?>[] except() default {};

  /**
   * Classes of static methods: {@link Rebuild} factories, {@link Accessor} and {@link Convert}
   * methods, and pairs that turn a container into a supported form and back, such as {@code List<T>
   * unwrap(Seq<T>)} and {@code Seq<T> wrap(List<T>)}. A {@code wrap} may take the old container
   * first. Listing a type that has {@link #of} makes the nodes of its family inner children.
   */
  Class<?>[] adapters() default {};

  /** The types whose components are {@link Metadata}, such as a span in the source. */
  Class<?>[] metadata() default {};

  /**
   * The fields that follow from the components, so that a rebuild need not restore them. {@code
   * "Call.hash"} names one in {@code Call} and its subclasses.
   */
  String[] derived() default {};

  /**
   * The fields, named in the same way, that are not final but never change once a node is built.
   */
  String[] effectivelyFinal() default {};
}
