package dev.treenode;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a component, or every component of a type, as carried like {@link Meta}: rebuilds keep it,
 * and structural equality, hashes, product elements, printing and diffs leave it out.
 *
 * <p>For a class, mark the field, the accessor or the parameter of the {@link Rebuild} method. For
 * a type that you cannot edit, use {@link TreeNodeClass#metadata}.
 */
@Documented
@Target({
  ElementType.TYPE,
  ElementType.RECORD_COMPONENT,
  ElementType.FIELD,
  ElementType.METHOD,
  ElementType.PARAMETER
})
@Retention(RetentionPolicy.CLASS)
public @interface Metadata {}
