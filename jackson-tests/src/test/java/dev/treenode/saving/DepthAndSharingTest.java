package dev.treenode.saving;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.SmallStack.onSmallStack;
import static dev.treenode.saving.Encoding.json;

import dev.treenode.Meta;
import dev.treenode.saving.Expr.Add;
import dev.treenode.saving.Expr.Any;
import dev.treenode.saving.Expr.Call;
import dev.treenode.saving.Expr.Cast;
import dev.treenode.saving.Expr.DataType;
import dev.treenode.saving.Expr.Lit;
import dev.treenode.saving.Expr.Use;
import dev.treenode.saving.Expr.Var;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class DepthAndSharingTest {
  private final Saver mapper = Encoding.JSON.mapper;

  @ParameterizedTest
  @EnumSource
  void aMillionLevelsFitADefaultMapperAndASmallStack(Encoding encoding) throws Exception {
    Expr deep = Samples.chain(1_000_000, inner -> new Add(inner, null));

    assertThat(onSmallStack(() -> encoding.roundTrip(deep, Expr.class)).structurallyEquals(deep))
        .isTrue();
  }

  static Stream<UnaryOperator<Expr>> waysDown() {
    return Stream.of(
        inner -> new Call("f", List.of(new Lit(1), inner)),
        inner -> new Use(inner),
        inner -> new Any(Map.of(1L, List.of(Optional.of(inner)))),
        inner -> new Var("v", Meta.NONE.withTag(Samples.FOLDED, inner)));
  }

  @ParameterizedTest
  @MethodSource("waysDown")
  void depthThroughContainersDataAndTagsIsSafeToo(UnaryOperator<Expr> wrap) throws Exception {
    Expr deep = Samples.chain(10_000, wrap);

    byte[] saved = onSmallStack(() -> mapper.writeValueAsBytes(deep));
    Expr back = onSmallStack(() -> mapper.readValue(saved, Expr.class));

    assertThat(saved.length).isGreaterThan(10_000 * 20);
    assertThat(back.structurallyEquals(deep)).isTrue();
    assertThat(Arrays.equals(mapper.writeValueAsBytes(back), saved)).isTrue();
  }

  @ParameterizedTest
  @EnumSource
  void sixtyDoublingsTakeAFewKilobytesAndStayShared(Encoding encoding) throws IOException {
    byte[] saved = encoding.mapper.writeValueAsBytes(Samples.doubled(60));
    Expr node = encoding.mapper.readValue(saved, Expr.class);

    assertThat(saved.length).isLessThan(5_000);
    for (int i = 0; i < 60; i++) {
      assertThat(((Add) node).left() == ((Add) node).right()).isTrue();
      node = ((Add) node).left();
    }
    assertThat(node).isEqualTo(new Lit(1));
  }

  @Test
  void aSharedNodeGoesInTheTable() throws IOException {
    assertThat(mapper.writeValueAsString(Samples.doubled(1)))
        .isEqualTo(
            json(
                "{'@version':1,'@nodes':[{'id':1,'node':{'@type':'Expr.Lit','value':1}}],"
                    + "'@root':{'@type':'Add','left':{'@ref':1},'right':{'@ref':1}}}"));
  }

  @Test
  void aNodeInDataOrATagStaysTheOneInTheTree() throws IOException {
    Expr target = new Lit(1);
    Expr tagged = new Var("v", Meta.NONE.withTag(Samples.FOLDED, target));
    Call call = new Call("f", List.of(target, new Use(target), tagged, new Lit(1)));

    List<Expr> back = Encoding.JSON.roundTrip(call, Call.class).args();

    assertThat(((Use) back.get(1)).declaration()).isSameInstanceAs(back.get(0));
    assertThat(back.get(2).meta().tag(Samples.FOLDED).orElseThrow()).isSameInstanceAs(back.get(0));
    assertThat(back.get(3)).isNotSameInstanceAs(back.get(0));
  }

  @Test
  void randomGraphsComeBackWithJustTheirSharing() throws IOException {
    Random random = new Random(2);
    for (int round = 0; round < 100; round++) {
      List<Expr> made = new ArrayList<>(List.of(new Lit(0)));
      for (int i = random.nextInt(600); i > 0; i--) {
        Expr last = made.get(made.size() - 1);
        Expr other = random.nextInt(20) == 0 ? made.get(random.nextInt(made.size())) : new Lit(i);
        made.add(random.nextBoolean() ? new Add(other, last) : new Call("f", List.of(last, other)));
      }
      Expr tree = made.get(made.size() - 1);
      Expr back = Encoding.JSON.roundTrip(tree, Expr.class);

      assertThat(outline(back, new IdentityHashMap<>(), new StringBuilder()))
          .isEqualTo(outline(tree, new IdentityHashMap<>(), new StringBuilder()));
    }
  }

  private static String outline(
      Expr root, IdentityHashMap<Expr, Integer> seen, StringBuilder text) {
    Deque<Expr> pending = new ArrayDeque<>(List.of(root));
    while (!pending.isEmpty()) {
      Expr node = pending.pop();
      Integer earlier = seen.putIfAbsent(node, seen.size());
      text.append(earlier == null ? node.simpleString() : "#" + earlier).append(' ');
      if (earlier == null) {
        node.children().forEach(pending::push);
      }
    }
    return text.toString();
  }

  @ParameterizedTest
  @ValueSource(strings = {"{'@type':'Use','declaration':%s}", "{'declaration':%s,'@type':'Use'}"})
  void inputIsReadToTheNestingLimitAndRefusedPastIt(String level) throws Exception {
    String nested = "null";
    for (int i = 0; i < 500; i++) {
      nested = level.formatted(nested);
    }
    String atLimit = nested;

    assertThat(mapper.readValue(json(atLimit), Expr.class)).isInstanceOf(Use.class);
    // Jackson 3 has the same limit of its own, and comes to it first.
    String tooDeep = "more than 500 levels deep|nesting depth \\(501\\) exceeds";
    assertThat(Encoding.readError(level.formatted(atLimit), Expr.class)).containsMatch(tooDeep);
    assertThat(onSmallStack(() -> Encoding.readError(level.formatted(atLimit), Expr.class)))
        .containsMatch(tooDeep + "|too deep for this thread's stack");
  }

  @Test
  void theDeepestDataThatIsWrittenIsReadOnASmallStack() throws Exception {
    Object lists = 1;
    DataType type = DataType.Simple.INT;
    for (int i = 0; i < 63; i++) {
      lists = List.of(lists);
      type = new DataType.ArrayOf(new DataType.ArrayOf(type));
    }
    for (Expr tree : List.of(new Any(lists), new Cast(null, "", type))) {
      assertThat(onSmallStack(() -> Encoding.JSON.roundTrip(tree, Expr.class))).isEqualTo(tree);
      assertThat(Encoding.writeError(new Use(new Use(tree)))).endsWith("more than 128 levels deep");
    }
  }

  @Test
  void aCycleIsRefused() throws Exception {
    List<Expr> args = new ArrayList<>();
    Call call = new Call("f", args);
    args.add(call);
    List<Object> data = new ArrayList<>();
    data.add(data);

    assertThat(Encoding.writeError(call)).isEqualTo("Cannot write Call: a Call contains itself");
    assertThat(onSmallStack(() -> Encoding.writeError(new Any(data))))
        .endsWith("values are nested more than 128 levels deep");
  }

  @Test
  void aSetThatWouldBeHashedForEverIsRefusedAtOnce() throws IOException {
    String saved = mapper.writeValueAsString(new Any(List.of(Samples.doubled(60))));
    String inSet =
        saved.replaceFirst("\"value\":(\\[.*\\])}}$", "\"value\":{'@type':'Set','@value':$1}}}");

    assertThat(Encoding.readError(inSet, Expr.class)).contains("more than 100,000,000 nodes");
  }

  @Test
  void aSetElementTooDeepForItsHashIsRefused() throws Exception {
    Set<Expr> set = Set.of(Samples.chain(50_000, inner -> new Add(inner, null)));

    assertThat(onSmallStack(() -> Encoding.writeError(new Any(set))))
        .endsWith("too deep for its own hashCode");
  }
}
