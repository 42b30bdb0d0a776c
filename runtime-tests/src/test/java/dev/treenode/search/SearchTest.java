package dev.treenode.search;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.search.Fixtures.A;
import static dev.treenode.search.Fixtures.ARITHMETIC;
import static dev.treenode.search.Fixtures.ASSOCIATE;
import static dev.treenode.search.Fixtures.B;
import static dev.treenode.search.Fixtures.COMMUTE;
import static dev.treenode.search.Fixtures.DROP_ONE;
import static dev.treenode.search.Fixtures.FOLD;
import static dev.treenode.search.Fixtures.NEG_NEG;
import static dev.treenode.search.Fixtures.ONE;
import static dev.treenode.search.Fixtures.SHIFT;
import static dev.treenode.search.Fixtures.SMALLEST_PLAN;
import static dev.treenode.search.Fixtures.TWO;
import static dev.treenode.search.Fixtures.sum;

import dev.treenode.rules.Rule;
import dev.treenode.search.Expr.Add;
import dev.treenode.search.Expr.Address;
import dev.treenode.search.Expr.Arm;
import dev.treenode.search.Expr.Bag;
import dev.treenode.search.Expr.Call;
import dev.treenode.search.Expr.Constant;
import dev.treenode.search.Expr.Div;
import dev.treenode.search.Expr.Exists;
import dev.treenode.search.Expr.Match;
import dev.treenode.search.Expr.Max;
import dev.treenode.search.Expr.Mul;
import dev.treenode.search.Expr.Neg;
import dev.treenode.search.Expr.Not;
import dev.treenode.search.Expr.Range;
import dev.treenode.search.Expr.Scaled;
import dev.treenode.search.Expr.Shl;
import dev.treenode.search.Expr.Var;
import dev.treenode.search.Plan.Filter;
import dev.treenode.search.Plan.Join;
import dev.treenode.search.Plan.Scan;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What a search finds in each kind of node, and what a rule gets to see. */
class SearchTest {
  private static final Search<Expr> SIMPLIFY = ARITHMETIC.rule(DROP_ONE).rule(FOLD).rule(NEG_NEG);

  private static Expr timesOne(Expr expr) {
    return new Mul(expr, ONE);
  }

  @Test
  void theInputItselfComesBackIfNothingIsCheaper() {
    Expr input = new Add(new Add(new Var("a"), B), new Add(B, new Var("a")));
    SearchResult<Expr> result = ARITHMETIC.rule(COMMUTE).rule(ASSOCIATE).run(input);
    assertThat(result.tree()).isSameInstanceAs(input);
    assertThat(result.cost()).isEqualTo(7);
    assertThat(result.rulesUsed()).isEmpty();
    assertThat(ARITHMETIC.run(input).tree()).isSameInstanceAs(input);
  }

  @Test
  void aSubtreeThatGetsNoCheaperStaysTheSameObject() {
    List<Expr> args =
        List.of(new Add(A, B), new Add(B, A), new Add(new Var("a"), new Var("b")), timesOne(A));
    Call result = (Call) SIMPLIFY.rule(COMMUTE).run(new Call("f", args)).tree();
    IntStream.range(0, 3)
        .forEach(i -> assertThat(result.args().get(i)).isSameInstanceAs(args.get(i)));
    assertThat(result.args().get(3)).isSameInstanceAs(A);
  }

  @Test
  void aCycleEndsTheSearchAndIsNeverFollowed() {
    Rule<Expr> wrap = Rule.bottomUp("Wrap", Expr.class, SearchTest::timesOne);
    SearchResult<Expr> result = SIMPLIFY.rule(wrap).run(new Add(timesOne(A), B));
    assertThat(result.tree()).isEqualTo(new Add(A, B));
    assertThat(result.isComplete()).isTrue();
    assertThat(result.groupCount()).isEqualTo(4);

    Search<Expr> freeProducts =
        Search.withCost((node, children) -> (node instanceof Neg ? 1 : 0) + sum(children));
    assertThat(freeProducts.rule(wrap).rule(NEG_NEG).run(new Neg(new Neg(A))).tree()).isEqualTo(A);
  }

  @Test
  void parentsOfEquivalentChildrenBecomeEquivalent() {
    Rule<Expr> itself =
        Rule.bottomUp("Itself", Div.class, div -> div.left().equals(div.right()) ? ONE : div);
    Expr input = new Div(new Neg(new Neg(new Add(A, B))), new Neg(new Neg(new Add(B, A))));
    SearchResult<Expr> result = ARITHMETIC.rule(itself, List.of()).rule(COMMUTE).run(input);
    assertThat(result.tree()).isEqualTo(ONE);
    assertThat(result.rulesUsed()).containsExactly(COMMUTE, itself).inOrder();
  }

