package dev.treenode.samples.benchmarks.real;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Hashes the calls and returns in a result, on which all three kinds of Java tree agree. It is a
 * sum, since they keep children in different orders.
 */
final class JavaDigest {
  private JavaDigest() {}

  /** JavaParser has a statement, and not a call, for {@code this(...)} and {@code super(...)}. */
  static int ofCall(String name) {
    return name.equals("this") || name.equals("super") ? 0 : name.hashCode();
  }

  /** Hashes a return by its value, if that is a boolean literal. */
  static int ofReturn(@Nullable Object value) {
    return value instanceof Boolean ? value.hashCode() : 1;
  }

  /** Hashes the nodes of a list without their children, or else a whole tree. */
  static int of(Object described) {
    return described instanceof List<?> nodes
        ? nodes.stream().mapToInt(node -> ofNode((Syntax) node)).sum()
        : ofAll(described);
  }

  private static int ofAll(@Nullable Object value) {
    int sum = 0;
    if (value instanceof Syntax node) {
      sum = ofNode(node) + ofAll(node.parts());
    } else if (value instanceof List<?> parts) {
      for (Object part : parts) {
        sum += ofAll(part);
      }
    }
    return sum;
  }

  private static int ofNode(Syntax node) {
    return switch (node.type()) {
      case "Call" -> ofCall(String.valueOf(node.parts().get(2)));
      case "Return" ->
          ofReturn(
              node.parts().get(0) instanceof Syntax value && value.type().equals("BooleanLiteral")
                  ? value.parts().get(0)
                  : null);
      default -> 0;
    };
  }
}
