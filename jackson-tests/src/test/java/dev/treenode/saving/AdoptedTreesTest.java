package dev.treenode.saving;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.SmallStack.onSmallStack;
import static dev.treenode.saving.Encoding.json;

import dev.treenode.Metadata;
import dev.treenode.Rebuild;
import dev.treenode.TreeFamily;
import dev.treenode.TreeNodeClass;
import dev.treenode.format.TreeOptions;
import java.io.IOException;
import java.io.Serializable;
import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Saves trees of classes, factories, sets, other libraries' containers and users' metadata. */
class AdoptedTreesTest {
  record Span(int from, int to) {}

  /** Stands for another library's container. */
  static final class Seq<T> {
    final List<T> items;

    Seq(List<T> items) {
      this.items = items;
    }
  }

  /** One that has a setting of its own, which only the old container can give. */
  record Capacity(int most) {}

  static final class Bounded<T> {
    final Capacity capacity;
    final Map<String, T> items;

    Bounded(Capacity capacity, Map<String, T> items) {
      this.capacity = capacity;
      this.items = items;
    }
  }

  static final class Adapters {
    private Adapters() {}

    static <T> List<T> unwrap(Seq<T> seq) {
      return seq.items;
    }

    static <T> Map<String, T> unwrap(Bounded<T> bounded) {
      return bounded.items;
    }

    static <T> Seq<T> wrap(List<T> items) {
      return new Seq<>(items);
    }

    static <T> Bounded<T> wrap(Bounded<T> old, Map<String, T> items) {
      return new Bounded<>(old.capacity, items);
    }
  }

  @TreeNodeClass(visitors = false, adapters = Adapters.class, metadata = Span.class)
  sealed interface Formula {
    record Atom(String name, Span span, @Metadata List<Long> notes) implements Formula {}

    record All(Set<Formula> set, Collection<Formula> any, Map<Formula, Long> weights)
        implements Formula {}

    record Foreign(Seq<Formula> seq, Bounded<Formula> bounded) implements Formula {}

    record Not(Formula operand) implements Formula {
      @Rebuild
      static Formula of(Formula operand) {
        return operand instanceof Not not ? not.operand() : new Not(operand);
      }
    }

    record Negative(Not not) implements Formula {}

    record Marked<T extends Formula & Serializable>(T only) implements Formula {}

    final class Rule implements Formula {
      private final Clause clause;
      private final List<Long> lines;

      Rule(Clause clause, List<Long> lines) {
        this.clause = clause;
        this.lines = lines;
      }

      Clause getClause() {
        return clause;
      }

      List<Long> getLines() {
        return lines;
      }
    }

    final class Clause {
      final Formula body;

      Clause(Formula body) {
        this.body = body;
      }
    }
  }

  /** Stands for a hierarchy in another project's jar, which is not sealed. */
  interface Shipped {}

  abstract static class Pair implements Shipped {
    abstract Shipped first();

    abstract Shipped second();
  }

  static final class Token implements Shipped {
    private final int code;

    private Token(long seed) {
      code = (int) seed;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Token token && token.code == code;
    }

    @Override
    public int hashCode() {
      return code;
    }
  }

  @TreeNodeClass(
      of = Shipped.class,
      cases = {Pair.class, Token.class},
      visitors = false)
  interface Ir {
    @Rebuild
    static Pair pair(Shipped first, Shipped second) {
      return new Pair() {
        @Override
        Shipped first() {
          return first;
        }

        @Override
        Shipped second() {
          return second;
        }
      };
    }
  }

  private static final TreeFamily<Formula> FORMULAS = AdoptedTreesTestFormulaTrees.family();
  private static final TreeFamily<Shipped> SHIPPED = AdoptedTreesTestIrTrees.family();

  private final TreeOptions<?> module = Jackson.module(FORMULAS, SHIPPED);
  private final Saver mapper = Jackson.mapper(module);
  private final Formula atom = atom("p");

  private static Formula atom(String name) {
    return new Formula.Atom(name, new Span(1, 2), List.of(3L));
  }

  private <T extends Formula> T roundTrip(T tree, Class<T> type) throws IOException {
    T back = mapper.readValue(mapper.writeValueAsBytes(tree), type);
    assertThat(FORMULAS.of(back).structurallyEquals(tree)).isTrue();
    return back;
  }