  @Test
  void aMemberGoesOnlyInASlotThatItFits() {
    Expr input = new Scaled(new Mul(timesOne(A), TWO), new Mul(timesOne(A), TWO));
    List<Expr> seen = new ArrayList<>();
    SearchResult<Expr> result = SIMPLIFY.rule(SHIFT).rule(spy(Scaled.class, seen)).run(input);
    assertThat(result.tree()).isEqualTo(new Scaled(new Mul(A, TWO), new Shl(A, ONE)));
    assertThat(result.cost()).isEqualTo(10);
    assertThat(seen).contains(result.tree());
  }

  @Test
  void aSlotKeepsAChildThatFitsWhenItsGroupsStandInDoesNot() {
    Mul product = new Mul(new Neg(new Neg(A)), ONE);
    assertThat(SIMPLIFY.run(new Scaled(product, product)).tree())
        .isEqualTo(new Scaled(new Mul(A, ONE), A));
  }

  @Test
  void aNewChildIsNotPricedAsTheInputsNodeThatItResembles() {
    // The stand-in of both products is the variable, which does not fit the slot.
    Rule<Expr> scale =
        Rule.bottomUp(
            "Scale", Div.class, div -> new Scaled(new Mul(timesOne(A), ONE), div.right()));
    SearchResult<Expr> result =
        ARITHMETIC.rule(DROP_ONE).rule(scale, List.of()).run(new Div(timesOne(A), B));
    assertThat(result.tree()).isEqualTo(new Scaled(new Mul(A, ONE), B));
    assertThat(result.cost()).isEqualTo(8);
  }

  @Test
  void dataAndEmptySlotsTellMembersApart() {
    List<Expr> distinct =
        List.of(
            new Call("f", List.of(A, A, A)),
            new Call("f", List.of(A, A, B)),
            new Call("g", List.of(A, A, A)),
            new Call("f", List.of()),
            new Match(List.of(new Arm("x", A, B))),
            new Match(List.of(new Arm("y", A, B))),
            new Range(A, null),
            new Range(null, A),
            new Range(A, A),
            new Bag(Set.of(A), Map.of("x", B)),
            new Bag(Set.of(A), Map.of("y", B)),
            Constant.ZERO,
            Constant.PI);
    Expr expected = new Call("all", distinct);
    SearchResult<Expr> result = SIMPLIFY.run(expected.transformUp(Var.class, SearchTest::timesOne));
    assertThat(result.tree()).isEqualTo(expected);
    assertThat(result.groupCount()).isEqualTo(distinct.size() + 4);
  }

  @Test
  void elementsOfASetMayBecomeOne() {
    Expr input = new Bag(new LinkedHashSet<>(List.of(timesOne(A), A, timesOne(B))), Map.of());
    SearchResult<Expr> result = SIMPLIFY.run(input);
    assertThat(result.tree()).isEqualTo(new Bag(Set.of(A, B), Map.of()));
    assertThat(result.cost()).isEqualTo(3);
  }

  @Test
  void theCostIsThatOfWhatAFactoryOrConstructorMakes() {
    SearchResult<Expr> collapsed = SIMPLIFY.run(new Neg(new Not(timesOne(new Not(A)))));
    assertThat(collapsed.tree()).isEqualTo(new Neg(A));
    assertThat(collapsed.cost()).isEqualTo(2);

    Search<Expr> secondCountsTwice =
        Search.withCost(
            (node, children) -> 1 + sum(children) + (node instanceof Max ? children.get(1) : 0));
    SearchResult<Expr> sorted =
        secondCountsTwice.rule(FOLD).run(new Max(new Add(ONE, ONE), new Neg(A)));
    assertThat(sorted.tree()).isEqualTo(new Max(new Neg(A), TWO));
    assertThat(sorted.cost()).isEqualTo(5);
  }

  @Test
  void whatAFactoryMakesJoinsTheGroup() {
    Rule<Expr> expand = Rule.bottomUp("Expand", Neg.class, neg -> new Not(neg.child()));
    SearchResult<Expr> result = ARITHMETIC.rule(expand).run(new Not(new Neg(A)));
    assertThat(result.tree()).isSameInstanceAs(A);
    assertThat(result.rulesUsed()).containsExactly(expand);
  }

  @Test
  void aRuleGoesOnFromWhatAFactoryMakesAsInABatch() {
    SearchResult<Expr> result = SIMPLIFY.run(new Add(ONE, new Not(timesOne(new Not(ONE)))));
    assertThat(result.tree()).isEqualTo(TWO);
    assertThat(result.rulesUsed()).containsExactly(DROP_ONE, FOLD).inOrder();
  }

  @Test
  void aChildThatAConstructorRefusesIsNotUsed() {
    Expr address = new Address(new Add(ONE, ONE));
    List<Expr> seen = new ArrayList<>();
    Expr result = SIMPLIFY.rule(spy(Address.class, seen)).run(timesOne(address)).tree();
    assertThat(result).isEqualTo(address);
    assertThat(Set.copyOf(seen)).containsExactly(address);
  }

