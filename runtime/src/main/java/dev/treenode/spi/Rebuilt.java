package dev.treenode.spi;

import java.io.Serializable;
import java.util.AbstractList;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The unmodifiable containers that a rebuild makes, where the JDK's cannot be copied by a
 * serializer such as Kryo. That creates an empty container and fills it, so one that was created
 * empty can be filled. Java serialization stores the JDK's own wrappers in their place.
 *
 * <p>A set or map keeps its hash. Putting a node in a set hashes all the sets below it, so
 * rebuilding nested ones would otherwise take quadratic time, and recurse.
 */
@SuppressWarnings("serial") // None is ever written itself.
public final class Rebuilt {
  private Rebuilt() {}

  /** A set that keeps its order. */
  public static final class OrderedSet<E> extends AbstractSet<E> implements Serializable {
    private final Set<E> elements;
    private int hash;

    /** For serializers. */
    public OrderedSet() {
      elements = new LinkedHashSet<>();
    }

    OrderedSet(Set<E> elements) {
      this.elements = Collections.unmodifiableSet(elements);
    }

    @Override
    public Iterator<E> iterator() {
      return elements.iterator();
    }

    @Override
    public int size() {
      return elements.size();
    }

    @Override
    public boolean contains(@Nullable Object element) {
      return elements.contains(element);
    }

    @Override
    public boolean add(E element) {
      return elements.add(element);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return this == other || elements.equals(other);
    }

    @Override
    public int hashCode() {
      if (hash == 0 || elements instanceof LinkedHashSet) {
        hash = elements.hashCode();
      }
      return hash;
    }

    private Object writeReplace() {
      return elements;
    }
  }

  /** A map that keeps its order. */
  public static final class OrderedMap<K, V> extends AbstractMap<K, V> implements Serializable {
    private final Map<K, V> entries;
    private int hash;

    /** For serializers. */
    public OrderedMap() {
      entries = new LinkedHashMap<>();
    }

    OrderedMap(Map<K, V> entries) {
      this.entries = Collections.unmodifiableMap(entries);
    }

    @Override
    public Set<Entry<K, V>> entrySet() {
      return entries.entrySet();
    }

    @Override
    public @Nullable V get(@Nullable Object key) {
      return entries.get(key);
    }

    @Override
    public boolean containsKey(@Nullable Object key) {
      return entries.containsKey(key);
    }

    @Override
    public @Nullable V put(K key, V value) {
      return entries.put(key, value);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return this == other || entries.equals(other);
    }

    @Override
    public int hashCode() {
      if (hash == 0 || entries instanceof LinkedHashMap) {
        hash = entries.hashCode();
      }
      return hash;
    }

    private Object writeReplace() {
      return entries;
    }
  }

  /** A list that may hold nulls. */
  public static final class NullableList<E> extends AbstractList<E>
      implements RandomAccess, Serializable {
    private final List<E> elements;

    /** For serializers. */
    public NullableList() {
      elements = new ArrayList<>();
    }

    NullableList(List<E> elements) {
      this.elements = Collections.unmodifiableList(elements);
    }

    @Override
    public E get(int index) {
      return elements.get(index);
    }

    @Override
    public int size() {
      return elements.size();
    }

    @Override
    public void add(int index, E element) {
      elements.add(index, element);
    }

    private Object writeReplace() {
      return elements;
    }
  }
}
