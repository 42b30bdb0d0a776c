package dev.treenode.samples.adoption;

import com.google.auto.value.AutoValue;
import com.google.auto.value.extension.memoized.Memoized;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import dev.treenode.Rebuild;
import dev.treenode.TreeNodeClass;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;

/** A family whose classes AutoValue and Immutables generate in the same compilation. */
@TreeNodeClass
public sealed interface Query extends QueryOps {
  record Word(String text) implements Query {}

  @AutoValue
  abstract non-sealed class AllOf implements Query {
    abstract ImmutableSet<Query> getRequired();

    abstract ImmutableList<Boost> getBoosts();

    @Memoized
    long size() {
      return treeSize();
    }

    static AllOf create(Iterable<Query> required, List<Boost> boosts) {
      return new AutoValue_Query_AllOf(ImmutableSet.copyOf(required), ImmutableList.copyOf(boosts));
    }
  }

  @Value.Immutable
  non-sealed interface Near extends Query {
    List<Query> terms();

    Optional<Query> unless();

    @Value.Default
    default int distance() {
      return 1;
    }

    @Rebuild
    static Near of(List<Query> terms, Optional<Query> unless, int distance) {
      return ImmutableNear.builder().terms(terms).unless(unless).distance(distance).build();
    }
  }

  @AutoValue
  abstract class Boost {
    abstract Query query();

    abstract int weight();

    static Boost of(Query query, int weight) {
      return new AutoValue_Query_Boost(query, weight);
    }
  }
}