  @Test
  void nodesOfOtherFamiliesAreData() {
    Plan scan = new Scan("t", 1);
    Expr subquery = new Exists(new Filter(ONE, scan));
    Rule<Plan> dropTrue =
        Rule.bottomUp("DropTrue", Filter.class, f -> f.condition().equals(ONE) ? f.child() : f);
    Plan input =
        new Join(
            new Filter(ONE, scan), new Join(new Filter(subquery, scan), new Filter(TWO, scan)));
    assertThat(SMALLEST_PLAN.rule(dropTrue).run(input).tree())
        .isEqualTo(new Join(scan, ((Join) input).right()));
    assertThat(SIMPLIFY.run(new Exists(new Filter(timesOne(A), scan))).memberCount()).isEqualTo(1);
  }

  @Test
  void aRuleSeesEachCombinationInItsSlotsOnce() {
    Expr shl = new Shl(A, ONE);
    Expr mul = new Mul(A, TWO);
    Expr input = new Match(List.of(new Arm("x", mul, mul), new Arm("y", B, mul)));
    List<Expr> all = new ArrayList<>();
    List<Expr> tests = new ArrayList<>();
    List<Expr> none = new ArrayList<>();
    ARITHMETIC
        .rule(spy(Match.class, all))
        .rule(spy(Match.class, tests), List.of(ExprSlots.MATCH_ARMS_TEST))
        .rule(spy(Match.class, none), List.of())
        .rule(SHIFT)
        .run(input);
    assertThat(all).hasSize(8);
    assertThat(all).containsNoDuplicates();
    assertThat(tests)
        .containsExactly(input, new Match(List.of(new Arm("x", shl, mul), new Arm("y", B, mul))));
    assertThat(none).containsExactly(input);
  }

  @Test
  void aRuleLooksFurtherDownOnRequest() {
    Rule<Expr> unshift =
        Rule.bottomUp(
            "Unshift",
            Div.class,
            div ->
                div.left() instanceof Neg neg && neg.child() instanceof Shl shl
                    ? new Neg(shl.left())
                    : div);
    Expr input = new Div(new Neg(new Mul(A, TWO)), TWO);
    Search<Expr> search = ARITHMETIC.rule(SHIFT);
    assertThat(search.rule(unshift).run(input).tree()).isInstanceOf(Div.class);
    assertThat(search.rule(unshift, 2).run(input).tree()).isEqualTo(new Neg(A));
    SearchResult<Expr> narrow =
        search.rule(unshift, List.of(ExprSlots.DIV_LEFT), List.of(ExprSlots.NEG_CHILD)).run(input);
    assertThat(narrow.tree()).isEqualTo(new Neg(A));
    assertThat(narrow.rulesUsed()).containsExactly(SHIFT, unshift).inOrder();
    assertThat(
            search
                .rule(unshift, List.of(ExprSlots.DIV_RIGHT), List.of(ExprSlots.NEG_CHILD))
                .run(input)
                .tree())
        .isInstanceOf(Div.class);
  }

  @Test
  void aConstantStandsInForItsGroup() {
    Expr sum = new Add(ONE, ONE);
    Rule<Expr> halve =
        Rule.bottomUp(
            "Halve",
            Neg.class,
            neg -> neg.child() instanceof Mul mul && mul.right().equals(TWO) ? mul.left() : neg);
    Expr input = new Call("f", List.of(new Neg(new Mul(A, sum)), new Neg(sum), new Not(sum)));
    assertThat(ARITHMETIC.rule(halve).rule(FOLD).run(input).tree())
        .isEqualTo(new Call("f", List.of(A, new Neg(TWO), new Not(TWO))));
  }

  @Test
  void childrenWithOneChoiceEachMakeOneCombination() {
    List<Expr> args = new ArrayList<>();
    for (int i = 0; i < 40; i++) {
      args.addAll(List.of(new Var("x"), new Neg(new Range(timesOne(new Var("v" + i)), null))));
    }
    List<Expr> seen = new ArrayList<>();
    assertThat(SIMPLIFY.rule(spy(Call.class, seen)).run(new Call("f", args)).isComplete()).isTrue();
    assertThat(seen.size()).isLessThan(100);
  }

  @Test
  void aResultMayShareItsNewNodes() {
    Rule<Expr> explode =
        Rule.bottomUp(
            "Explode",
            Var.class,
            variable -> {
              Expr tree = variable;
              for (int i = 0; i < 200; i++) {
                tree = new Div(tree, tree);
              }
              return tree;
            });
    assertThat(ARITHMETIC.rule(explode).run(A).memberCount()).isEqualTo(201);
  }

  private static Rule<Expr> spy(Class<? extends Expr> type, List<Expr> seen) {
    return Rule.bottomUp(
        "Spy",
        type,
        node -> {
          seen.add(node);
          return node;
        });
  }
}
