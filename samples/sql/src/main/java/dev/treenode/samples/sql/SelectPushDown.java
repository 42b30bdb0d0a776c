package dev.treenode.samples.sql;

import dev.treenode.rules.Rule;
import dev.treenode.samples.sql.Expr.Alias;
import dev.treenode.samples.sql.Expr.Column;
import dev.treenode.samples.sql.Plan.Aggregate;
import dev.treenode.samples.sql.Plan.Derived;
import dev.treenode.samples.sql.Plan.Distinct;
import dev.treenode.samples.sql.Plan.Filter;
import dev.treenode.samples.sql.Plan.Project;
import dev.treenode.samples.sql.Plan.Scan;
import dev.treenode.samples.sql.Plan.Sort;
import dev.treenode.walk.Cursor;
import dev.treenode.walk.Edits;
import dev.treenode.walk.Walk;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Moves conditions into the WHERE of a SELECT: from a query that reads it, and from its HAVING. */
final class SelectPushDown {
  static final Rule<Plan> INTO_SUBQUERY =
      Rule.topDown(
          "PushFilterIntoSubquery",
          Filter.class,
          filter ->
              filter.child() instanceof Derived derived ? intoSubquery(filter, derived) : filter);

  static final Rule<Plan> HAVING =
      Rule.topDown("PushHavingIntoWhere", Project.class, SelectPushDown::havingIntoWhere);

  private SelectPushDown() {}

  private static Plan intoSubquery(Filter filter, Derived derived) {
    // A filter passes through ORDER BY and DISTINCT, but not through LIMIT or a set operation.
    List<Plan> passed = new ArrayList<>();
    Cursor<Plan> place = Cursor.of(derived.child());
    for (;
        place.node() instanceof Sort || place.node() instanceof Distinct;
        place = place.follow("child")) {
      passed.add(place.node());
    }
    if (!(place.node() instanceof Project project)) {
      return filter;
    }
    Optional<Aggregate> aggregate = aggregate(project);
    // A function that is not known may be an aggregate, or number the rows as a sequence does.
    if (!Stream.concat(passed.stream(), Stream.of(project))
        .flatMap(clause -> clause.innerChildren(Expr.class).stream())
        .allMatch(aggregate.isEmpty() ? Effects::mayBeDropped : Effects::ignoresOtherGroups)) {
      return filter;
    }
    Predicate<Expr> fits =
        aggregate.map(a -> testsOnlyKeys(project, a)).orElse(Effects::mayBeMoved);
    Outputs outputs = new Outputs(derived, project);
    List<Expr> conjuncts = Conjuncts.of(filter.condition());
    List<Optional<Expr>> translated =
        conjuncts.stream().map(each -> outputs.translate(each).filter(fits)).toList();
    // What may fail must not get ahead of any condition or join that could be guarding it.
    boolean unguarded =
        project.child() instanceof Scan && translated.stream().allMatch(Optional::isPresent);
    List<Expr> inside = new ArrayList<>();
    List<Expr> outside = new ArrayList<>();
    for (int i = 0; i < conjuncts.size(); i++) {
      Expr conjunct = conjuncts.get(i);
      translated
          .get(i)
          .filter(each -> unguarded || !Effects.mayFail(each))
          .ifPresentOrElse(inside::add, () -> outside.add(conjunct));
    }
    if (inside.isEmpty()) {
      return filter;
    }
    Plan query = Edits.on(derived.child()).replace(place, addToWhere(project, inside)).apply();
    return Conjuncts.filter(outside, derived.withNewChildren(List.of(query)));
  }

  private static Plan havingIntoWhere(Project project) {
    if (!(project.child() instanceof Filter having
        && having.child() instanceof Aggregate aggregate)) {
      return project;
    }
    Predicate<Expr> movable = testsOnlyKeys(project, aggregate).and(each -> !Effects.mayFail(each));
    List<Expr> conjuncts = Conjuncts.of(having.condition());
    List<Expr> moved = conjuncts.stream().filter(movable).toList();
    if (moved.isEmpty()) {
      return project;
    }
    List<Expr> kept = conjuncts.stream().filter(movable.negate()).toList();
    return project.withNewChildren(List.of(Conjuncts.filter(kept, filterInput(aggregate, moved))));
  }

  /** A condition on grouping columns alone keeps or drops whole groups, so it may come first. */
  private static Predicate<Expr> testsOnlyKeys(Project project, Aggregate aggregate) {
    // In GROUP BY and HAVING, some databases take a bare name for an alias; in WHERE none does.
    Set<String> aliases =
        project.innerChildren(Alias.class).stream()
            .map(alias -> alias.name().looseKey())
            .collect(Collectors.toSet());
    Map<String, List<Column>> keys =
        aggregate.innerChildren(Column.class).stream()
            .filter(key -> key.table().isPresent() || !aliases.contains(key.name().looseKey()))
            .collect(Collectors.groupingBy(key -> key.name().looseKey()));
    Predicate<Column> isKey =
        column ->
            keys.getOrDefault(column.name().looseKey(), List.of()).stream()
                .anyMatch(key -> isSurely(key, column));
    return condition -> {
      List<Column> columns = condition.collect(Column.class);
      return !columns.isEmpty()
          && columns.stream().allMatch(isKey)
          && Effects.mayBeMoved(condition);
    };
  }

  private static boolean isSurely(Column a, Column b) {
    if (a.table().isPresent() && b.table().isPresent()) {
      return a.table().get().isSurely(b.table().get()) && a.name().isSurely(b.name());
    }
    return a.table().equals(b.table()) && a.name().isSurely(b.name());
  }

  private static Optional<Aggregate> aggregate(Project project) {
    return Conjuncts.belowFilters(project.child()) instanceof Aggregate aggregate
        ? Optional.of(aggregate)
        : Optional.empty();
  }

  private static Plan addToWhere(Project project, List<Expr> conjuncts) {
    if (aggregate(project).isEmpty()) {
      return filterInput(project, conjuncts);
    }
    return Walk.<Plan>of(project)
        .onEnter(
            Aggregate.class,
            (aggregate, step) -> {
              step.replace(filterInput(aggregate, conjuncts));
              step.stop();
            })
        .run();
  }

  private static Plan filterInput(Plan plan, List<Expr> conjuncts) {
    return plan.mapChildren(input -> Conjuncts.filter(conjuncts, input));
  }
}
