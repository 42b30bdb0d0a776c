package dev.treenode;

import java.io.Serializable;
import java.util.Objects;

/**
 * A typed key for a value in a {@link Meta}. Two tags are the same key when name and type agree.
 *
 * @param name what the value means
 * @param type the class of the value; for a number or boolean, the boxed one
 * @param <T> the type of the value
 */
public record Tag<T>(String name, Class<T> type) implements Serializable {
  /** Refuses a missing part, and a primitive class, of which no object is an instance. */
  public Tag {
    Objects.requireNonNull(name, "name");
    if (type.isPrimitive()) {
      throw new IllegalArgumentException(
          "Tag " + name + " needs the boxed class of " + type.getName());
    }
  }
}
