package dev.treenode;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a component, or a field or accessor of a class that a component holds, as data. Nodes
 * inside it are not traversed, and a rebuild copies it as it is. For a class that you cannot edit,
 * mark the parameter of its {@link Rebuild} method.
 */
@Documented
// On a record it must reach the accessor, since Gradle tracks nothing else across projects.
@Target({
  ElementType.RECORD_COMPONENT,
  ElementType.FIELD,
  ElementType.METHOD,
  ElementType.PARAMETER
})
@Retention(RetentionPolicy.RUNTIME)
public @interface NotChild {}
