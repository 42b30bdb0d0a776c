package dev.treenode.search;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.SmallStack.onSmallStack;
import static dev.treenode.search.Fixtures.A;
import static dev.treenode.search.Fixtures.ARITHMETIC;
import static dev.treenode.search.Fixtures.B;
import static dev.treenode.search.Fixtures.CANCEL;
import static dev.treenode.search.Fixtures.COMMUTE;
import static dev.treenode.search.Fixtures.COUNT_UP;
import static dev.treenode.search.Fixtures.DROP_ONE;
import static dev.treenode.search.Fixtures.NEG_NEG;
import static dev.treenode.search.Fixtures.ONE;
import static dev.treenode.search.Fixtures.SHIFT;
import static dev.treenode.search.Fixtures.TWO;
import static dev.treenode.search.Fixtures.joinMembers;
import static dev.treenode.search.Fixtures.sum;

import dev.treenode.SmallHeap;
import dev.treenode.rules.Rule;
import dev.treenode.search.Expr.Add;
import dev.treenode.search.Expr.Call;
import dev.treenode.search.Expr.Div;
import dev.treenode.search.Expr.Lit;
import dev.treenode.search.Expr.Mul;
import dev.treenode.search.Expr.Neg;
import dev.treenode.search.Expr.Var;
import dev.treenode.search.SearchResult.RuleCounts;
import dev.treenode.search.SearchResult.Stop;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class SearchLimitsTest {
  private static final Search<Expr> ENDLESS = ARITHMETIC.rule(COUNT_UP).rule(NEG_NEG);
  private static final Expr INPUT = new Add(new Neg(new Neg(A)), TWO);

  private static void assertStopped(SearchResult<Expr> result, Stop reason) {
    assertThat(result.stopReason()).isEqualTo(reason);
    assertThat(result.isComplete()).isFalse();
    assertThat(result.tree()).isEqualTo(new Add(A, TWO));
  }

  @Test
  void theMemberLimitEndsASearchWithTheBestTreeSoFar() {
    SearchResult<Expr> result = ENDLESS.withMemberLimit(100).run(INPUT);
    assertStopped(result, Stop.MEMBER_LIMIT);
    assertThat(result.memberCount()).isAtMost(5 + 100 + 3);
  }

  @Test
  void soDoesTheCallLimit() {
    SearchResult<Expr> result = ENDLESS.withCallLimit(100).run(INPUT);
    assertStopped(result, Stop.CALL_LIMIT);
    assertThat(result.counts().stream().mapToLong(RuleCounts::calls).sum()).isAtMost(100);
  }

  @Test
  void aSearchThatNeedsExactlyItsLimitIsComplete() {
    Search<Expr> search = ARITHMETIC.rule(COMMUTE);
    assertThat(search.withCallLimit(2).withMemberLimit(1).run(new Add(A, B)).isComplete()).isTrue();
    assertThat(search.withCallLimit(1).run(new Add(A, B)).stopReason()).isEqualTo(Stop.CALL_LIMIT);
  }

  @Test
  void soDoesTheTimeLimit() {
    Search<Expr> unlimited = ENDLESS.withMemberLimit(Long.MAX_VALUE).withCallLimit(Long.MAX_VALUE);
    assertThat(unlimited.withTimeLimit(Duration.ofMillis(20)).run(INPUT).stopReason())
        .isEqualTo(Stop.TIME_LIMIT);
    assertThat(
            ARITHMETIC
                .rule(NEG_NEG)
                .withTimeLimit(Duration.ofDays(999_999))
                .run(INPUT)
                .isComplete())
        .isTrue();
  }

  @Test
  void soDoesAnInterruptWhichStaysSet() {
    Rule<Expr> interrupt =
        Rule.bottomUp(
            "Interrupt",
            Lit.class,
            lit -> {
              if (lit.value() == 50) {
                Thread.currentThread().interrupt();
              }
              return lit;
            });
    SearchResult<Expr> result = ENDLESS.rule(interrupt).run(INPUT);
    assertThat(Thread.interrupted()).isTrue();
    assertStopped(result, Stop.INTERRUPTED);
  }

  @Test
  void aProlificRuleDoesNotStarveALongChainOfSteps() {
    Rule<Expr> flood =
        Rule.bottomUp(
            "Flood",
            Lit.class,
            lit ->
                new Call(
                    "sum",
                    IntStream.rangeClosed(1, 5)
                        .<Expr>mapToObj(i -> new Lit(5 * lit.value() + i))
                        .toList()));
    Rule<Expr> peel =
        Rule.bottomUp("Peel", Var.class, v -> new Var(v.name().replaceFirst("'", "")));
    Search<Expr> shortest =
        Search.withCost(
            (node, children) -> (node instanceof Var v ? v.name().length() : 1) + sum(children));
    SearchResult<Expr> result =
        shortest
            .rule(flood)
            .rule(peel)
            .withMemberLimit(1000)
            .run(new Add(new Var("a" + "'".repeat(200)), ONE));
    assertThat(result.stopReason()).isEqualTo(Stop.MEMBER_LIMIT);
    assertThat(result.tree()).isEqualTo(new Add(A, ONE));
  }

  @Test
  void aNodeWithEndlessChoicesDoesNotStarveTheOthers() {
    Rule<Expr> next = Rule.bottomUp("Next", Lit.class, lit -> new Lit(lit.value() + 1));
    Expr large =
        new Call("f", IntStream.range(0, 50).<Expr>mapToObj(i -> new Var("v" + i)).toList());
    Expr quotient = large;
    for (int i = 0; i < 10; i++) {
      quotient = new Div(new Mul(quotient, B), B);
    }
    Expr endless = new Div(ONE, ONE);
    SearchResult<Expr> result =
        ARITHMETIC.rule(next).rule(CANCEL).withCallLimit(20_000).run(new Add(endless, quotient));
    assertThat(result.stopReason()).isEqualTo(Stop.CALL_LIMIT);
    assertThat(result.tree()).isEqualTo(new Add(endless, large));
  }

  @Test
  void aRuleThatLooksDownACycleIsLimitedAndStarvesNoOther() {
    Expr input = new Mul(A, ONE);
    for (int i = 0; i < 10; i++) {
      input = new Div(new Mul(input, B), B);
    }
    Rule<Expr> look = Rule.bottomUp("Look", Mul.class, mul -> mul);
    SearchResult<Expr> result =
        ARITHMETIC
            .rule(look, Integer.MAX_VALUE)
            .rule(DROP_ONE)
            .rule(CANCEL)
            .withMemberLimit(1000)
            .run(input);
    assertThat(result.stopReason()).isEqualTo(Stop.MEMBER_LIMIT);
    assertThat(result.tree()).isEqualTo(A);
  }

  @Test
  void aWideNodeIsMadeAgainOnlyAFewTimes() {
    List<Expr> args =
        IntStream.range(0, 2000).<Expr>mapToObj(i -> new Mul(new Var("v" + i), ONE)).toList();
    SearchResult<Expr> result =
        ARITHMETIC.rule(DROP_ONE).withMemberLimit(2L * args.size()).run(new Call("f", args));
    assertThat(result.isComplete()).isTrue();
    assertThat(result.cost()).isEqualTo(args.size() + 1);
  }

  @Test
  @Tag("slow")
  void underTheDefaultsEndlessRulesEndInASmallHeapAndTenTablesAreComplete() throws Exception {
    assertThat(SmallHeap.outputOf(DefaultLimits.class, 0, "-XX:+UseSerialGC").lines())
        .containsExactly(
            "more members: MEMBER_LIMIT",
            "thirty rules: MEMBER_LIMIT",
            "longer names: MEMBER_LIMIT",
            "longer lists: MEMBER_LIMIT",
            "deeper data: MEMBER_LIMIT",
            "more combinations: CALL_LIMIT",
            "ten tables: COMPLETE " + joinMembers(10))
        .inOrder();
  }

  @Test
  @Tag("slow")
  void aMillionLevelsAreSearchedOnASmallStack() throws Exception {
    Expr tree = new Mul(A, ONE);
    for (int i = 0; i < 1_000_000; i++) {
      tree = new Neg(tree);
    }
    Expr input = new Mul(tree, TWO);
    Search<Expr> search = ARITHMETIC.rule(SHIFT).rule(DROP_ONE);
    SearchResult<Expr> result = onSmallStack(() -> search.run(input));
    assertThat(result.isComplete()).isTrue();
    assertThat(result.cost()).isEqualTo(1_000_003);
    assertThat(result.tree().collect(Mul.class)).isEmpty();
    assertThat(onSmallStack(result::rulesUsed)).containsExactly(SHIFT, DROP_ONE);
  }

  @Test
  void longChainsOfMergesAndWideNodesTakeLinearWork() throws Exception {
    Expr chain = A;
    List<Expr> args = new ArrayList<>();
    for (int i = 0; i < 30_000; i++) {
      chain = new Mul(chain, ONE);
      args.add(new Mul(new Var("v" + i), ONE));
    }
    args.add(chain);
    SearchResult<Expr> result =
        onSmallStack(() -> ARITHMETIC.rule(DROP_ONE, List.of()).run(new Call("f", args)));
    assertThat(result.isComplete()).isTrue();
    assertThat(result.cost()).isEqualTo(30_002);
    assertThat(onSmallStack(result::rulesUsed)).containsExactly(DROP_ONE);
  }
}
