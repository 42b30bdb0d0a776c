package dev.treenode.internal;

import dev.treenode.TreeException;
import dev.treenode.spi.Product;
import org.jspecify.annotations.Nullable;

/** A value that its slot cannot hold. Each container on the way out adds its step to the path. */
final class Misfit extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String problem;
  private String path = "";

  Misfit(String problem) {
    super(null, null, false, false);
    this.problem = problem;
  }

  static Misfit expected(Class<?> type, @Nullable Object actual) {
    return new Misfit(
        "expected "
            + shortName(type)
            + ", but got "
            + (actual == null ? "null" : shortName(actual.getClass())));
  }

  Misfit under(String step) {
    path = step + path;
    return this;
  }

  Misfit underKey(@Nullable Object key) {
    // Other keys may hold nodes, whose toString recurses.
    boolean plain =
        key == null || key instanceof String || key instanceof Number || key instanceof Enum<?>;
    return under("[" + (plain ? key : "a key") + "]");
  }

  TreeException in(Product record) {
    return in(record, "");
  }

  TreeException in(Product record, String position) {
    return new TreeException(
        "Cannot set " + record.simpleName() + path + position + ": " + problem);
  }

  static String shortName(Class<?> type) {
    String name = type.getTypeName();
    return name.substring(name.lastIndexOf('.') + 1).replace('$', '.');
  }
}
