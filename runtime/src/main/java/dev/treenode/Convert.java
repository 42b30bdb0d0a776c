package dev.treenode;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a static method of an {@linkplain TreeNodeClass#adapters adapter} that converts what a
 * getter gives to what a constructor, factory or builder takes. It serves the whole family,
 * wherever those two types differ in this way.
 */
@Documented
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.CLASS)
public @interface Convert {
  /**
   * Whether an empty {@code Optional} is left out and not converted, where an overload of the
   * constructor lacks that parameter.
   */
  boolean omitsEmpty() default false;
}
