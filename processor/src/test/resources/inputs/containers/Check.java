package containers;

import static com.google.common.truth.Truth.assertThat;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSortedMap;
import dev.treenode.TreeNodeClass;
import dev.treenode.processor.Laws;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

@TreeNodeClass
sealed interface Expr extends ExprOps {}

record Lit(int value) implements Expr {}

record Jdk(
    List<Expr> list, Optional<Expr> optional, Map<String, Expr> map, Map.Entry<Expr, Expr> entry)
    implements Expr {}

record Concrete(
    ArrayList<Expr> list, LinkedHashMap<String, Expr> linked, HashMap<String, Expr> hashed)
    implements Expr {}

record Sorted(
    SortedMap<String, Expr> sorted,
    NavigableMap<String, Expr> navigable,
    TreeMap<String, Expr> tree)
    implements Expr {}

record Guava(ImmutableList<Expr> list, ImmutableMap<String, ImmutableList<Expr>> map)
    implements Expr {}

record Nested(Map<Integer, List<Optional<Map.Entry<String, Expr[]>>>> all) implements Expr {}

public class Check {
  public static void run() {
    Expr one = new Lit(1);
    TreeMap<String, Expr> reversed = new TreeMap<>(Comparator.reverseOrder());
    reversed.putAll(Map.of("a", one, "b", new Lit(2)));
    Jdk jdk =
        new Jdk(new LinkedList<>(List.of(one)), Optional.of(one), reversed, Map.entry(one, one));
    Laws.hold(jdk, 6);
    Laws.hold(new Jdk(null, null, null, null), 0);
    Laws.hold(new Jdk(List.of(), Optional.empty(), Map.of(), null), 0);
    Laws.hold(
        new Concrete(
            new ArrayList<>(List.of(one)), new LinkedHashMap<>(reversed), new HashMap<>(reversed)),
        5);
    Laws.hold(new Sorted(reversed, reversed, reversed), 6);
    Laws.hold(
        new Guava(ImmutableList.of(one), ImmutableSortedMap.of("k", ImmutableList.of(one))), 2);
    Laws.hold(
        new Nested(
            Map.of(1, List.of(Optional.empty(), Optional.of(Map.entry("k", new Expr[] {one}))))),
        1);

    Jdk rebuilt = (Jdk) jdk.transformUp(Lit.class, lit -> lit.value() == 2 ? new Lit(3) : lit);
    assertThat(rebuilt.list()).isSameInstanceAs(jdk.list());
    assertThat(((SortedMap<?, ?>) rebuilt.map()).comparator()).isEqualTo(reversed.comparator());
  }
}
