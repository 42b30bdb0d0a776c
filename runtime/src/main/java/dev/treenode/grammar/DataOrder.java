package dev.treenode.grammar;

import dev.treenode.TreeException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Orders the values that a tree holds and that cannot be opened, such as strings and numbers. */
final class DataOrder {
  private record Entry<T>(Class<T> type, Comparator<? super T> order) {
    int compare(Object a, Object b) {
      return order.compare(type.cast(a), type.cast(b));
    }
  }

  private static final Set<Class<?>> NUMBERS =
      Set.of(
          Byte.class,
          Short.class,
          Integer.class,
          Long.class,
          Float.class,
          Double.class,
          BigInteger.class,
          BigDecimal.class);

  /** Has the common types of the JDK that are not {@link Comparable}. */
  static final DataOrder NATURAL =
      new DataOrder(List.of())
          .with(Class.class, Comparator.comparing(type -> type.getName()))
          .with(
              OptionalInt.class,
              Comparator.comparing(OptionalInt::isPresent).thenComparing(each -> each.orElse(0)))
          .with(
              OptionalLong.class,
              Comparator.comparing(OptionalLong::isPresent).thenComparing(each -> each.orElse(0)))
          .with(
              OptionalDouble.class,
              Comparator.comparing(OptionalDouble::isPresent)
                  .thenComparing(each -> each.orElse(0)));

  private final List<Entry<?>> entries;

  private DataOrder(List<Entry<?>> entries) {
    this.entries = entries;
  }

  <T> DataOrder with(Class<T> type, Comparator<? super T> order) {
    if (type.isPrimitive()) {
      throw new IllegalArgumentException("Give the order of " + type + " for its boxed type");
    }
    List<Entry<?>> more = new ArrayList<>(entries);
    more.add(0, new Entry<>(type, order));
    return new DataOrder(more);
  }

  private @Nullable Entry<?> entryFor(Object value) {
    for (int i = 0; i < entries.size(); i++) {
      if (entries.get(i).type.isInstance(value)) {
        return entries.get(i);
      }
    }
    return null;
  }

  boolean hasOrderFor(Object value) {
    return value instanceof Comparable<?> || entryFor(value) != null;
  }

  /** Returns a name for the values that one can be compared with. Other values go by this name. */
  private String groupOf(Object value) {
    Entry<?> entry = entryFor(value);
    if (entry != null) {
      return entry.type.getName();
    } else if (NUMBERS.contains(value.getClass())) {
      return "";
    } else if (value instanceof Enum<?> constant) {
      return constant.getDeclaringClass().getName();
    } else if (value instanceof Comparable<?>) {
      return value.getClass().getName();
    }
    throw new TreeException(
        "Cannot order a "
            + value.getClass().getName()
            + ": make it Comparable, or give it an order with comparator().withOrder(type, order)");
  }

  int compare(Object a, Object b) {
    if (a.equals(b)) {
      return 0;
    }
    int order = groupOf(a).compareTo(groupOf(b));
    if (order == 0) {
      Entry<?> entry = entryFor(a);
      order =
          entry != null
              ? entry.compare(a, b)
              : NUMBERS.contains(a.getClass()) ? numbers((Number) a, (Number) b) : natural(a, b);
    }
    if (order == 0) {
      throw new TreeException(
          "The order of "
              + groupOf(a)
              + " ties two values that are not equal: break the tie with comparator().withOrder(type, order)");
    }
    return order;
  }

  /** Numbers of one value, such as 1, 1L and 1.0, are not equal, and go by class and then scale. */
  private static int numbers(Number a, Number b) {
    if (a.getClass() == b.getClass()) {
      int order = natural(a, b);
      return order == 0 && a instanceof BigDecimal decimal
          ? Integer.compare(decimal.scale(), ((BigDecimal) b).scale())
          : order;
    }
    BigDecimal first = exact(a);
    BigDecimal second = exact(b);
    int order =
        first != null && second != null
            ? first.compareTo(second)
            : Double.compare(
                first == null ? a.doubleValue() : 0, second == null ? b.doubleValue() : 0);
    return order != 0 ? order : a.getClass().getName().compareTo(b.getClass().getName());
  }

  /** Returns null for an infinity and for NaN. */
  private static @Nullable BigDecimal exact(Number number) {
    if (number instanceof Double || number instanceof Float) {
      return Double.isFinite(number.doubleValue()) ? new BigDecimal(number.doubleValue()) : null;
    } else if (number instanceof BigInteger whole) {
      return new BigDecimal(whole);
    }
    return number instanceof BigDecimal decimal ? decimal : BigDecimal.valueOf(number.longValue());
  }

  @SuppressWarnings("unchecked") // The two are of one class.
  private static int natural(Object a, Object b) {
    return ((Comparable<Object>) a).compareTo(b);
  }
}
