package dev.treenode.samples.benchmarks.trees;

import java.util.Optional;
import java.util.regex.Pattern;

/** Hashes a result so that the same answer has the same hash, whichever library gave it. */
final class Fingerprints {
  /** JSON names each library's own classes, so the package and any outer class are left out. */
  private static final Pattern QUALIFIER =
      Pattern.compile("(?<=\"class\":\")[^\"]*[.$]|(?<=\"class\" : \")[^\"]*[.$]");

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
      return QUALIFIER.matcher(text).replaceAll("").hashCode();
    } else if (result instanceof Boolean answer) {
      return answer.hashCode();
    }
    throw new IllegalArgumentException("No fingerprint for " + result.getClass());
  }
}
