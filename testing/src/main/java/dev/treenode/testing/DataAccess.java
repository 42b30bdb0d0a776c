package dev.treenode.testing;

import dev.treenode.grammar.ValueShape.Kind;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.AbstractMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes apart and builds the records and containers that the grammar calls data. */
final class DataAccess {
  /** The first of these that fits a declared container's type is the one that is built. */
  private static final List<Class<?>> JDK_CONTAINERS =
      List.of(
          ArrayList.class,
          LinkedHashSet.class,
          TreeSet.class,
          ArrayDeque.class,
          LinkedHashMap.class,
          TreeMap.class);

  private final Kind kind;
  private final JavaType type;
  private final @Nullable Constructor<?> constructor;
  private final List<Method> accessors;

  DataAccess(Kind kind, JavaType type) {
    this.kind = kind;
    this.type = type;
    constructor = Members.canonicalConstructor(type.raw()).orElse(null);
    accessors =
        constructor == null
            ? List.of()
            : Stream.of(type.raw().getRecordComponents())
                .map(RecordComponent::getAccessor)
                .toList();
    accessors.forEach(each -> each.setAccessible(true));
  }

  /** Returns the class to build for a container's declared type. */
  static Class<?> implementation(Class<?> declared) {
    return JDK_CONTAINERS.stream().filter(declared::isAssignableFrom).findFirst().orElse(declared);
  }

  /** Returns whether a container is made by a static {@code copyOf}, as Guava's are. */
  static boolean hasCopyOf(Class<?> container) {
    return Stream.of(container.getMethods()).anyMatch(each -> each.getName().equals("copyOf"));
  }

  /** Returns the parts of an array or of one of the JDK's kinds of container, or else null. */
  static @Nullable List<?> contentsOf(Object value) {
    if (value instanceof Collection<?> collection) {
      return new ArrayList<>(collection);
    } else if (value instanceof Map<?, ?> map) {
      return new ArrayList<>(map.entrySet());
    } else if (value instanceof Optional<?> optional) {
      return optional.stream().toList();
    } else if (value instanceof Map.Entry<?, ?> entry) {
      return Stream.of(entry.getKey(), entry.getValue()).toList();
    }
    return value.getClass().isArray()
        ? IntStream.range(0, Array.getLength(value)).mapToObj(i -> Array.get(value, i)).toList()
        : null;
  }

  List<?> parts(Object value) {
    List<@Nullable Object> parts = new ArrayList<>();
    if (constructor != null) {
      accessors.forEach(each -> parts.add(Members.call(() -> each.invoke(value))));
    } else if (value instanceof Iterable<?> elements) {
      elements.forEach(parts::add);
    } else {
      return Objects.requireNonNull(contentsOf(value));
    }
    return parts;
  }

  @Nullable Object build(@Nullable Object old, List<?> parts) {
    Constructor<?> canonical = constructor;
    if (canonical != null) {
      return Members.call(() -> canonical.newInstance(parts.toArray()));
    } else if (kind == Kind.OPTIONAL) {
      return parts.stream().findFirst();
    } else if (kind == Kind.ENTRY) {
      return new AbstractMap.SimpleImmutableEntry<>(parts.get(0), parts.get(1));
    } else if (type.raw().isArray()) {
      Object array = Array.newInstance(type.raw().componentType(), parts.size());
      IntStream.range(0, parts.size()).forEach(i -> Array.set(array, i, parts.get(i)));
      return array;
    }
    return kind == Kind.MAP ? map(old, parts) : collection(old, parts);
  }

  @SuppressWarnings("unchecked") // It gets only what its declared type allows.
  private @Nullable Object collection(@Nullable Object old, List<?> elements) {
    Collection<Object> collection =
        old instanceof SortedSet<?> sorted
            ? new TreeSet<>(((SortedSet<Object>) sorted).comparator())
            : type.raw() == EnumSet.class
                ? (Collection<Object>) create(EnumSet.class, "noneOf")
                : kind == Kind.SET ? new LinkedHashSet<>() : new ArrayList<>();
    collection.addAll(elements);
    return convert(collection, Collection.class);
  }

  @SuppressWarnings("unchecked") // It gets only what its declared type allows.
  private @Nullable Object map(@Nullable Object old, List<?> entries) {
    Map<Object, Object> map =
        old instanceof SortedMap<?, ?> sorted
            ? new TreeMap<>(((SortedMap<Object, ?>) sorted).comparator())
            : type.raw() == EnumMap.class
                ? (Map<Object, Object>) create(EnumMap.class, "")
                : new LinkedHashMap<>();
    for (Object each : entries) {
      map.put(((Map.Entry<?, ?>) each).getKey(), ((Map.Entry<?, ?>) each).getValue());
    }
    return convert(map, Map.class);
  }

  /** Makes an empty container of an enum, which has to be told the enum's class. */
  private Object create(Class<?> container, String factory) {
    Class<?> keys = type.argument(0).raw();
    return Objects.requireNonNull(
        Members.call(
            () ->
                factory.isEmpty()
                    ? container.getConstructor(Class.class).newInstance(keys)
                    : container.getMethod(factory, Class.class).invoke(null, keys)));
  }

  private @Nullable Object convert(Object contents, Class<?> parameter) {
    if (type.raw().isInstance(contents)) {
      return contents;
    }
    Class<?> made = implementation(type.raw());
    return Members.call(
        () ->
            hasCopyOf(made)
                ? made.getMethod("copyOf", parameter).invoke(null, contents)
                : made.getConstructor(parameter).newInstance(contents));
  }
}
