package dev.treenode.rules;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.treenode.rules.Fixtures.*;
import static java.util.Collections.nCopies;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.treenode.Rebuild;
import dev.treenode.SmallHeap;
import dev.treenode.TreeNodeClass;
import dev.treenode.rules.Expr.*;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Rules that would hang or fill the heap. Most get a low limit here, to keep the tests quick. */
class RunawayTest {
  private static final long LIMIT = Long.getLong("growthLimit", 20_000);

  @Test
  void sharingThatDoublesIsStopped() {
    Rule<Expr> twice =
        Rule.bottomUp("Twice", Neg.class, neg -> new Neg(add(neg.child(), neg.child())));
    assertStopped(Batch.fixedPoint("B", FOLD, twice), new Neg(X), "Twice");
    assertStopped(Batch.fused("B", FOLD, twice), new Neg(X), "Twice");
    Rule<Expr> once = Rule.bottomUp("Once", Neg.class, neg -> add(neg.child(), neg.child()));
    assertStoppedInEveryBatch(once, nest(50, X, Neg::new));
  }

  @Test
  void fusionNoticesASubtreeThatIsKeptBesideOneOfItsOwnParts() {
    Rule<Expr> after =
        Rule.bottomUp("After", Neg.class, n -> add(n.child(), ((Add) n.child()).left()));
    assertStopped(Batch.fused("B", after), nest(40, add(X, X), Neg::new), "After");
    Rule<Expr> before =
        Rule.bottomUp("Before", Neg.class, n -> add(((Add) n.child()).right(), n.child()));
    assertStopped(Batch.fused("B", before), nest(40, add(X, X), Neg::new), "Before");
  }

  @Test
  void aLeafThatBecomesThirteenIsStopped() {
    Rule<Expr> split =
        Rule.bottomUp(
            "Split",
            Lit.class,
            lit -> new Call("f", Stream.generate(() -> lit(1)).limit(13).toList()));
    assertStopped(Batch.fixedPoint("B", split), lit(1), "Split");
    assertStopped(Batch.atMost("B", 50, split).pure(), lit(1), "Split");
    assertStopped(Batch.fused("B", split), lit(1), "Split");
  }

  @Test
  void newNodesCountBeforeFusionGetsToThem() {
    long[] made = {0};
    Rule<Expr> sprout =
        Rule.bottomUp(
            "Sprout",
            Lit.class,
            lit -> {
              made[0] += 200;
              return add(lit, nest(199, X, Neg::new));
            });
    assertStopped(Batch.fused("B", sprout), lit(1), "Sprout");
    assertThat(made[0]).isLessThan(2 * LIMIT);
  }

  @Test
  void endlessWorkOnATreeThatStaysSmallIsStopped() {
    Rule<Expr> count =
        Rule.bottomUp(
            "Count",
            Scaled.class,
            scaled -> {
              Lit less = new Lit(scaled.factor().value() - 1);
              return less.value() < 0 ? lit(1) : add(new Scaled(less), new Scaled(less));
            });
    RuleException e =
        failure(
            executor(Batch.fused("B", count, FOLD).withGrowthLimit(LIMIT)),
            new Scaled(new Lit(60)));
    assertThat(e).hasMessageThat().startsWith("Batch B keeps growing");
    assertThat(e.ruleNames()).containsExactly("Count");
  }

  @Test
  void distributionIsStoppedInItsFirstPass() {
    Expr product = nest(25, add(X, X), rest -> times(add(X, X), rest));
    assertStoppedInEveryBatch(
        Rule.topDown("Distribute", Call.class, RunawayTest::distribute), product);
    assertStoppedInEveryBatch(Rule.bottomUp("Expand", Call.class, RunawayTest::expand), product);
  }

  @Test
  void aWholeTreeRuleThatDoublesIsStopped() {
    Rule<Expr> share = Rule.wholeTree("Share", Expr.class, tree -> add(tree, tree));
    assertStopped(Batch.fixedPoint("B", share), X, "Share");
    Rule<Expr> copy =
        Rule.wholeTree(
            "Copy",
            Expr.class,
            tree -> tree.transformUp(Var.class, v -> add(new Var("l"), new Var("r"))));
    assertStopped(Batch.fixedPoint("B", copy), X, "Copy");
    Rule<Expr> leap = Rule.wholeTree("Leap", Expr.class, tree -> nest(80, tree, t -> add(t, t)));
    assertStopped(Batch.once("B", leap), X, "Leap");
  }

  @Test
  void aRuleThatWrapsItsMatchIsStopped() {
    assertStoppedInEveryBatch(Rule.topDown("Wrap", Lit.class, Neg::new), lit(1));
  }