  private String writeError(Object tree) {
    return mapper.writeError(tree);
  }

  private String readError(String text) {
    return mapper.readError(json(text), Formula.class);
  }

  @Test
  void theUsersMetadataComesBack() throws IOException {
    assertThat(mapper.writeValueAsString(atom))
        .isEqualTo(json("{'@type':'Atom','name':'p','span':{'from':1,'to':2},'notes':[3]}"));
    assertThat(roundTrip(atom, Formula.class)).isEqualTo(atom);
  }

  @Test
  void setsAndKeysKeepTheirOrderAndTheirKind() throws IOException {
    Set<Formula> set = new LinkedHashSet<>(List.of(atom("z"), atom, atom("a")));
    for (Collection<Formula> any : List.<Collection<Formula>>of(set, List.of(atom, atom))) {
      Formula.All all = new Formula.All(set, any, Map.of(atom, 1L));

      Formula.All back = roundTrip(all, Formula.All.class);

      assertThat(back).isEqualTo(all);
      assertThat(back.set()).containsExactlyElementsIn(set).inOrder();
      assertThat(back.weights().keySet().iterator().next())
          .isSameInstanceAs(List.copyOf(back.set()).get(1));
    }
  }

  @Test
  void classesAreNodesAndHelpersAtAnyDepth() throws Exception {
    Formula rules = atom;
    for (int i = 0; i < 20_000; i++) {
      rules = new Formula.Rule(new Formula.Clause(rules), List.of((long) i));
    }
    Formula deep = rules;

    assertThat(((Formula.Rule) onSmallStack(() -> roundTrip(deep, Formula.class))).getLines())
        .containsExactly(19_999L);
  }

  @Test
  void anAdaptedContainerIsSavedInItsUnwrappedForm() throws IOException {
    Formula.Foreign foreign = new Formula.Foreign(new Seq<>(List.of(atom, atom)), null);

    assertThat(mapper.writeValueAsString(foreign)).contains(json("'seq':[{'@ref':1},{'@ref':1}]"));
    assertThat(roundTrip(foreign, Formula.Foreign.class).seq().items).containsExactly(atom, atom);
  }

  @Test
  void anAdapterThatNeedsTheOldContainerIsGivenOne() throws IOException {
    Formula foreign = new Formula.Foreign(null, new Bounded<>(new Capacity(9), Map.of("k", atom)));
    Saver own = Jackson.mapper(module.withEmpty(new Bounded<>(new Capacity(9), Map.of())));

    String saved = own.writeValueAsString(foreign);

    assertThat(saved).contains(json("'bounded':{'k':{"));
    assertThat(own.readValue(saved, Formula.Foreign.class).bounded().items)
        .containsExactly("k", atom);
    assertThat(writeError(foreign)).containsMatch("at bounded: .*withEmpty");
  }

  @Test
  void aNodeThatItsFactoryWouldChangeIsRefused() throws IOException {
    roundTrip(new Formula.Not(atom), Formula.class);

    assertThat(writeError(new Formula.Not(new Formula.Not(atom))))
        .contains("this Not would be read back as another value");
  }

  @TreeNodeClass(adapters = Lowercase.class, visitors = false)
  record Word(String text, List<Word> rest) {}

  interface Lowercase {
    @Rebuild
    static Word word(String text, List<Word> rest) {
      return new Word(text.toLowerCase(Locale.ROOT), rest);
    }
  }

  @Test
  void aRecordThatAnAdaptersFactoryWouldChangeIsRefused() throws IOException {
    Saver words = Jackson.mapper(Jackson.module(AdoptedTreesTestWordTrees.family()));

    assertThat(words.writeValueAsString(new Word("a", List.of()))).contains("\"a\"");
    assertThat(words.writeError(new Word("A", List.of())))
        .contains("this Word would be read back as another value");
  }

  @Test
  void inputIsNormalisedAndMustThenFitItsSlot() throws IOException {
    String twice =
        "{'@type':'Not','operand':{'@type':'Not','operand':%s}}"
            .formatted(mapper.writeValueAsString(atom));

    assertThat(mapper.readValue(json(twice), Formula.class)).isEqualTo(atom);
    assertThat(readError("{'@type':'Negative','not':%s}".formatted(twice)))
        .containsMatch("at not: expected .*Not, but found .*Atom");
  }

