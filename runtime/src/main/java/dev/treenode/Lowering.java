package dev.treenode;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a class that translates the trees of one family into another. For {@code Desugar}, the
 * processor generates {@code DesugarBase}: a folder that copies each record to its twin, which has
 * the same simple name and components. The methods for records without a twin are left to you. If
 * {@code Add}'s twin has a further component {@code type}, you write only {@code typeOfAdd}.
 *
 * <pre>
 * &#64;Lowering(from = Surface.class, to = Core.class)
 * class Desugar extends DesugarBase {
 *   public Core foldNeg(Surface.Neg neg, Core operand) {
 *     return new Core.Sub(new Core.Lit(0), operand);
 *   }
 * }
 * </pre>
 */
@Documented
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.CLASS)
public @interface Lowering {
  /** Returns the type that has {@link TreeNodeClass} for the family to translate. */
  Class<?> from();

  /** Returns the type that has {@link TreeNodeClass} for the family of the results. */
  Class<?> to();
}
