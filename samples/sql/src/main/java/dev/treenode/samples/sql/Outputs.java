package dev.treenode.samples.sql;

import dev.treenode.samples.sql.Expr.Alias;
import dev.treenode.samples.sql.Expr.Column;
import dev.treenode.samples.sql.Expr.Star;
import dev.treenode.samples.sql.Plan.Derived;
import dev.treenode.samples.sql.Plan.Project;
import dev.treenode.samples.sql.Plan.Relation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The columns of a subquery in FROM: what a name outside it stands for inside it. */
final class Outputs {
  /** Copying definitions into a condition could double its size at each level of nesting. */
  private static final int MAX_GROWTH = 100;

  private final Derived derived;
  private final Map<String, List<Expr>> named = new HashMap<>();
  private final List<Optional<Name>> starSources = new ArrayList<>();
  private final Set<String> afterStar = new HashSet<>();
  private boolean hasUnnamed;

  Outputs(Derived derived, Project project) {
    this.derived = derived;
    for (Expr item : renamed(project.items(), derived.columns())) {
      // Of two columns with one name DuckDB takes the first, which an earlier star may supply.
      name(item)
          .map(Name::looseKey)
          .ifPresent(
              key -> {
                named.computeIfAbsent(key, k -> new ArrayList<>()).add(item);
                if (!starSources.isEmpty()) {
                  afterStar.add(key);
                }
              });
      if (item instanceof Star star) {
        starSources.add(star.table().or(() -> onlyRelation(project.child())));
      } else {
        hasUnnamed |= name(item).isEmpty();
      }
    }
  }

  /** Applies a column list. With an item that may be several, nothing is known about any name. */
  private static List<Expr> renamed(List<Expr> items, List<Name> columns) {
    if (!columns.isEmpty()
        && (columns.size() > items.size() || items.stream().anyMatch(ImplicitColumns::areMadeBy))) {
      return List.of();
    }
    List<Expr> renamed = new ArrayList<>(items);
    for (int i = 0; i < columns.size(); i++) {
      renamed.set(i, new Alias(value(items.get(i)), columns.get(i), items.get(i).meta()));
    }
    return renamed;
  }

  private static Expr value(Expr item) {
    return item instanceof Alias alias ? alias.value() : item;
  }

  /** Returns a condition on the subquery's columns in terms of the subquery's own FROM. */
  Optional<Expr> translate(Expr condition) {
    IdentityHashMap<Column, Expr> meanings = new IdentityHashMap<>();
    long growth = 0;
    for (Column column : condition.collect(Column.class)) {
      Optional<Expr> meaning = meaning(column);
      if (meaning.isEmpty()) {
        return Optional.empty();
      }
      growth += meaning.get().preOrder().limit(MAX_GROWTH + 2).count() - 1;
      if (growth > MAX_GROWTH) {
        return Optional.empty();
      }
      meanings.put(column, meaning.get());
    }
    return meanings.isEmpty()
        ? Optional.empty()
        : Optional.of(condition.transformUp(Column.class, c -> meanings.getOrDefault(c, c)));
  }

  private Optional<Expr> meaning(Column column) {
    Optional<Name> table = column.table();
    if (table.isPresent() && derived.alias().filter(table.get()::isSurely).isEmpty()) {
      return Optional.empty();
    }
    String key = column.name().looseKey();
    List<Expr> items = named.getOrDefault(key, List.of());
    if (afterStar.contains(key) || mayBeDuplicate(key)) {
      return Optional.empty();
    }
    if (items.isEmpty()) {
      return fromStar(column);
    }
    Expr item = items.get(0);
    return items.size() == 1 && name(item).orElseThrow().isSurely(column.name())
        ? Optional.of(value(item))
        : Optional.empty();
  }

  /** Returns whether a name may be the one that a second column with its stem has got. */
  private boolean mayBeDuplicate(String key) {
    if (!ImplicitColumns.mayBeDuplicate(key)) {
      return false;
    }
    boolean isOneTable =
        named.isEmpty() && starSources.size() == 1 && starSources.get(0).isPresent();
    return !isOneTable
        && (!starSources.isEmpty() || named.values().stream().anyMatch(items -> items.size() > 1));
  }

  /** The database makes up a name for an unnamed item, which could be this one. */
  private Optional<Expr> fromStar(Column column) {
    if (starSources.size() != 1 || hasUnnamed) {
      return Optional.empty();
    }
    if (column.table().isPresent()) {
      return starSources.get(0).map(t -> new Column(Optional.of(t), column.name(), column.meta()));
    }
    // If the subquery lacks a bare name, it is an outer query's, and a table inside could capture
    // it.
    boolean mayBeOuter = derived.meta().tag(Derived.HAS_OUTER_SCOPE).isPresent();
    return mayBeOuter || ImplicitColumns.mayBeRowOf(derived.alias(), column.name().looseKey())
        ? Optional.empty()
        : Optional.of(column);
  }

  private static Optional<Name> onlyRelation(Plan source) {
    List<Relation> relations = Relations.of(source);
    return relations.size() == 1 ? relations.get(0).qualifier() : Optional.empty();
  }

  static Optional<Name> name(Expr item) {
    if (item instanceof Alias alias) {
      return ImplicitColumns.areMadeBy(item) ? Optional.empty() : Optional.of(alias.name());
    }
    return item instanceof Column column ? Optional.of(column.name()) : Optional.empty();
  }
}
