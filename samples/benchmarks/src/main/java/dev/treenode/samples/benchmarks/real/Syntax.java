package dev.treenode.samples.benchmarks.real;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A record of a grammar's, in a form that belongs to no family.
 *
 * @param type the record's simple name
 * @param parts its components. Each is a string, an integer, a boolean, a {@code Syntax}, a list of
 *     those, or null, which is also an empty {@code Optional}.
 */
public record Syntax(String type, List<@Nullable Object> parts) {
  /** Makes a record from its name, and from parts that it has made already. */
  public interface Factory {
    /** Makes the record, and may keep the array. */
    Object make(String type, @Nullable Object[] parts);
  }

  static Syntax make(String type, @Nullable Object... parts) {
    return new Syntax(type, Arrays.asList(parts));
  }

  /** Converts a parser's list, for which it may have null in place of an empty one. */
  static <T> List<Syntax> each(@Nullable List<? extends T> items, Function<T, Syntax> convert) {
    return items == null ? List.of() : items.stream().map(convert).toList();
  }

  static <T> @Nullable Syntax ifPresent(@Nullable T item, Function<T, Syntax> convert) {
    return item == null ? null : convert.apply(item);
  }
}
