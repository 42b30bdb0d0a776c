package dev.treenode.core;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.treenode.TreeException;
import dev.treenode.TreeNodeClass;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class RebuiltContainersTest {
  @TreeNodeClass(visitors = false)
  public sealed interface Bag extends RebuiltContainersTestBagOps, Serializable {}

  public record Num(int value) implements Bag {}

  public record Members(Set<Bag> members) implements Bag {}

  public record Named(Map<String, Bag> named) implements Bag {}

  public record Keyed(Map<Bag, String> keyed) implements Bag {}

  public record Row(List<Bag> items) implements Bag {}

  public record ByTens() implements Comparator<Bag>, Serializable {
    @Override
    public int compare(Bag a, Bag b) {
      return Integer.compare(((Num) a).value() / 10, ((Num) b).value() / 10);
    }
  }

  private static final Bag ONE = new Num(1);
  private static final Bag TEN = new Num(10);

  private static Bag doubled(Bag bag) {
    return bag.transformUp(Num.class, num -> new Num(2 * num.value()));
  }

  private static Members sorted() {
    Set<Bag> set = new TreeSet<>(new ByTens());
    set.addAll(List.of(ONE, TEN));
    return new Members(set);
  }

  private static Keyed sortedKeys() {
    Map<Bag, String> map = new TreeMap<>(new ByTens());
    map.putAll(Map.of(ONE, "same", TEN, "same"));
    return new Keyed(map);
  }

  private static List<Bag> everyKind() {
    return List.of(
        new Members(Set.of(ONE, TEN)),
        new Members(new HashSet<>(List.of(ONE, TEN))),
        sorted(),
        new Named(Map.of("a", ONE, "b", TEN)),
        new Named(new HashMap<>(Map.of("a", ONE))),
        sortedKeys(),
        new Row(List.of(ONE, TEN, ONE)),
        new Row(new ArrayList<>(Arrays.asList(ONE, null))));
  }

  @Test
  void whatKryoTakesBeforeARewriteItTakesAfterwards() {
    Kryo kryo = new Kryo();
    kryo.setRegistrationRequired(false);
    for (Bag before : everyKind()) {
      for (Bag bag : List.of(before, doubled(before))) {
        Output bytes = new Output(4096);
        kryo.writeClassAndObject(bytes, bag);
        assertThat(kryo.readClassAndObject(new Input(bytes.toBytes()))).isEqualTo(bag);
        assertThat(kryo.copy(bag)).isEqualTo(bag);
      }
    }
  }

  @Test
  void javaSerializationStoresOnlyTheJdksContainers() throws Exception {
    for (Bag before : everyKind()) {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
        out.writeObject(doubled(before));
      }
      assertThat(bytes.toString(ISO_8859_1)).doesNotContain("treenode.spi");
      assertThat(new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject())
          .isEqualTo(doubled(before));
    }
  }

  @Test
  void aRebuiltContainerCannotBeChanged() {
    Set<Bag> set = ((Members) doubled(new Members(Set.of(ONE)))).members();
    Map<String, Bag> map = ((Named) doubled(new Named(Map.of("a", ONE)))).named();
    List<Bag> list = ((Row) doubled(new Row(Arrays.asList(ONE, null)))).items();
    for (Runnable change :
        List.<Runnable>of(
            () -> set.add(TEN),
            set::clear,
            () -> map.put("b", TEN),
            map::clear,
            () -> list.add(TEN),
            () -> list.set(0, TEN))) {
      assertThrows(UnsupportedOperationException.class, change::run);
    }
  }

  @Test
  void nestedSetsAndKeysAreRebuiltInLinearTimeAtAnyDepth() {
    Bag bag = ONE;
    for (int i = 0; i < 100_000; i++) {
      bag = i % 2 == 0 ? new Members(Set.of(bag, TEN)) : new Keyed(Map.of(bag, "v"));
    }
    assertThat(doubled(bag).collect(Num.class, Num::value).stream().distinct())
        .containsExactly(2, 20);
  }

  @Test
  void aComparatorThatTiesTwoUnequalNodesIsAnError() {
    for (Bag bag : List.of(sorted(), sortedKeys())) {
      assertThat(
              assertThrows(
                  TreeException.class, () -> bag.withNewChildren(List.of(ONE, new Num(2)))))
          .hasMessageThat()
          .containsMatch("Cannot set (Members.members|Keyed.keyed)\\[1]: the comparator ties it");
      assertThat(bag.withNewChildren(List.of(ONE, new Num(1))).children()).containsExactly(ONE);
    }
  }
}
