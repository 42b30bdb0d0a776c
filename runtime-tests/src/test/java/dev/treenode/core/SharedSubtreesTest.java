package dev.treenode.core;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.TreeNodeClass;
import dev.treenode.walk.StructuralKey;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Equality and hashes on trees with far more paths than objects. None would end by paths. */
class SharedSubtreesTest {
  @TreeNodeClass(visitors = false)
  sealed interface Dag extends SharedSubtreesTestDagOps {}

  record Leaf(Object data) implements Dag {}

  record Pair(Dag left, Dag right) implements Dag {}

  record Many(List<Dag> items) implements Dag {}

  record Named(Map<String, Dag> items) implements Dag {}

  private static Dag nest(int levels, Dag bottom, UnaryOperator<Dag> wrap) {
    Dag tree = bottom;
    for (int i = 0; i < levels; i++) {
      tree = wrap.apply(tree);
    }
    return tree;
  }

  private static final List<UnaryOperator<Dag>> SHAPES =
      List.of(
          leaf -> nest(40, leaf, each -> new Pair(each, each)),
          leaf -> nest(20_000, leaf, each -> new Pair(each, each)),
          leaf -> nest(200, leaf, each -> new Many(Collections.nCopies(300, each))),
          leaf -> nest(100, leaf, each -> new Named(Map.of("a", each, "b", each, "c", each))),
          leaf ->
              nest(
                  100,
                  nest(12, leaf, each -> new Many(Collections.nCopies(300, each))),
                  each -> new Many(List.of(each))),
          leaf ->
              new Many(
                  Collections.nCopies(100_000, nest(100_000, leaf, each -> new Pair(each, leaf)))));

  @Test
  void equalTreesAreEqualAndHaveOneHash() {
    for (UnaryOperator<Dag> shape : SHAPES) {
      Dag a = shape.apply(new Leaf(1));
      Dag b = shape.apply(new Leaf(1));
      assertThat(a.structurallyEquals(b)).isTrue();
      assertThat(a.structuralHash()).isEqualTo(b.structuralHash());
      assertThat(a.structuralHash()).isEqualTo(StructuralKey.of(b).hashCode());
    }
  }

  @Test
  void aDifferenceAfterTheSharedPartIsFound() {
    for (UnaryOperator<Dag> shape : SHAPES) {
      Dag a = new Pair(shape.apply(new Leaf(1)), shape.apply(new Leaf(1)));
      Dag b = new Pair(shape.apply(new Leaf(1)), shape.apply(new Leaf(2)));
      assertThat(a.structurallyEquals(b)).isFalse();
      assertThat(a.structuralHash()).isNotEqualTo(b.structuralHash());
    }
  }

  @Test
  void sharingChangesNoHash() {
    Dag shared = nest(14, new Leaf(1), each -> new Pair(each, each));
    Dag apart = shared.transformUp(Leaf.class, leaf -> new Leaf(1));
    assertThat(shared.structuralHash()).isEqualTo(apart.structuralHash());
    assertThat(shared.structurallyEquals(apart)).isTrue();
    assertThat(apart.structurallyEquals(shared)).isTrue();
  }

  /** Each level has many equal objects, so there are far more pairs of them than objects. */
  @Test
  void treesThatShareDifferentlyAreComparedByTheirObjects() {
    assertThat(layers(new Random(1)).structurallyEquals(layers(new Random(2)))).isTrue();
  }

  private static Dag layers(Random random) {
    List<Dag> layer = Stream.<Dag>generate(() -> new Leaf(1)).limit(2_000).toList();
    for (int level = 0; level < 50; level++) {
      List<Dag> below = layer;
      layer =
          Stream.<Dag>generate(
                  () ->
                      new Pair(below.get(random.nextInt(2_000)), below.get(random.nextInt(2_000))))
              .limit(2_000)
              .toList();
    }
    return layer.get(0);
  }
}
