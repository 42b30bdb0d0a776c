package dev.treenode.saving;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.saving.Encoding.json;
import static java.lang.String.CASE_INSENSITIVE_ORDER;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.ImmutableSortedSet;
import com.google.common.collect.Ordering;
import dev.treenode.format.TreeOptions;
import dev.treenode.saving.Expr.Any;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ComparatorTest {
  private static final Comparator<Sorted.Leaf> BY_VALUE = Comparator.comparing(Sorted.Leaf::value);

  private static Saver mapper(Encoding encoding) {
    TreeOptions<?> module =
        Jackson.module(SortedTrees.family()).withComparator("byValue", BY_VALUE);
    return encoding.mapper.with(module);
  }

  private static Comparator<?> orderOf(Object sorted) {
    return sorted instanceof SortedSet<?> set
        ? set.comparator()
        : ((SortedMap<?, ?>) sorted).comparator();
  }

  @ParameterizedTest
  @EnumSource
  void everyKindOfContainerKeepsARegisteredComparator(Encoding encoding) throws IOException {
    Sorted.Leaf one = new Sorted.Leaf(1);
    TreeSet<Sorted.Leaf> set = new TreeSet<>(BY_VALUE);
    set.addAll(List.of(new Sorted.Leaf(2), one));
    SortedMap<Sorted.Leaf, String> keys = new TreeMap<>(BY_VALUE);
    keys.put(one, "one");
    Sorted.All all =
        new Sorted.All(
            set.descendingSet(),
            set,
            set,
            ImmutableSortedSet.copyOfSorted(set),
            keys,
            ImmutableSortedMap.copyOf(Map.of("@order", one), CASE_INSENSITIVE_ORDER));
    Saver mapper = mapper(encoding);

    Sorted.All back = mapper.readValue(mapper.writeValueAsBytes(all), Sorted.All.class);

    assertThat(back).isEqualTo(all);
    assertThat(orderOf(back.set())).isEqualTo(BY_VALUE.reversed());
    for (Object sorted : List.of(back.any(), back.tree(), back.guava(), back.keys())) {
      assertThat(orderOf(sorted)).isEqualTo(BY_VALUE);
    }
    assertThat(back.named().get("@ORDER")).isSameInstanceAs(back.tree().first());
  }

  @ParameterizedTest
  @EnumSource
  void theWellKnownComparatorsAreBuiltIn(Encoding encoding) throws IOException {
    for (Comparator<String> order :
        List.of(
            CASE_INSENSITIVE_ORDER,
            CASE_INSENSITIVE_ORDER.reversed(),
            Comparator.<String>reverseOrder())) {
      for (Object sorted : List.of(new TreeSet<>(order), new TreeMap<>(order))) {
        assertThat(orderOf(encoding.roundTrip(new Any(sorted), Any.class).value()))
            .isEqualTo(order);
      }
    }
    Any guava = new Any(ImmutableSortedSet.copyOf(Ordering.natural().reverse(), List.of(1, 2)));
    assertThat((Set<?>) encoding.roundTrip(guava, Any.class).value())
        .containsExactly(2, 1)
        .inOrder();
  }

  @Test
  void aComparatorIsWrittenAsItsName() throws IOException {
    SortedMap<String, Integer> map = new TreeMap<>(CASE_INSENSITIVE_ORDER);
    map.put("a", 1);
    Any tree = new Any(List.of(map, new TreeSet<>(Set.of(1, 2)).descendingSet()));
    String saved =
        "{'@type':'Any','value':[{'@type':'Map','@value':[{'@order':'caseInsensitive'},['a',1]]},"
            + "{'@type':'Set','@value':{%s}}]}";

    assertThat(Encoding.JSON.mapper.writeValueAsString(tree))
        .isEqualTo(json(saved.formatted("'@order':'natural.reversed','@value':[2,1]")));
    assertThat(
            Encoding.JSON.mapper.readValue(
                json(saved.formatted("'@value':[1,2],'@order':'natural.reversed'")), Any.class))
        .isEqualTo(tree);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          Set | {'@order':'java.text.Collator','@value':[]} | 'java.text.Collator' is not registered. Add it with TreeModule.withComparator.
          Set | {'@order':'natural'} | an object with one '@order' and one '@value'
          Set | {'@order':'natural','@order':'natural','@value':[]} | an object with one '@order' and one '@value'
          Set | {'@order':'natural','@value':null} | expected an array, but found null
          Set | {'@order':'caseInsensitive','@value':['a','A']} | have the same place in the order
          Set | {'@order':'caseInsensitive','@value':[1]} | ClassCastException
          Map | [{'@order':1}] | [0]: expected a string
          Map | [{}] | [0]: expected a pair, or an object with just an '@order'
          Map | [{'@order':'natural','a':1}] | [0]: expected a pair, or an object with just an '@order'
          Map | [['a',1],{'@order':'natural'}] | [1]: expected
          Map | [{'@order':'caseInsensitive'},['a',1],['A',1]] | have the same place in the order
          Map | [{'@order':'caseInsensitive'},['a',1],['A',2]] | value.@value: two elements or keys have the same place in the order
          """)
  void badInputIsRefused(String type, String value, String error) {
    String saved = "{'@type':'Any','value':{'@type':'%s','@value':%s}}".formatted(type, value);

    assertThat(Encoding.readError(saved, Expr.class)).contains(error);
  }

  @Test
  void aComparatorIsNeverDropped() {
    Saver mapper = mapper(Encoding.JSON);
    Sorted words = new Sorted.Words(new TreeSet<>(CASE_INSENSITIVE_ORDER));
    String hashed = json("{'@type':'Hashed','set':{'@order':'byValue','@value':[]}}");

    assertThat(mapper.writeError(words))
        .contains("without its comparator. Declare it as a SortedSet");
    assertThat(mapper.readError(hashed, Sorted.class))
        .contains("at set: a HashSet cannot have a comparator");
    assertThat(Encoding.writeError(new Any(new TreeSet<>(BY_VALUE))))
        .endsWith("Add it with TreeModule.withComparator.");
  }

  @Test
  void aComparatorWithTwoNamesIsWrittenByTheFirst() throws IOException {
    Saver renamed =
        Jackson.mapper(
            Samples.MODULE.withComparator("new", BY_VALUE).withComparator("byValue", BY_VALUE));
    String old =
        "{'@type':'Any','value':{'@type':'Set','@value':{'@order':'byValue','@value':[]}}}";

    assertThat(renamed.writeValueAsString(renamed.readValue(json(old), Expr.class)))
        .isEqualTo(json(old.replace("byValue", "new")));
  }

  @Test
  void oneNameHasOneComparator() {
    TreeOptions<?> module =
        Jackson.module().withComparator("a", BY_VALUE).withComparator("a", BY_VALUE);

    for (String taken : List.of("a", "a.reversed", "natural")) {
      assertThrows(
          IllegalArgumentException.class,
          () -> module.withComparator(taken, CASE_INSENSITIVE_ORDER));
    }
  }
}
