package dev.treenode;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the root of a family of tree nodes. A sealed interface {@code X} needs nothing else: every
 * record and enum that it permits is covered, and {@code XTrees.of(node)} gives a {@link TreeView}.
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
}
