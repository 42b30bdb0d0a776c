package lowered_metadata;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.*;
import dev.treenode.processor.Laws;
import java.util.*;

public class Check {
  record Pos(int at) {}

  @TreeNodeClass(metadata = Pos.class)
  sealed interface From {
    record Num(int value) implements From, Comparable<Num> {
      @Override public int compareTo(Num other) { return value - other.value; }
    }
    record Span(From inner, Pos start, Pos end) implements From {}
    record Point(From inner, Pos place, @Metadata int line) implements From {}
    record Bag(Set<From> set, Map<From, String> keys, SortedMap<String, From> values) implements From {}
    record Sorted(SortedSet<Num> numbers) implements From {}
  }

  @TreeNodeClass(metadata = Pos.class)
  sealed interface To {
    record Num(int value) implements To, Comparable<Num> {
      @Override public int compareTo(Num other) { return value - other.value; }
    }
    record Span(To inner, Pos end, Pos start) implements To {}
    record Point(To inner, @Metadata int line, Pos where) implements To {}
    record Bag(Set<To> set, Map<To, String> keys, SortedMap<String, To> values) implements To {}
    record Sorted(SortedSet<Num> numbers) implements To {}
  }

  @Lowering(from = From.class, to = To.class)
  static class Lower extends CheckLowerBase {}

  public static void run() {
    From.Num one = new From.Num(1);
    From.Num two = new From.Num(2);
    To.Num first = new To.Num(1);
    To.Num second = new To.Num(2);
    assertThat(new Lower().fold(new From.Span(one, new Pos(1), new Pos(9)))).isEqualTo(new To.Span(first, new Pos(9), new Pos(1)));
    assertThat(new Lower().fold(new From.Point(one, new Pos(4), 7))).isEqualTo(new To.Point(first, 7, new Pos(4)));

    Comparator<From> down = Comparator.comparing((From each) -> -((From.Num) each).value());
    Set<From> set = new TreeSet<>(down);
    set.addAll(List.of(one, two));
    Map<From, String> keys = new TreeMap<>(down);
    keys.putAll(Map.of(one, "a", two, "b"));
    SortedMap<String, From> values = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    values.put("a", one);
    To.Bag bag = (To.Bag) new Lower().fold(new From.Bag(set, keys, values));
    assertThat(bag.set()).containsExactly(second, first).inOrder();
    assertThat(bag.keys()).containsExactly(second, "b", first, "a").inOrder();
    assertThat(bag.values().get("A")).isEqualTo(first);

    SortedSet<From.Num> natural = new TreeSet<>(List.of(two, one));
    assertThat(((To.Sorted) new Lower().fold(new From.Sorted(natural))).numbers()).containsExactly(first, second).inOrder();
    SortedSet<From.Num> custom = new TreeSet<>(down);
    custom.add(one);
    assertThat(Laws.refusal(() -> new Lower().fold(new From.Sorted(custom)))).contains("Sorted.numbers: its comparator is for the nodes of another family");
  }
}