  @Test
  void everyBoundOfASlotIsChecked() {
    assertThat(readError("{'@type':'Marked','only':{'@type':'Not','operand':null}}"))
        .containsMatch("at only: expected .*Formula & Serializable, but found .*Not");
  }

  @Test
  void aHierarchyFromElsewhereNeedsAConversionForItsOpaqueLeaves() throws IOException {
    Shipped token = new Token(7);
    Shipped tree = Ir.pair(token, Ir.pair(token, new Token(8)));
    TreeOptions<?> converting =
        module.withConversion(
            Token.class, Integer.class, each -> each.code, code -> new Token(code));
    Saver own = Jackson.mapper(converting);

    Pair back = own.readValue(own.writeValueAsBytes(tree), Pair.class);

    assertThat(SHIPPED.of(back).structurallyEquals(tree)).isTrue();
    assertThat(((Pair) back.second()).first()).isSameInstanceAs(back.first());
    assertThat(writeError(Ir.pair(null, token))).containsMatch("at second.*withConversion");
    assertThat(writeError(Ir.pair(new Shipped() {}, null)))
        .containsMatch("at first: .* is not registered");
  }

  @SuppressWarnings("ArrayRecordComponent")
  record Extent(int[] sizes) {}

  /** A leaf that is saved by a conversion, although it could be opened. */
  static final class Code implements Tensor {
    final int number;

    Code(int number) {
      this.number = number;
    }
  }

  @TreeNodeClass(visitors = false)
  sealed interface Tensor permits Input, Code {}

  record Input(Extent extent, Tensor next) implements Tensor {}

  @Test
  void anArrayInDataAndAConvertedLeafKeepTheirSavedForms() throws IOException {
    TreeFamily<Tensor> family = AdoptedTreesTestTensorTrees.family();
    Saver own =
        Jackson.mapper(
            Jackson.module(family)
                .withConversion(Code.class, Integer.class, each -> each.number, Code::new));
    Tensor tree = new Input(new Extent(new int[] {2, 3}), new Code(7));

    String saved = own.writeValueAsString(tree);

    assertThat(saved)
        .isEqualTo(
            json("{'@type':'Input','extent':{'sizes':[2,3]},'next':{'@type':'Code','@value':7}}"));
    assertThat(family.of(own.readValue(saved, Tensor.class)).structurallyEquals(tree)).isTrue();
  }

  @Test
  void aNodeThatWasSavedByItsComponentsOpensAfterItGetsAConversion() throws IOException {
    TreeFamily<Tensor> family = AdoptedTreesTestTensorTrees.family();
    Saver own =
        Jackson.mapper(
            Jackson.module(family)
                .withConversion(
                    Input.class,
                    Integer.class,
                    each -> each.extent().sizes()[0],
                    size -> new Input(new Extent(new int[] {size}), null)));
    Tensor tree = new Input(new Extent(new int[] {2}), null);

    assertThat(own.writeValueAsString(tree)).isEqualTo(json("{'@type':'Input','@value':2}"));
    for (String saved :
        List.of(
            "{'@type':'Input','@value':2}",
            "{'@value':2,'@type':'Input'}",
            "{'@type':'Input','extent':{'sizes':[2]},'next':null}",
            "{'extent':{'sizes':[2]},'@type':'Input','next':null}")) {
      assertThat(family.of(own.readValue(json(saved), Tensor.class)).structurallyEquals(tree))
          .isTrue();
    }
  }

  @Test
  void dataMayBeConvertedToo() throws IOException {
    TreeOptions<?> converting =
        Samples.MODULE.withConversion(
            BitSet.class, long[].class, BitSet::toLongArray, BitSet::valueOf);
    Saver own = Jackson.mapper(converting);

    byte[] saved = own.writeValueAsBytes(new Expr.Any(BitSet.valueOf(new long[] {5})));

    assertThat(own.readValue(saved, Expr.Any.class).value())
        .isEqualTo(BitSet.valueOf(new long[] {5}));
  }
}
