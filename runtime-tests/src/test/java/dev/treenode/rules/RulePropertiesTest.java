package dev.treenode.rules;

import static com.google.common.truth.Truth.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** Holds each way of running rules to plain transforms, on a plain family and on an adopted one. */
class RulePropertiesTest {
  /** The rules have state, so the engine and the reference each get their own from one seed. */
  @Property(tries = 80, seed = "3", shrinking = ShrinkingMode.OFF)
  void batchesAndSessionsMakeTheCallsOfPlainTransforms(@ForAll long seed) {
    assertSameCalls(seed, new RandomExprs(seed), new RandomExprs(seed));
    assertSameCalls(seed, new RandomFormulas(seed), new RandomFormulas(seed));
  }

  @Property(tries = 150, seed = "1", shrinking = ShrinkingMode.OFF)
  void aPromiseOfPurityChangesNeitherTheResultNorTheFirings(@ForAll long seed) {
    int count = seed % 8 == 0 ? 70 : 2;
    assertSameFirings(seed, new RandomExprs(seed), count);
    assertSameFirings(seed, new RandomFormulas(seed), count);
  }

  @Property(tries = 200, seed = "2", shrinking = ShrinkingMode.OFF)
  void fusionAgreesWithNaiveInnermostRewriting(@ForAll long seed) {
    assertInnermost(new RandomExprs(seed));
    assertInnermost(new RandomFormulas(seed));
  }

  private static <N> void assertSameCalls(
      long seed, RandomRules<N> actual, RandomRules<N> reference) {
    List<Rule<?>> rules = actual.halfImpure(5);
    List<Rule<?>> plain = reference.halfImpure(5);
    RuleExecutor<N> executor =
        RandomRules.executor(
            seed, Batch.atMost("A", 4, rules), Batch.once("B", rules.subList(1, 4)));
    RuleSession<N> session = executor.newSession();
    N tree = actual.tree();
    for (int round = 0; round < 4 && actual.isSmall(tree); round++) {
      N expected = reference.repeated(plain.subList(1, 4), 1, reference.repeated(plain, 4, tree));
      N result =
          round == 3 ? executor.execute(actual.view(tree)) : session.execute(actual.view(tree));
      assertThat(actual.contents(result)).isEqualTo(actual.contents(expected));
      assertThat(result == tree).isEqualTo(expected == tree);
      assertThat(actual.calls).isEqualTo(reference.calls);
      tree =
          round == 0 ? result : actual.join(actual.tree(2), round == 1 ? result : actual.tree(3));
    }
  }

  private static <N> void assertSameFirings(long seed, RandomRules<N> random, int count) {
    List<Rule<?>> shared = random.any(3);
    List<Rule<?>> shrinking = random.shrinking(count);
    List<Rule<?>> fused = random.shrinking(1);
    RuleExecutor<N> executor =
        RandomRules.executor(
            seed,
            Batch.atMost("A", 3, shared).pure(),
            Batch.fixedPoint("B", shrinking).withLimit(1000).pure(),
            Batch.fused("C", fused),
            Batch.atMost("D", 2, shared).pure());
    RuleSession<N> session = executor.newSession();
    N tree = random.tree();
    // A new tree, the same again, the last result, an edit of that, and a part of it.
    for (int round = 0;
        round < 5 && random.isSmall(tree) && random.isSmall(random.repeated(shared, 3, tree));
        round++) {
      random.firings.clear();
      N expected = executor.withoutPruning().execute(random.view(tree));
      List<String> expectedFirings = random.firings.stream().distinct().sorted().toList();
      random.firings.clear();
      N actual = session.execute(random.view(tree));
      assertThat(random.contents(actual)).isEqualTo(random.contents(expected));
      assertThat(actual == tree).isEqualTo(expected == tree);
      assertThat(random.firings.stream().distinct().sorted().toList()).isEqualTo(expectedFirings);
      if (round == 0) {
        // Plain transforms are slow on the trees that later rounds grow.
        N plain = random.repeated(shrinking, 1000, random.repeated(shared, 3, tree));
        plain = RuleExecutor.<N>of(Batch.fused("C", fused)).execute(random.view(plain));
        assertThat(random.contents(actual))
            .isEqualTo(random.contents(random.repeated(shared, 2, plain)));
      }
      tree =
          switch (round) {
            case 0 -> tree;
            case 2 -> random.edit(actual);
            case 3 -> random.view(actual).children().stream().findFirst().orElse(actual);
            default -> actual;
          };
    }
  }

  private static <N> void assertInnermost(RandomRules<N> random) {
    List<Rule<?>> rules = random.shrinking(6);
    N tree = random.tree();
    N fused = RuleExecutor.<N>of(Batch.fused("B", rules)).execute(random.view(tree));
    assertThat(fused).isEqualTo(random.innermost(tree, node -> random.firstChange(rules, node)));
    assertThat(random.repeated(rules, 1, fused)).isEqualTo(fused);
  }
}
