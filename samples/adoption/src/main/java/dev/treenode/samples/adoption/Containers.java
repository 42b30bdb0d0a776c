package dev.treenode.samples.adoption;

import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.pcollections.PSortedMap;
import org.pcollections.TreePMap;

/** Adapters for containers of Vavr, Eclipse Collections and PCollections. */
final class Containers {
  private Containers() {}

  static <T> List<T> unwrap(Seq<T> seq) {
    return seq.asJava();
  }

  static <T> Seq<T> wrap(List<T> parts) {
    return Vector.ofAll(parts);
  }

  static <T> Optional<T> unwrapOption(Option<T> option) {
    return option.toJavaOptional();
  }

  static <T> Option<T> wrapOption(Optional<T> part) {
    return Option.ofOptional(part);
  }

  static <T> List<T> unwrapList(ImmutableList<T> list) {
    return list.castToList();
  }

  static <T> ImmutableList<T> wrapList(List<T> parts) {
    return FastList.newList(parts).toImmutable();
  }

  static <K, V> SortedMap<K, V> unwrapMap(PSortedMap<K, V> map) {
    return map;
  }

  static <K, V> PSortedMap<K, V> wrapMap(SortedMap<K, V> parts) {
    return TreePMap.fromSortedMap(parts);
  }
}
