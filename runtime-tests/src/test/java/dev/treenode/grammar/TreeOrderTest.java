package dev.treenode.grammar;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.treenode.SmallStack.onSmallStack;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.treenode.Meta;
import dev.treenode.Origin;
import dev.treenode.TreeException;
import dev.treenode.grammar.Step.Stop;
import dev.treenode.grammar.Term.*;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TreeOrderTest {
  private static final Comparator<Term> ORDER = TermTrees.family().comparator();

  record Name(String text) {}

  private static void assertAscending(Stream<? extends Term> stream) {
    List<? extends Term> terms = stream.toList();
    for (int i = 0; i < terms.size(); i++) {
      for (int j = 0; j < terms.size(); j++) {
        assertWithMessage("%s and %s", terms.get(i), terms.get(j))
            .that(Integer.signum(ORDER.compare(terms.get(i), terms.get(j))))
            .isEqualTo(Integer.compare(i, j));
      }
    }
  }

  @Test
  void theManualsExample() {
    List<Term> operands = new ArrayList<>(List.of(new Lit(10), Truth.YES, new Lit(9)));
    operands.sort(TermTrees.family().comparator());
    assertThat(operands).containsExactly(new Lit(9), new Lit(10), Truth.YES).inOrder();
  }

  @Test
  void nodesGoByClassAndThenByComponents() {
    Lit one = new Lit(1);
    assertAscending(
        Stream.of(
            new Add(null, one),
            new Add(one, one),
            new Call(one, List.of()),
            new Call(one, List.of(one)),
            new Call(one, List.of(one, one)),
            new Call(one, List.of(new Lit(2))),
            one,
            Truth.YES,
            Truth.NO));
  }

  @Test
  void numbersGoByValueWhateverTheirClass() {
    assertAscending(
        Stream.<Object>of(
                Double.NEGATIVE_INFINITY,
                -10,
                -9L,
                -0.0,
                0.0,
                0,
                new BigDecimal("1.0"),
                new BigDecimal("1.00"),
                1.5f,
                9,
                10,
                0x1p53,
                (1L << 53) + 1,
                BigInteger.TEN.pow(400),
                Float.POSITIVE_INFINITY,
                Double.NaN)
            .map(Lit::new));
  }

  private static Object data(Random random, int height) {
    Supplier<List<Object>> some =
        () -> Stream.generate(() -> data(random, height - 1)).limit(random.nextInt(3)).toList();
    return switch (random.nextInt(height == 0 ? 6 : 13)) {
      case 0 -> random.nextInt(2);
      case 1 -> Long.valueOf(random.nextInt(2));
      case 2 -> "a".repeat(random.nextInt(2));
      case 3 -> random.nextBoolean() ? Truth.NO : Thread.State.NEW;
      case 4 -> random.nextBoolean() ? OptionalInt.empty() : OptionalInt.of(0);
      case 5 -> random.nextBoolean() ? null : new int[random.nextInt(2)];
      case 6 -> some.get();
      case 7 -> some.get().toArray();
      case 8 -> new LinkedHashSet<>(some.get());
      case 9 -> Optional.ofNullable(data(random, 0));
      case 10 -> Collections.singletonMap("k", data(random, 0));
      case 11 -> new Stop(random.nextInt(2));
      default -> term(random, 0);
    };
  }

  private static Term term(Random random, int height) {
    Supplier<Term> child = () -> term(random, height - 1);
    Supplier<List<Term>> some = () -> Stream.generate(child).limit(random.nextInt(3)).toList();
    return switch (random.nextInt(height == 0 ? 2 : 11)) {
      case 0 -> new Var("x", Meta.of(Origin.at(random.nextInt(9), 1)));
      case 1 -> random.nextBoolean() ? Truth.YES : Truth.NO;
      case 2, 3 -> new Lit(data(random, 2));
      case 4 -> new Union(new LinkedHashSet<>(some.get()));
      case 5 -> new Bag(random.nextBoolean() ? some.get() : new LinkedHashSet<>(some.get()));
      case 6 -> new Match(new Arm[] {new Arm(0, some.get().stream().findAny(), random.nextInt())});
      case 7 -> new Queued(new ArrayDeque<>(some.get()));
      case 8 -> new Template(new Hole(child.get()));
      case 9 -> {
        Map<String, Term> fields = new LinkedHashMap<>();
        some.get().forEach(each -> fields.put("k" + random.nextInt(2), each));
        yield new Struct(fields);
      }
      default -> new Add(child.get(), child.get());
    };
  }

  @Test
  void itIsATotalOrderThatTiesJustTheEqualTrees() {
    Random random = new Random(5);
    List<Term> terms = new ArrayList<>();
    while (terms.size() < 700) {
      terms.add(term(random, 1 + random.nextInt(2)));
    }
    terms.sort(ORDER);
    int[] ranks = new int[terms.size()];
    for (int i = 1; i < ranks.length; i++) {
      ranks[i] =
          ranks[i - 1] + (TermTrees.of(terms.get(i)).structurallyEquals(terms.get(i - 1)) ? 0 : 1);
    }
    assertThat(ranks[ranks.length - 1]).isGreaterThan(200);
    for (int i = 0; i < ranks.length; i++) {
      for (int j = 0; j < ranks.length; j++) {
        int order = Integer.signum(ORDER.compare(terms.get(i), terms.get(j)));
        if (order != Integer.compare(ranks[i], ranks[j])
            || (order == 0) != TermTrees.of(terms.get(i)).structurallyEquals(terms.get(j))) {
          assertWithMessage("%s and %s", terms.get(i), terms.get(j)).fail();
        }
      }
    }
  }

  @Test
  void dataWithoutAnOrderIsAnErrorUntilItIsGivenOne() {
    Term a = new Lit(List.of(new Name("a")));
    Term b = new Lit(List.of(new Name("b")));
    assertThat(ORDER.compare(a, new Lit(List.of(new Name("a"))))).isEqualTo(0);
    assertThat(assertThrows(TreeException.class, () -> ORDER.compare(a, b)))
        .hasMessageThat()
        .contains("Cannot order a " + Name.class.getName());
    Comparator<Term> order =
        TermTrees.family().comparator().withOrder(Name.class, Comparator.comparing(Name::text));
    assertThat(order.compare(a, b)).isLessThan(0);
  }

  private static Term blob(int value, Ranked ranked) {
    return new Blob(new Bytes(new byte[] {(byte) value}), ranked);
  }

  @Test
  void recordsOfDataThatHoldArraysGoByContent() {
    assertAscending(Stream.of(blob(-1, null), blob(0, null), blob(1, null)));
    assertThat(ORDER.compare(blob(1, null), blob(1, null))).isEqualTo(0);
  }

  @Test
  void anOrderOfTheirOwnComesBeforeTheirContent() {
    Comparator<Term> unsigned =
        TermTrees.family()
            .comparator()
            .withOrder(Bytes.class, (a, b) -> Arrays.compareUnsigned(a.values(), b.values()));
    assertThat(unsigned.compare(blob(-1, null), blob(1, null))).isGreaterThan(0);
    assertThat(unsigned.compare(blob(1, null), blob(1, null))).isEqualTo(0);
    assertAscending(
        Stream.of(new Ranked(3, new int[0]), new Ranked(2, ""), new Ranked(1, new int[0]))
            .map(each -> blob(0, each)));
    Term one = blob(0, new Ranked(1, new int[] {1}));
    assertThat(ORDER.compare(one, blob(0, new Ranked(1, new int[] {1})))).isEqualTo(0);
    assertThrows(TreeException.class, () -> ORDER.compare(one, blob(0, new Ranked(1, new int[0]))));
  }

  @Test
  void anOrderThatTiesUnequalDataIsAnError() {
    Comparator<Term> order =
        TermTrees.family().comparator().withOrder(String.class, String.CASE_INSENSITIVE_ORDER);
    assertThat(order.compare(new Lit("a"), new Lit("B"))).isLessThan(0);
    assertThat(assertThrows(TreeException.class, () -> order.compare(new Lit("a"), new Lit("A"))))
        .hasMessageThat()
        .contains("ties two values");
  }

  private static List<Integer> compareNested(int levels, UnaryOperator<Term> wrap)
      throws Exception {
    Term[] trees = {new Lit(1), new Lit(1), new Lit(2)};
    for (int i = 0; i < levels; i++) {
      Arrays.setAll(trees, j -> wrap.apply(trees[j]));
    }
    return onSmallStack(
        () ->
            List.of(
                ORDER.compare(trees[0], trees[1]),
                Integer.signum(ORDER.compare(trees[0], trees[2]))));
  }

  @Test
  void aMillionLevelsAreSafe() throws Exception {
    assertThat(compareNested(1_000_000, Not::new)).containsExactly(0, -1).inOrder();
  }

  @Test
  void sharedSubtreesAreComparedOnce() throws Exception {
    assertThat(compareNested(200, each -> new Add(each, each))).containsExactly(0, -1).inOrder();
  }

  @Test
  void setsInsideSetsAreSortedWithoutRecursion() throws Exception {
    Term last = new Union(Set.of(new Var("a", Meta.NONE), new Var("b", Meta.NONE)));
    UnaryOperator<Term> wrap =
        each -> {
          Set<Term> members = Collections.newSetFromMap(new IdentityHashMap<>());
          members.addAll(List.of(each, last));
          return new Union(members);
        };
    assertThat(compareNested(20_000, wrap)).containsExactly(0, -1).inOrder();
  }

  @Test
  void aCycleInDataEnds() {
    List<Object> first = new ArrayList<>();
    List<Object> second = new ArrayList<>();
    first.addAll(List.of(first, 1));
    second.addAll(List.of(second, 1));
    assertThat(ORDER.compare(new Lit(first), new Lit(second))).isEqualTo(0);
  }
}
