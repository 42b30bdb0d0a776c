package dev.treenode.samples.sql;

import dev.treenode.rules.RuleContext;
import dev.treenode.samples.sql.Plan.Derived;
import dev.treenode.samples.sql.Plan.Project;
import dev.treenode.samples.sql.Plan.Relation;
import dev.treenode.samples.sql.Plan.Scan;
import dev.treenode.samples.sql.Plan.With;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The value of one run of {@link ColumnResolution}: the columns that each clause can see. */
final class Scopes {
  /** A column of a table or subquery. */
  record Field(Relation relation, Name name) {}

  /** The relations below a clause, and their columns by {@linkplain Name#looseKey() loose key}. */
  record Scope(List<Name> qualifiers, Map<String, List<Field>> fields) {
    /** Returns whether a name that is no field may still be a row here, or a second column. */
    boolean mayHaveImplicit(Name name) {
      String key = name.looseKey();
      return ImplicitColumns.mayBeRowOf(Optional.empty(), key)
          || qualifiers.stream()
              .anyMatch(each -> ImplicitColumns.mayBeRowOf(Optional.of(each), key))
          || (ImplicitColumns.mayBeDuplicate(key)
              && fields.values().stream().anyMatch(alike -> alike.size() > 1));
    }
  }

  private final Schema schema;
  private final IdentityHashMap<Object, Optional<Scope>> known = new IdentityHashMap<>();

  Scopes(Schema schema) {
    this.schema = schema;
  }

  /** Returns what a clause can see, unless the columns of one of its relations are unknown. */
  Optional<Scope> of(RuleContext clause) {
    return known.computeIfAbsent(clause.node(), plan -> read((Plan) plan, clause));
  }

  private Optional<Scope> read(Plan plan, RuleContext clause) {
    Map<String, List<Field>> fields = new HashMap<>();
    for (Relation relation : Relations.of(plan)) {
      Optional<List<Name>> names =
          relation instanceof Scan scan ? columns(scan, clause) : columns((Derived) relation);
      if (names.isEmpty()) {
        return Optional.empty();
      }
      // A column list renames the first columns.
      Stream.concat(
              relation.columns().stream(), names.get().stream().skip(relation.columns().size()))
          .forEach(
              name ->
                  fields
                      .computeIfAbsent(name.looseKey(), key -> new ArrayList<>())
                      .add(new Field(relation, name)));
    }
    return Optional.of(new Scope(Relations.names(plan), fields));
  }

  /** A WITH hides the table of the same name. */
  private Optional<List<Name>> columns(Scan scan, RuleContext clause) {
    String key = scan.table().get(0).looseKey();
    boolean hidden =
        Stream.iterate(
                clause.enclosingContext(With.class),
                Optional::isPresent,
                with -> with.get().enclosingContext(With.class))
            .flatMap(with -> ((With) with.get().node()).definitions().stream())
            .anyMatch(definition -> definition.name().looseKey().equals(key));
    return hidden ? Optional.empty() : schema.columns(scan.table());
  }

  private static Optional<List<Name>> columns(Derived derived) {
    // Under a WITH, the first select list is that of a definition.
    Plan first =
        derived.find(plan -> plan instanceof Project || plan instanceof With).orElseThrow();
    if (!(first instanceof Project project)) {
      return Optional.empty();
    }
    List<Name> names =
        project.items().stream().flatMap(item -> Outputs.name(item).stream()).toList();
    return names.size() == project.items().size() ? Optional.of(names) : Optional.empty();
  }
}
