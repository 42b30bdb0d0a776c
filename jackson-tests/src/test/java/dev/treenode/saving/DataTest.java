package dev.treenode.saving;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.saving.Encoding.json;
import static dev.treenode.saving.Encoding.writeError;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.google.common.collect.ImmutableSortedMap;
import dev.treenode.Meta;
import dev.treenode.Tag;
import dev.treenode.TreeNodeClass;
import dev.treenode.format.TreeOptions;
import dev.treenode.saving.Expr.Any;
import dev.treenode.saving.Expr.Assign;
import dev.treenode.saving.Expr.Call;
import dev.treenode.saving.Expr.Lit;
import dev.treenode.saving.Expr.Var;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class DataTest {
  record Money(long cents, Optional<String> currency) {}

  record Renamed(@JsonProperty("n") long number) {}

  record Forgetful(int kept, @JsonIgnore Integer lost) {}

  record Loose(@JsonProperty("v") Object value) {}

  record Boxed(@JsonProperty("e") Expr expr) {}

  static final class Counter {
    public int count = 3;
  }

  static final class Unbuildable {
    public final int size;

    Unbuildable(int size) {
      this.size = size;
    }
  }

  @TreeNodeClass(visitors = false)
  sealed interface Tree<T> {
    record Leaf<T>(T value) implements Tree<T> {}

    record Fork<T>(Tree<T> left, Tree<T> right) implements Tree<T> {}
  }

  private final TreeOptions<?> module =
      Samples.MODULE.withDataTypes(
          Money.class,
          Renamed.class,
          Forgetful.class,
          Loose.class,
          Boxed.class,
          Counter.class,
          Unbuildable.class);
  private final Saver mapper = Jackson.mapper(module);

  private Object roundTrip(Object value) throws IOException {
    return mapper.readValue(mapper.writeValueAsBytes(new Any(value)), Any.class).value();
  }

  private String refusal(Object value) {
    return mapper.writeError(new Any(value));
  }

  @Test
  void tagsAndDataTypesAreRegistered() throws IOException {
    Tag<Long> cost = new Tag<>("cost", Long.class);
    TreeOptions<?> module =
        Jackson.module(ExprTrees.family()).withTags(cost).withDataTypes(Money.class);
    Saver own = Jackson.mapper(module);
    Expr tree =
        new Assign(
            new Var("x", Meta.NONE.withTag(cost, 2L)), new Any(new Money(5, Optional.empty())));

    Assign back = own.readValue(own.writeValueAsBytes(tree), Assign.class);

    assertThat(back).isEqualTo(tree);
    assertThat(back.target().meta().tag(cost)).hasValue(2L);
    assertThrows(
        IllegalArgumentException.class, () -> module.withTags(new Tag<>("cost", String.class)));
  }

  @Test
  void aTypeVariableKeepsTheClassOfItsValues() throws IOException {
    Saver own = Jackson.mapper(Jackson.module(DataTestTreeTrees.family()));
    Tree<Long> tree = new Tree.Fork<>(new Tree.Leaf<>(1L), new Tree.Leaf<>(2L));

    assertThat(own.roundTrip(tree, Tree.class)).isEqualTo(tree);
  }

  @Test
  void theMapperWritesDataInItsOwnWay() throws IOException {
    assertThat(mapper.writeValueAsString(new Any(new Renamed(4))))
        .isEqualTo(json("{'@type':'Any','value':{'@type':'Renamed','@value':{'n':4}}}"));
    assertThat(roundTrip(new Renamed(4))).isEqualTo(new Renamed(4));
    assertThat(((Counter) roundTrip(new Counter())).count).isEqualTo(3);
    assertThat(roundTrip(new Boxed(Samples.doubled(2)))).isEqualTo(new Boxed(Samples.doubled(2)));
  }

  @Test
  void dataThatTheMapperWouldChangeIsRefused() {
    assertThat(refusal(new Forgetful(1, 2))).contains("Forgetful back as a different value");
    assertThat(refusal(new Loose(1L))).contains("Loose back as a different value");
    assertThat(refusal(new Unbuildable(1))).contains("could not read this");
    assertThat(refusal(BigInteger.TEN.pow(2_000))).contains("exceeds the maximum allowed");
    assertThat(refusal("x".repeat(mapper.longestString() + 1)))
        .contains("exceeds the maximum allowed");
  }

  @Test
  void whatIsNotRegisteredIsRefusedWithItsPath() {
    Meta tagged = Meta.NONE.withTag(new Tag<>("note", Integer.class), 1);
    Saver partial = Jackson.mapper(Jackson.module().withNodes(Plan.Filter.class));

    assertThat(writeError(new Call("f", List.of(new Var("x", tagged)))))
        .isEqualTo(
            "Cannot write Call at args[0].meta.tags.note: this tag is not registered."
                + " Add it with TreeModule.withTags.");
    assertThat(writeError(new Any(new BitSet())))
        .isEqualTo(
            "Cannot write Any at value: java.util.BitSet is not registered, so it could not"
                + " be read back. Add it with TreeModule.withDataTypes.");
    assertThat(partial.writeError(new Plan.Filter(null, new Plan.Scan("t"))))
        .containsMatch("at child: .*Scan is not registered.*withNodes");
  }

  @Test
  @SuppressWarnings("NullOptional")
  void containersThatWouldComeBackOtherwiseAreRefused() {
    IdentityHashMap<Object, Object> byIdentity = new IdentityHashMap<>();
    byIdentity.put(new Lit(1), 1);
    byIdentity.put(new Lit(1), 2);

    assertThat(refusal(byIdentity)).contains("equal to an earlier one");
    assertThat(refusal(new TreeMap<>(Comparator.comparing(String::length))))
        .contains("a comparator");
    assertThat(refusal(new TreeSet<>(Comparator.comparing(String::length))))
        .contains("a comparator");
    assertThat(refusal(new Money(1, null))).contains("at value.currency: a null Optional");
  }

  record Prices(SortedSet<BigDecimal> all) {}

  @Test
  void aSortedSetDropsNothing() {
    Saver own = Jackson.mapper(module.withDataTypes(Prices.class));
    String saved = json("{'@type':'Any','value':{'@type':'Prices','all':[1.0,1.00]}}");

    assertThat(own.readError(saved, Any.class))
        .contains("at value.all: two elements or keys have the same place");
  }

  record Table(Map<String, Integer> cells, SortedMap<String, Integer> sorted) {}

  @Test
  void keysThatNoPropertyCouldHaveAreWrittenInPairs() throws IOException {
    Saver own = Jackson.mapper(module.withDataTypes(Table.class));
    for (String key : Arrays.asList(null, "k".repeat(60_000))) {
      Any tree =
          new Any(new Table(Collections.singletonMap(key, 1), ImmutableSortedMap.of("a", 1)));

      assertThat(own.readValue(own.writeValueAsBytes(tree), Any.class)).isEqualTo(tree);
    }
  }
}
