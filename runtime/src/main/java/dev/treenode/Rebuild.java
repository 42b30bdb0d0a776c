package dev.treenode;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the constructor or static factory that rebuilds a node or a helper. It stands in the type,
 * or in one of the family's {@linkplain TreeNodeClass#adapters adapters}.
 *
 * <p>Its parameters name the components: {@code x} is read by {@code x()}, {@code getX()}, {@code
 * isX()} or a field {@code x}. A node's factory may return a wider type, and so may normalise.
 *
 * <pre>{@code
 * record Not(Formula operand) implements Formula {
 *   @Rebuild
 *   static Formula of(Formula operand) {
 *     return operand instanceof Not not ? not.operand() : new Not(operand);
 *   }
 * }
 * }</pre>
 */
@Documented
@Target({ElementType.CONSTRUCTOR, ElementType.METHOD})
@Retention(RetentionPolicy.CLASS)
public @interface Rebuild {
  /** The type that an adapter rebuilds, where that is not the type that it returns. */
  Class<?> value() default void.class;

  /**
   * The fields and abstract accessors that follow from the components, such as a cached hash. Any
   * other that no parameter names is a compile error, since a rebuild would lose it.
   */
  String[] derived() default {};
}