  @Test
  void theDefaultLimitIsAMillionNodesAndTwoForEachOfTheInput() {
    Rule<Expr> wrap = Rule.bottomUp("Wrap", Neg.class, Neg::new);
    assertThat(failure(executor(Batch.fixedPoint("B", wrap)), new Neg(X)))
        .hasMessageThat()
        .startsWith(
            "Batch B keeps growing the tree: rule Wrap took it past its limit of 1000004 new nodes.");
  }

  @Test
  void theDefaultLimitHoldsForAMillionNodesIn512Megabytes() throws Exception {
    assertThat(SmallHeap.outputOf(LargeRunaways.class, 0, "-XX:+UseSerialGC").lines().toList())
        .containsExactly("[Split]", "[Copy]", "Lit[value=1048576]")
        .inOrder();
  }

  @Test
  void growthUpToTheLimitIsAllowed() {
    Rule<Expr> grow = Rule.bottomUp("Grow", Var.class, v -> nest(10, lit(1), Neg::new));
    assertThat(executor(Batch.once("B", grow).withGrowthLimit(8)).execute(X).treeSize())
        .isEqualTo(11);
    failure(executor(Batch.once("B", grow).withGrowthLimit(7)), X);
    assertThat(executor(Batch.fused("B", grow).withGrowthLimit(9)).execute(X).treeSize())
        .isEqualTo(11);
    failure(executor(Batch.fused("B", grow).withGrowthLimit(8)), X);
    assertThat(
            executor(Batch.once("B", grow).withGrowthLimit(Long.MAX_VALUE)).execute(X).treeSize())
        .isEqualTo(11);
  }

  private static Expr times(Expr left, Expr right) {
    return new Call("*", List.of(left, right));
  }

  private static Expr distribute(Call product) {
    Expr left = product.args().get(0);
    Expr right = product.args().get(1);
    if (left instanceof Add sum) {
      return add(times(sum.left(), right), times(sum.right(), right));
    }
    return right instanceof Add sum
        ? add(times(left, sum.left()), times(left, sum.right()))
        : product;
  }

  private static Expr expand(Call product) {
    return distribute(product) instanceof Add sum
        ? add(expand((Call) sum.left()), expand((Call) sum.right()))
        : product;
  }

  @Test
  void copyingALongListDoesNotHideTheDoublingThatFollows() {
    int[] doublings = {0};
    Rule<Expr> inline =
        Rule.bottomUp(
            "Inline",
            Call.class,
            call -> {
              if (call.args().size() > 1) {
                return new Call("g", call.args());
              }
              assertThat(++doublings[0]).isLessThan(20);
              Expr argument = call.args().get(0);
              return add(argument, argument.transformUp(Var.class, v -> new Var("y")));
            });
    Expr wide = new Call("f", Stream.<Expr>generate(() -> lit(1)).limit(70).toList());
    Expr calls = nest(40, X, each -> new Call("twice", List.of(each)));
    RuleException error =
        assertThrows(
            RuleException.class,
            () ->
                executor(Batch.once("B", inline).withGrowthLimit(20_000))
                    .execute(add(wide, calls)));
    assertThat(error).hasMessageThat().contains("keeps growing");
  }

  @TreeNodeClass(visitors = false)
  sealed interface Term {
    record Hole() implements Term {}

    record Sum(List<Term> terms) implements Term {}

    record TimesZero(Term term) implements Term {
      @Rebuild
      static Term of(Term term) {
        return new Sum(List.of());
      }
    }
  }

  @Test
  void whatAFactoryDropsIsNoGrowth() {
    Term empty = new Term.Sum(List.of());
    Rule<Term> expand =
        Rule.bottomUp("Expand", Term.Hole.class, hole -> new Term.Sum(nCopies(1_000, empty)));
    Term tree = new Term.Sum(nCopies(50, new Term.TimesZero(new Term.Hole())));
    RuleExecutor<Term> executor = RuleExecutor.of(Batch.once("B", expand).withGrowthLimit(20_000));
    Term expected = new Term.Sum(nCopies(50, empty));
    assertThat(executor.execute(RunawayTestTermTrees.of(tree))).isEqualTo(expected);
    assertThat(executor.newSession().execute(RunawayTestTermTrees.of(tree))).isEqualTo(expected);
  }

  private static void assertStoppedInEveryBatch(Rule<?> rule, Expr tree) {
    for (Batch batch :
        List.of(
            Batch.once("B", rule), Batch.fixedPoint("B", rule).pure(), Batch.fused("B", rule))) {
      assertStopped(batch, tree, rule.name());
    }
  }

  private static void assertStopped(Batch batch, Expr tree, String rule) {
    RuleException e = failure(executor(batch.withGrowthLimit(LIMIT)), tree);
    assertWithMessage(e.getMessage()).that(e.ruleNames()).containsExactly(rule);
  }
}
