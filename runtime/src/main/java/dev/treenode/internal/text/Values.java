package dev.treenode.internal.text;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Tests and converts plain data, such as numbers and optionals, for both labels and JSON. */
final class Values {
  private Values() {}

  /** Returns any of the four kinds of optional as an {@link Optional}, and anything else as is. */
  static @Nullable Object boxOptional(@Nullable Object value) {
    if (value instanceof OptionalInt number) {
      return number.stream().boxed().findAny();
    } else if (value instanceof OptionalLong number) {
      return number.stream().boxed().findAny();
    } else if (value instanceof OptionalDouble number) {
      return number.stream().boxed().findAny();
    }
    return value;
  }

  static boolean isEmptyOptional(@Nullable Object value) {
    return boxOptional(value) instanceof Optional<?> optional && optional.isEmpty();
  }

  /** Returns whether a value is one of the commonest that hold nothing, to spare it other tests. */
  static boolean isScalar(Object value) {
    return value instanceof String
        || value instanceof Integer
        || value instanceof Long
        || value instanceof Double
        || value instanceof Boolean;
  }

  /** Returns the text of a value that cannot be opened, or nothing if making it never ends. */
  static Optional<String> opaqueText(Object value) {
    try {
      return Optional.of(String.valueOf(value.toString()));
    } catch (StackOverflowError endless) {
      // Without reflection, nothing else reveals that a user's class refers to itself.
      return Optional.empty();
    }
  }
}
