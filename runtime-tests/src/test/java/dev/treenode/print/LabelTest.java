package dev.treenode.print;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.SmallStack.onSmallStack;
import static dev.treenode.print.Trees.DEEP;
import static dev.treenode.print.Trees.call;
import static dev.treenode.print.Trees.chain;
import static dev.treenode.print.Trees.lit;
import static dev.treenode.print.Trees.nest;

import dev.treenode.print.Expr.Add;
import dev.treenode.print.Expr.Case;
import dev.treenode.print.Expr.Col;
import dev.treenode.print.Expr.Constant;
import dev.treenode.print.Expr.Noisy;
import dev.treenode.print.Expr.Password;
import dev.treenode.print.Expr.Ref;
import dev.treenode.print.Expr.Struct;
import dev.treenode.print.Expr.Untouchable;
import dev.treenode.print.Expr.When;
import dev.treenode.print.Plan.ScanExec;
import dev.treenode.print.Plan.Sort;
import dev.treenode.print.Plan.SortKey;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LabelTest {
  record Udf(Map<String, Object> config) {}

  private static String label(Object data) {
    return lit(data).simpleString();
  }

  @Test
  void aLabelIsTheNameAndTheData() {
    assertThat(call("f", lit(1)).simpleString()).isEqualTo("Call f");
    assertThat(new Add(lit(1), lit(2)).simpleString()).isEqualTo("Add");
    assertThat(new ScanExec("t").simpleString()).isEqualTo("Scan t");
    assertThat(Constant.TRUE.simpleString()).isEqualTo("TRUE");
  }

  @Test
  void absentAndEmptyDataIsLeftOut() {
    for (Object nothing :
        Arrays.asList(
            null, "", Optional.empty(), OptionalInt.empty(), List.of(), Map.of(), new int[0])) {
      assertThat(label(nothing)).isEqualTo("Lit");
    }
  }

  @Test
  void containersAreOpened() {
    assertThat(label(Arrays.asList(1, null, Optional.empty(), List.of("a"))))
        .isEqualTo("Lit [1, null, empty, [a]]");
    assertThat(label(Optional.of(new long[] {1, 2}))).isEqualTo("Lit [1, 2]");
    assertThat(label(OptionalDouble.of(0.5))).isEqualTo("Lit 0.5");
    assertThat(label(Set.of(9, 10))).isEqualTo("Lit {10, 9}");
    assertThat(label(new TreeMap<>(Map.of("a", 1, "b", 2)))).isEqualTo("Lit [a=1, b=2]");
  }

  @Test
  void aCollectionShowsItsFirst25Elements() {
    assertThat(label(IntStream.range(0, 25).toArray())).endsWith("23, 24]");
    assertThat(label(IntStream.range(0, 1000).toArray())).endsWith("24, ... 975 more fields]");
  }

  @Test
  void dataBesideAChildIsShownAndTheChildIsNot() {
    Plan sort = new Sort(List.of(new SortKey(new Col("a"), true)), new ScanExec("t"));
    assertThat(sort.simpleString()).isEqualTo("Sort [SortKey(_, true)]");
    assertThat(new Struct(Map.of("x", lit(1))).simpleString()).isEqualTo("Struct [x=_]");
    assertThat(new Case(List.of(new When(lit(1), lit(2))), Optional.of(lit(3))).simpleString())
        .isEqualTo("Case");
  }

  @Test
  void aNodeInDataGivesItsLabelEvenWhenItIsAlsoAChild() {
    Expr one = lit(1);
    assertThat(new Ref(one, one).simpleString()).isEqualTo("Ref Lit 1");
    assertThat(label(List.of(new Password("hunter2")))).isEqualTo("Lit [Password ***]");
  }

  @Test
  void aNodeInDataNeverReachesItsToString() {
    Expr node = new Untouchable(7);
    for (Object data :
        List.of(
            node,
            List.of(node),
            Set.of(node),
            Optional.of(node),
            new Object[] {node},
            Map.of(node, node),
            Map.entry("k", new ArrayDeque<>(List.of(node))))) {
      assertThat(label(data)).contains("Untouchable 7");
      assertThat(lit(data).toJSON()).contains("\"id\":7");
      assertThat(TreeDiff.between(lit(data), lit(0)).orElseThrow().toString())
          .contains("Untouchable 7");
    }
  }

  @Test
  void aChainOfNodesInDataStopsAtTheSecondEvenThroughOverrides() throws Exception {
    Expr chain = nest(DEEP, lit(0), Noisy::new);
    assertThat(onSmallStack(chain::simpleString)).isEqualTo("Loud Loud Loud!!");
  }

  @Test
  void dataThatRefersToItselfEnds() {
    List<Object> list = new ArrayList<>(List.of(1));
    list.add(list);
    assertThat(label(list)).isEqualTo("Lit [1, (cycle)]");

    Udf udf = new Udf(new HashMap<>());
    udf.config().put("self", udf);
    assertThat(label(udf)).isEqualTo("Lit " + Udf.class.getName() + "(...)");
  }

  @Test
  void deepAndSharedContainersGiveABoundedLabel() throws Exception {
    Object data = 0;
    for (int i = 0; i < 100_000; i++) {
      data = Collections.nCopies(25, data);
    }
    assertThat(onSmallStack(lit(data)::simpleString).length()).isLessThan(15_000);
  }

  @Test
  void aLabelStaysOnOneLine() {
    assertThat(label("a\r\nb\t\033[0m\205" + (char) 0x2028 + (char) 0xD800 + " é😀"))
        .isEqualTo("Lit a\\r\\nb\\t\\u001B[0m\\u0085\\u2028\\uD800 é😀");
  }
}
