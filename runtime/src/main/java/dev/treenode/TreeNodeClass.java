package dev.treenode;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a tree node. Annotate a type {@code X}, and add the generated {@code XOps} to its
 * supertypes.
 *
 * <pre>{@code
 * @TreeNodeClass
 * public sealed interface Expr extends ExprOps {
 *   record Lit(int value) implements Expr {}
 *   record Add(Expr left, Expr right) implements Expr {}
 * }
 * }</pre>
 *
 * <p>On a sealed interface this covers every permitted record and enum. In an open family, annotate
 * each record. An annotated record also gets a copy method for each component.
 */
@Documented
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.CLASS)
public @interface TreeNodeClass {
  /** Whether a sealed root gets {@code accept} methods, two visitors, a scanner and a rewriter. */
  boolean visitors() default true;
}
