package dev.treenode.samples.sql;

import dev.treenode.rules.Rule;
import dev.treenode.rules.RuleContext;
import dev.treenode.samples.sql.Expr.Alias;
import dev.treenode.samples.sql.Expr.Column;
import dev.treenode.samples.sql.Expr.Constant;
import dev.treenode.samples.sql.Expr.Star;
import dev.treenode.samples.sql.Plan.Aggregate;
import dev.treenode.samples.sql.Plan.Derived;
import dev.treenode.samples.sql.Plan.JoinUsing;
import dev.treenode.samples.sql.Plan.Project;
import dev.treenode.walk.Walk;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Drops the columns of a subquery in FROM that the query around it never names. The rule gets that
 * query from its place. It goes top-down, so a subquery sees what is left of the one around it.
 */
final class ColumnPruning {
  static final Rule<Plan> RULE =
      Rule.topDownWithContext("PruneColumns", Derived.class, ColumnPruning::prune);

  private ColumnPruning() {}

  private static Plan prune(Derived derived, RuleContext context) {
    // DISTINCT, ORDER BY, GROUP BY and set operations may each depend on any item, or its position.
    if (!(derived.child() instanceof Project project)
        || Conjuncts.belowFilters(project.child()) instanceof Aggregate
        || project.items().stream().anyMatch(ImplicitColumns::areMadeBy)) {
      return derived;
    }
    List<Expr> items = project.items();
    List<Name> columns = derived.columns();
    List<Plan> clauses = Clauses.of(context.enclosingContext(Project.class).orElseThrow());
    Names outside = namesIn(clauses.get(0), derived);
    if (readsUnnamedColumns(clauses)
        || outside.whole.stream().anyMatch(key -> ImplicitColumns.mayBeRowOf(derived.alias(), key))
        || (!columns.isEmpty() && columns.size() != items.size())) {
      return derived;
    }
    Names inside = namesIn(project, derived);
    List<Integer> needed =
        IntStream.range(0, items.size())
            .filter(
                i -> {
                  Expr item = items.get(i);
                  Optional<Name> name =
                      columns.isEmpty() ? Outputs.name(item) : Optional.of(columns.get(i));
                  // The database makes up a missing name, and may let an alias be used beside it.
                  return name.map(outside::mayRead).orElse(true)
                      || (item instanceof Alias alias && inside.mayRead(alias.name()))
                      || !Effects.mayBeDropped(item);
                })
            .boxed()
            .toList();
    List<Integer> kept = needed.isEmpty() ? List.of(0) : needed;
    return kept.size() == items.size()
        ? derived
        : new Derived(
            derived.alias(),
            columns.isEmpty() ? columns : kept.stream().map(columns::get).toList(),
            new Project(kept.stream().map(items::get).toList(), project.child(), project.meta()),
            derived.meta());
  }

  /** A star in a subquery has that subquery's columns. */
  private static boolean readsUnnamedColumns(List<Plan> clauses) {
    return clauses.stream()
        .flatMap(clause -> clause.innerChildren(Expr.class).stream())
        .anyMatch(ImplicitColumns::areReadBy);
  }

  /** Returns the names that a query uses outside a subquery. */
  @SuppressWarnings("ReferenceEquality") // An equal subquery is another relation.
  private static Names namesIn(Plan query, Derived except) {
    Names names = new Names();
    Walk.of(query.acrossFamilies())
        .onEnter(
            (node, step) -> {
              if (node == except) {
                step.skipChildren();
              } else if (node instanceof Column column) {
                names.add(column.name());
                column.table().ifPresent(names::addQualifier);
              } else if (node instanceof Star star) {
                star.table().ifPresent(names::add);
              } else if (node instanceof JoinUsing join) {
                join.columns().forEach(names::add);
              } else if (node instanceof Constant constant) {
                // DuckDB prefers a column that is called CURRENT_DATE.
                names.add(new Name(constant.sql()));
              }
            })
        .run();
    return names;
  }

  /** The loose keys of the names in a query. */
  private static final class Names {
    /** Those that are read whole, as a column or a row is. */
    final Set<String> whole = new HashSet<>();

    /** Those too that stand before a dot, since a column may have fields. */
    private final Set<String> all = new HashSet<>();

    /** A duplicate's number depends on every column with its stem. */
    private final Set<String> stems = new HashSet<>();

    void add(Name name) {
      whole.add(name.looseKey());
      addQualifier(name);
    }

    void addQualifier(Name name) {
      String key = name.looseKey();
      all.add(key);
      if (ImplicitColumns.mayBeDuplicate(key)) {
        stems.add(ImplicitColumns.stem(key));
      }
    }

    boolean mayRead(Name column) {
      String key = column.looseKey();
      return all.contains(key) || stems.contains(ImplicitColumns.stem(key));
    }
  }
}
