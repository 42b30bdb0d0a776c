package dev.treenode.meta;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.treenode.CurrentOrigin;
import dev.treenode.Meta;
import dev.treenode.Origin;
import dev.treenode.meta.Term.Hole;
import dev.treenode.meta.Term.Num;
import dev.treenode.meta.Term.Sum;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class CurrentOriginTest {
  private static final Origin OUTER = Origin.at(99, 0);

  private final Term sum = new Sum(at(1), at(2), Meta.of(Origin.at(3, 0)));

  private static Term at(int line) {
    return new Num(line, Meta.of(Origin.at(line, 0)));
  }

  private static int line() {
    return CurrentOrigin.get().line().orElse(0);
  }

  @AfterEach
  void reset() {
    CurrentOrigin.reset();
  }

  @Test
  void aNodeTakesTheOriginUnderWhichItIsBuilt() {
    Origin origin = Origin.at(3, 7).withSourceName("query.sql");
    Term parsed = CurrentOrigin.withOrigin(origin, () -> new Num(1));
    assertThat(parsed.meta().origin().line()).hasValue(3);
    assertThat(CurrentOrigin.get()).isEqualTo(Origin.NONE);
  }

  @Test
  void positionsSurviveAResetAndARewrite() {
    CurrentOrigin.set(Origin.NONE.withSourceName("q.sql"));
    CurrentOrigin.setPosition(1, 1);
    Term parsed = new Sum(new Num(1), new Num(1));
    CurrentOrigin.reset();
    Term rewritten = parsed.transform(Num.class, num -> new Num(2));
    assertThat(rewritten.map(node -> node.meta().origin().toString()))
        .isEqualTo(Collections.nCopies(3, "q.sql, line 1, position 1"));
  }

  @Test
  void everyRewriteRunsItsRuleUnderTheMatchedNodesOrigin() {
    Function<Num, Term> rule = num -> new Num(-line());
    Term expected = new Sum(new Num(-1), new Num(-2));
    assertThat(sum.transformDown(Num.class, rule)).isEqualTo(expected);
    assertThat(sum.transformUp(Num.class, rule)).isEqualTo(expected);
    assertThat(sum.transformAllUp(Num.class, rule)).isEqualTo(expected);
    assertThat(sum.mapChildren(child -> new Num(-line()))).isEqualTo(expected);
    assertThat(sum.multiTransformDown(Num.class, num -> List.of(rule.apply(num))))
        .containsExactly(expected);
  }

  @Test
  void lazyAlternativesGetTheOriginAndTheirConsumerDoesNot() {
    CurrentOrigin.set(OUTER);
    Iterable<Term> lazy = () -> Stream.of(10, 20).<Term>map(n -> new Num(n + line())).iterator();
    assertThat(
            sum.multiTransformDown(Num.class, num -> lazy)
                .map(tree -> tree.collect(Num.class, Num::value) + " under " + line()))
        .containsExactly(
            "[11, 12] under 99", "[21, 12] under 99", "[11, 22] under 99", "[21, 22] under 99")
        .inOrder();
  }

  @Test
  void theOriginIsRestoredAfterANestedTransform() {
    CurrentOrigin.set(OUTER);
    List<Integer> lines = new ArrayList<>();
    sum.transformUp(
        node -> {
          at(50).transformUp(inner -> new Num(0));
          lines.add(line());
          CurrentOrigin.setPosition(70, 0);
          return node;
        });
    assertThat(lines).containsExactly(1, 2, 3).inOrder();
    assertThat(CurrentOrigin.get()).isEqualTo(OUTER);
  }

  @Test
  void theOriginIsRestoredAfterAnException() {
    CurrentOrigin.set(OUTER);
    Function<Term, Term> failing = node -> new Num(1 / (line() - 1));
    for (Executable work :
        List.<Executable>of(
            () -> sum.transformUp(failing),
            () -> at(1).transformDown(failing),
            () -> at(1).multiTransformDown(failing.andThen(List::of)).toList(),
            () -> CurrentOrigin.withOrigin(Origin.at(1, 0), () -> failing.apply(sum)))) {
      assertThrows(ArithmeticException.class, work);
      assertThat(CurrentOrigin.get()).isEqualTo(OUTER);
    }
  }

  @Test
  void aNodeWithoutMetaHasNoOriginEvenUnderAnOuterOne() {
    CurrentOrigin.set(OUTER);
    for (Term bare : List.of(new Hole(), new Num(1, null))) {
      assertThat(bare.transformUp(node -> new Num(line()))).isEqualTo(new Num(0));
    }
  }

  @Test
  void originsReachRulesBelowTheRecursionLimit() {
    Term deep = at(1);
    for (int line = 2; line <= 1000; line++) {
      deep = new Sum(deep, at(line), Meta.NONE);
    }
    Term rewritten = deep.transformUp(Num.class, num -> new Num(num.value() - line()));
    assertThat(rewritten.collect(Num.class, Num::value)).isEqualTo(Collections.nCopies(1000, 0));
  }

  @Test
  void eachThreadHasItsOwnOrigin() throws Exception {
    CurrentOrigin.set(OUTER);
    FutureTask<Origin> other = new FutureTask<>(CurrentOrigin::get);
    new Thread(other).start();
    assertThat(other.get()).isEqualTo(Origin.NONE);
  }
}
