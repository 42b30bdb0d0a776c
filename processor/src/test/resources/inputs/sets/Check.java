package sets;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.*;
import dev.treenode.processor.Laws;
import java.util.*;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.ImmutableSortedSet;
import dev.treenode.print.TreeDiff;

@TreeNodeClass
sealed interface Expr extends ExprOps {}

record Lit(int value, @Metadata int metaLine) implements Expr {}

record Any(Set<Expr> items) implements Expr {}

record Bag(Collection<Expr> items) implements Expr {}

record Sorted(SortedSet<Lit> items, ImmutableSortedSet<Lit> guava) implements Expr {}

record Others(HashSet<Expr> mutable, ImmutableSet<Expr> guava) implements Expr {}

record Table(Map<Expr, Expr> rows) implements Expr {}

public class Check {
  public static void run() {
    setsKeepTheirOrderAndEqualResultsCollapse();
    setsCompareWithoutOrderOrMetadata();
    keysAreChildren();
  }

  private static void setsKeepTheirOrderAndEqualResultsCollapse() {
    Expr any = new Any(set(lit(3), lit(1), lit(2)));
    Laws.hold(any, 3);
    assertThat(halved(any).children()).containsExactly(lit(1), lit(0)).inOrder();
    assertThat(halved(new Bag(set(lit(2), lit(3)))).children()).containsExactly(lit(1));
    Expr queue = new Bag(new ArrayDeque<>(List.of(lit(2), lit(3))));
    Laws.hold(queue, 2);
    assertThat(halved(queue).children()).containsExactly(lit(1), lit(1));

    Comparator<Lit> descending = Comparator.comparing(lit -> -lit.value());
    TreeSet<Lit> tree = new TreeSet<>(descending);
    tree.addAll(List.of(lit(1), lit(2)));
    Expr sorted = new Sorted(tree, ImmutableSortedSet.copyOfSorted(tree));
    Laws.hold(sorted, 4);
    Sorted negated = (Sorted) sorted.transformUp(Lit.class, lit -> lit(-lit.value()));
    assertThat(negated.children()).containsExactly(lit(-1), lit(-2), lit(-1), lit(-2)).inOrder();
    assertThat(negated.items().comparator()).isSameInstanceAs(descending);
    Laws.hold(new Others(set(lit(2), lit(1)), ImmutableSet.of(lit(4), lit(3))), 4);

    Set<Expr> byIdentity = Collections.newSetFromMap(new IdentityHashMap<>());
    byIdentity.addAll(List.of(lit(4), lit(4)));
    assertThat(halved(new Any(byIdentity)).children()).containsExactly(lit(2), lit(2));
  }

  private static void setsCompareWithoutOrderOrMetadata() {
    Expr a = new Any(set(new Lit(1, 10), new Lit(1, 11), new Lit(2, 12)));
    Expr b = new Any(set(new Lit(2, 20), new Lit(1, 21), new Lit(1, 22)));
    assertThat(a.structurallyEquals(b)).isTrue();
    assertThat(a.structuralHash()).isEqualTo(b.structuralHash());
    assertThat(TreeDiff.between(a, b)).isEmpty();
    assertThat(a.structurallyEquals(new Any(set(new Lit(1, 1), new Lit(2, 2), new Lit(2, 3))))).isFalse();
    assertThat(new Bag(List.of(lit(1))).structurallyEquals(new Bag(set(lit(1))))).isFalse();

    // These differ only far down, where a look at their tops cannot tell them apart.
    Expr deep = new Any(set(nested(1, 0), nested(2, 0)));
    assertThat(deep.structurallyEquals(new Any(set(nested(2, 5), nested(1, 5))))).isTrue();
    assertThat(deep.structurallyEquals(new Any(set(nested(2, 5), nested(3, 5))))).isFalse();
  }

  private static void keysAreChildren() {
    Expr table = table(lit(2), lit(10), lit(4), lit(20));
    Laws.hold(table, 4);
    assertThat(halved(table)).isEqualTo(table(lit(1), lit(5), lit(2), lit(10)));
    assertThat(table.structurallyEquals(table(new Lit(4, 7), lit(20), lit(2), lit(10)))).isTrue();
    assertThat(table.structurallyEquals(table(lit(4), lit(10), lit(2), lit(20)))).isFalse();
    assertThat(halved(table(lit(2), lit(8), lit(3), lit(9))).children()).containsExactly(lit(1), lit(4));
    assertThat(Laws.refusal(() -> halved(table(lit(2), lit(10), lit(3), lit(20)))))
        .isEqualTo("Cannot set Table.rows[1]: the key equals an earlier one, whose value differs and would be lost");
  }

  private static Expr halved(Expr tree) {
    return tree.transformUp(Lit.class, lit -> lit(lit.value() / 2));
  }

  private static Expr nested(int value, int line) {
    Expr tree = new Lit(value, line);
    for (int i = 0; i < 40; i++) {
      tree = new Any(Set.of(tree));
    }
    return tree;
  }

  private static Expr table(Expr key, Expr value, Expr otherKey, Expr otherValue) {
    Map<Expr, Expr> rows = new LinkedHashMap<>();
    rows.put(key, value);
    rows.put(otherKey, otherValue);
    return new Table(rows);
  }

  private static Lit lit(int value) {
    return new Lit(value, 0);
  }

  private static LinkedHashSet<Expr> set(Expr... items) {
    return new LinkedHashSet<>(List.of(items));
  }
}
