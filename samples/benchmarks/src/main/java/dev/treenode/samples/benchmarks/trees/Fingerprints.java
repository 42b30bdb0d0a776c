package dev.treenode.samples.benchmarks.trees;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;

/** Hashes a result so that the same answer has the same hash, whichever library gave it. */
final class Fingerprints {
  private Fingerprints() {}

  /** Builds a tree, calls an operation on it once, and hashes the result. */
  static <T> int ofCall(Model<T> model, String operation, Blueprint tree) {
    return of(model, model.operation(operation).bind(Disguise.NONE).apply(tree.build(model)));
  }

  @SuppressWarnings("unchecked") // The model has said that it is one of its nodes.
  static <T> int of(Model<T> model, Object original) {
    Object result = model.inJdkTypes(original);
    if (model.isNode(result)) {
      return Blueprint.of(model, (T) result).fingerprint();
    } else if (result instanceof Optional<?> optional) {
      return optional.map(value -> 1 + of(model, value)).orElse(0);
    } else if (result instanceof Iterable<?> elements) {
      int hash = 1;
      for (Object element : elements) {
        hash = 31 * hash + of(model, element);
      }
      return hash;
    } else if (result instanceof Sum sum) {
      return Long.hashCode(sum.total());
    } else if (result instanceof Number number) {
      return Long.hashCode(number.longValue());
    } else if (result instanceof String text) {
      return text.startsWith("[") ? ofJson(text) : text.hashCode();
    } else if (result instanceof Boolean answer) {
      return answer.hashCode();
    }
    throw new IllegalArgumentException("No fingerprint for " + result.getClass());
  }

  /**
   * Leaves out what must differ: the packages of the classes, and the indices of children, which
   * Spark gets wrong when two siblings are equal.
   */
  private static int ofJson(String text) {
    try {
      return new ObjectMapper()
          .readTree(text)
          .valueStream()
          .map(
              node ->
                  List.of(
                      node.required("class").asText().replaceFirst(".*[.$]", ""),
                      node.required("num-children").asText(),
                      node.path("name").asText(),
                      node.path("value").asText()))
          .toList()
          .hashCode();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
