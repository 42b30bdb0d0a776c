package dev.treenode.samples.lineage.compiled;

import dev.treenode.samples.lineage.model.Column;
import dev.treenode.samples.lineage.model.Expr;
import dev.treenode.samples.lineage.model.Expr.InputRef;
import dev.treenode.samples.lineage.model.Key;
import dev.treenode.samples.lineage.model.Kind;
import dev.treenode.samples.lineage.model.Operator;
import dev.treenode.samples.lineage.model.Plan.Scan;
import dev.treenode.samples.lineage.model.Table;
import dev.treenode.samples.lineage.model.TypedColumn;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Collects the conditions that Flink has handed to a connector, and the columns that they test. */
final class PushedFilters {
  private final Table table;
  private final List<TypedColumn> tested = new ArrayList<>();
  private final List<Expr> conditions = new ArrayList<>();

  PushedFilters(Table table) {
    this.table = table;
  }

  /** A column past the {@code known} ones has no name in the plan, so it goes by its position. */
  void addPredicates(Json ability, List<TypedColumn> known) {
    for (Expr predicate : ability.get("predicates").map(ExprReader::expression)) {
      conditions.add(
          predicate.transformUp(
              InputRef.class,
              ref ->
                  ref.index() >= 0 && ref.index() < known.size()
                      ? test(known.get(ref.index()))
                      : test(untyped("$" + ref.index(), ability))));
    }
  }

  void addPartitions(Json ability) {
    ability.get("partitions").elements().stream()
        .flatMap(partition -> partition.keys().stream())
        .distinct()
        .forEach(name -> conditions.add(test(untyped(name, ability))));
  }

  Scan scan(Operator operator, List<Column> declared, List<TypedColumn> read) {
    Set<Column> known = new LinkedHashSet<>(declared);
    tested.forEach(column -> known.add(column.column().topLevel()));
    return new Scan(operator, List.copyOf(known), read, tested, Key.all(Kind.FILTER, conditions));
  }

  private Expr test(TypedColumn column) {
    tested.add(column);
    return new InputRef(tested.size() - 1);
  }

  private TypedColumn untyped(String name, Json place) {
    return new TypedColumn(new Column(table, name), new JsonType(place.withText("...")));
  }
}
