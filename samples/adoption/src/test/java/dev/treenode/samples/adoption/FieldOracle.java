package dev.treenode.samples.adoption;

import static com.google.common.truth.Truth.assertWithMessage;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Finds nodes by reading every field, and so knows nothing of what treenode generates. */
record FieldOracle(String libraryPackage, List<Class<?>> roots) {
  /** Returns the distinct objects that are nodes, from a root down. */
  Set<Object> nodes(Object root) {
    List<Object> found = new ArrayList<>();
    collect(root, found);
    return identities(found);
  }

  /** Checks that some nodes are just those of a tree. */
  void assertFound(Object root, List<?> found) {
    Set<Object> held = nodes(root);
    Set<Object> met = identities(found);
    assertWithMessage("missed").that(held.stream().filter(each -> !met.contains(each))).isEmpty();
    assertWithMessage("invented").that(met.stream().filter(each -> !held.contains(each))).isEmpty();
  }

  private static Set<Object> identities(List<?> objects) {
    Set<Object> set = Collections.newSetFromMap(new IdentityHashMap<>());
    set.addAll(objects);
    return set;
  }

  private void collect(Object value, List<Object> found) {
    if (roots.stream().anyMatch(root -> root.isInstance(value))) {
      found.add(value);
    }
    parts(value).forEach(part -> collect(part, found));
  }

  /** Spells out all that a value's fields hold, with the class of each object. */
  String dump(Object value) {
    List<String> parts = parts(value).stream().map(this::dump).toList();
    if (isFromLibrary(value)) {
      return value.getClass().getName() + parts;
    }
    return parts.isEmpty()
        ? value instanceof byte[] bytes ? Arrays.toString(bytes) : String.valueOf(value)
        : parts.toString();
  }

  private boolean isFromLibrary(Object value) {
    return value != null
        && !(value instanceof Enum<?>)
        && value.getClass().getName().startsWith(libraryPackage);
  }

  private List<?> parts(Object value) {
    if (value instanceof Optional<?> optional) {
      return optional.stream().toList();
    } else if (value instanceof Map<?, ?> map) {
      return map.entrySet().stream()
          .flatMap(each -> Stream.of(each.getKey(), each.getValue()))
          .toList();
    }
    List<Object> parts = new ArrayList<>();
    if (value instanceof Collection<?> elements) {
      parts.addAll(elements);
    } else if (isFromLibrary(value)) {
      for (Class<?> type = value.getClass(); type != null; type = type.getSuperclass()) {
        for (Field field : type.getDeclaredFields()) {
          // A supplier here is a cache, which refers back to its node.
          if (!Modifier.isStatic(field.getModifiers()) && field.getType() != Supplier.class) {
            parts.add(read(field, value));
          }
        }
      }
    }
    return parts;
  }

  private static Object read(Field field, Object owner) {
    field.setAccessible(true);
    try {
      return field.get(owner);
    } catch (IllegalAccessException e) {
      throw new LinkageError(field.toString(), e);
    }
  }
}
