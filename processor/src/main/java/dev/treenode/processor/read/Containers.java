package dev.treenode.processor.read;

import com.palantir.javapoet.ClassName;
import dev.treenode.processor.model.Shape.Container.Kind;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** The containers that hold children without an adapter. */
final class Containers {
  private static final Map<String, Kind> KINDS = new HashMap<>();

  static {
    add(Kind.LIST, "java.util.", "List ArrayList");
    add(
        Kind.COLLECTION,
        "java.util.",
        "Collection Set HashSet LinkedHashSet SequencedSet SortedSet NavigableSet TreeSet");
    add(
        Kind.MAP,
        "java.util.",
        "Map HashMap LinkedHashMap SequencedMap SortedMap NavigableMap TreeMap");
    add(Kind.OPTIONAL, "java.util.", "Optional");
    add(Kind.ENTRY, "java.util.", "Map.Entry");
    add(Kind.GUAVA_LIST, "com.google.common.collect.", "ImmutableList");
    add(Kind.GUAVA_SET, "com.google.common.collect.", "ImmutableSet ImmutableSortedSet");
    add(Kind.GUAVA_MAP, "com.google.common.collect.", "ImmutableMap ImmutableSortedMap");
  }

  private Containers() {}

  private static void add(Kind kind, String prefix, String names) {
    Stream.of(names.split(" ", -1)).forEach(name -> KINDS.put(prefix + name, kind));
  }

  static @Nullable Kind kindOf(TypeElement type) {
    return KINDS.get(type.getQualifiedName().toString());
  }

  /** Whether one of these containers is always sorted. */
  static boolean isSorted(ClassName container) {
    return Stream.of("Sorted", "Navigable", "Tree").anyMatch(container.simpleName()::contains);
  }
}
