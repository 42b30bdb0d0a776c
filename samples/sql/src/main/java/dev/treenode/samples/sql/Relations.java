package dev.treenode.samples.sql;

import dev.treenode.samples.sql.Plan.Relation;
import dev.treenode.walk.Walk;
import java.util.ArrayList;
import java.util.List;

/** The tables and subqueries that a FROM clause, or one side of a join, puts in scope. */
final class Relations {
  private Relations() {}

  static List<Relation> of(Plan source) {
    List<Relation> found = new ArrayList<>();
    Walk.of(source)
        .onEnter(
            Relation.class,
            (relation, step) -> {
              found.add(relation);
              step.skipChildren();
            })
        .run();
    return found;
  }

  static List<Name> names(Plan source) {
    return of(source).stream().flatMap(relation -> relation.qualifier().stream()).toList();
  }
}
