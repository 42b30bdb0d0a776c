package dev.treenode.format;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether the mapper has read a value back whole. Containers and records are compared part
 * by part. A class whose {@code equals} says yes is believed, and any other must have the same
 * state. What cannot be seen counts as lost.
 */
final class Likeness {
  private final TreeWriter out;
  private final Registry registry;

  /** The pairs that have been taken up, by which a cycle ends. */
  private final IdentityHashMap<Object, Object> begun = new IdentityHashMap<>(2);

  Likeness(TreeWriter out) {
    this.out = out;
    registry = out.codecs.registry;
  }

  boolean same(@Nullable Object value, @Nullable Object back) throws IOException {
    if (value == back || value == null || back == null) {
      return value == back;
    } else if (begun.put(value, back) == back) {
      return true;
    } else if (registry.covers(value.getClass())) {
      // The equals of a tree recurses, and passes over metadata.
      return registry.covers(back.getClass()) && Arrays.equals(saved(value), saved(back));
    } else if (value instanceof Set<?> set) {
      return back instanceof Set<?> other
          && isInSameOrder(set, other)
          && sameMembers(set, other, each -> null, each -> null);
    } else if (value instanceof Map<?, ?> map) {
      return back instanceof Map<?, ?> other
          && isInSameOrder(map, other)
          && sameMembers(map.keySet(), other.keySet(), map::get, other::get);
    } else if (value instanceof List<?> && back instanceof List<?>) {
      return sameInTurn(parts(value), parts(back));
    } else if (value.getClass() != back.getClass()) {
      // A java.sql.Date equals the Date that it is cut down to.
      return !back.getClass().isInstance(value) && Objects.deepEquals(value, back);
    }
    Object[] parts = parts(value);
    return (parts.length > 0 || value instanceof Queue<?>)
        ? isInSameOrder(value, back) && sameInTurn(parts, parts(back))
        : sameState(value, back);
  }

  private byte[] saved(Object tree) throws IOException {
    Output.DataWriter writer = out.output.writerOf(Declared.of(tree.getClass()));
    return Trials.save(out.output, scratch -> writer.write(tree, scratch));
  }

  private static Object[] parts(Object value) {
    if (value instanceof List<?> || value instanceof Queue<?>) {
      return ((Collection<?>) value).toArray();
    } else if (value instanceof Map.Entry<?, ?> entry) {
      return new Object[] {entry.getKey(), entry.getValue()};
    } else if (value instanceof Optional<?> optional) {
      return optional.stream().toArray();
    }
    return value instanceof Object[] array ? array : new Object[0];
  }

  private static boolean isInSameOrder(Object container, Object back) {
    Object order = Orders.of(container);
    Object other = Orders.of(back);
    return order == null || (other != null && order.getClass() == other.getClass());
  }

  private boolean sameInTurn(Object[] parts, Object[] others) throws IOException {
    boolean same = parts.length == others.length;
    for (int i = 0; same && i < parts.length; i++) {
      same = same(parts[i], others[i]);
    }
    return same;
  }

  /** Pairs each key with its equal, or else with the one in the same position. */
  private boolean sameMembers(
      Set<?> keys,
      Set<?> others,
      UnaryOperator<@Nullable Object> values,
      UnaryOperator<@Nullable Object> otherValues)
      throws IOException {
    Map<Object, Object> equal = new HashMap<>();
    others.forEach(each -> equal.put(each, each));
    boolean same = keys.size() == others.size();
    for (Iterator<?> mine = keys.iterator(), theirs = others.iterator(); same && mine.hasNext(); ) {
      Object key = mine.next();
      Object partner = equal.getOrDefault(key, theirs.next());
      same = same(key, partner) && same(values.apply(key), otherValues.apply(partner));
    }
    return same;
  }

  private boolean sameState(Object value, Object back) throws IOException {
    boolean isEqual = Objects.deepEquals(value, back);
    if (isEqual && !(value instanceof Record)) {
      return true;
    }
    List<Field> fields = new ArrayList<>();
    for (Class<?> type = value.getClass(); type != Object.class; type = type.getSuperclass()) {
      Stream.of(type.getDeclaredFields())
          .filter(field -> !Modifier.isStatic(field.getModifiers()))
          .forEach(fields::add);
    }
    if (value.getClass().isArray() || !fields.stream().allMatch(this::canRead)) {
      return isEqual
          || (value instanceof CharSequence
              ? value.toString().equals(back.toString())
              : haveOneSerialForm(value, back));
    }
    try {
      // A class that has an equals may keep its whole state in transient fields, as Guava's do.
      if (value.getClass().getMethod("equals", Object.class).getDeclaringClass() == Object.class) {
        fields.removeIf(field -> Modifier.isTransient(field.getModifiers()));
      }
      for (Field field : fields) {
        if (!same(field.get(value), field.get(back))) {
          return false;
        }
      }
      return true;
    } catch (ReflectiveOperationException e) {
      throw Refusal.of(e);
    }
  }

  /** The JDK's fields are left alone even if they are open, so that no option changes a verdict. */
  private boolean canRead(Field field) {
    return !field.getDeclaringClass().getName().startsWith("java.") && registry.access.open(field);
  }

  /** Returns whether Java's own serialization takes two values, and writes them alike. */
  static boolean haveOneSerialForm(Object first, Object second) {
    try {
      return Arrays.equals(serialForm(first), serialForm(second));
    } catch (IOException notSerializable) {
      return false;
    }
  }

  private static byte[] serialForm(Object value) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream stream = new ObjectOutputStream(bytes)) {
      stream.writeObject(value);
    }
    return bytes.toByteArray();
  }
}
