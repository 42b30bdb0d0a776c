package dev.treenode.samples.sql;

import static dev.treenode.samples.sql.Conjuncts.belowFilters;
import static dev.treenode.samples.sql.Text.format;
import static dev.treenode.samples.sql.Text.join;
import static dev.treenode.samples.sql.Text.optional;
import static dev.treenode.samples.sql.Text.word;

import dev.treenode.samples.sql.Plan.Aggregate;
import dev.treenode.samples.sql.Plan.Derived;
import dev.treenode.samples.sql.Plan.Distinct;
import dev.treenode.samples.sql.Plan.Filter;
import dev.treenode.samples.sql.Plan.Join;
import dev.treenode.samples.sql.Plan.JoinUsing;
import dev.treenode.samples.sql.Plan.Limit;
import dev.treenode.samples.sql.Plan.OneRow;
import dev.treenode.samples.sql.Plan.Project;
import dev.treenode.samples.sql.Plan.Relation;
import dev.treenode.samples.sql.Plan.Scan;
import dev.treenode.samples.sql.Plan.SetOperation;
import dev.treenode.samples.sql.Plan.Sort;
import dev.treenode.samples.sql.Plan.With;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * Writes a plan as standard SQL. The plan has to have the order of clauses that {@link Plan}
 * describes, with filters allowed among the joins, as the reader and the rules leave it.
 */
final class PlanWriter {
  static final ExprWriter EXPRESSIONS = new ExprWriter(PlanWriter::query);

  private PlanWriter() {}

  static Text query(Plan plan) {
    if (plan instanceof With with) {
      return format(
          "WITH _ _",
          join(
              ", ",
              with.definitions(),
              each ->
                  format(
                      "__ AS _",
                      word(each.name()),
                      word(Name.columnList(each.columns())),
                      nested(each.child(), true))),
          nested(with.body(), with.body() instanceof With));
    }
    if (plan instanceof Limit limit) {
      return format(
          "___",
          nested(limit.child(), limit.child() instanceof Limit || limit.child() instanceof With),
          optional(" OFFSET _ ROWS", limit.offset().map(Text::word)),
          optional(" FETCH FIRST _ ROWS ONLY", limit.count().map(Text::word)));
    }
    if (plan instanceof Sort sort) {
      return format(
          "_ ORDER BY _",
          nested(sort.child(), !isSelect(sort.child()) && !(sort.child() instanceof SetOperation)),
          EXPRESSIONS.list(sort.keys()));
    }
    if (plan instanceof SetOperation set) {
      boolean continuesChain =
          set.left() instanceof SetOperation left && isIntersect(left) == isIntersect(set);
      return format(
          "_ " + set.operator() + " _",
          nested(set.left(), !isSelect(set.left()) && !continuesChain),
          nested(set.right(), !isSelect(set.right())));
    }
    return plan instanceof Distinct distinct
        ? select("SELECT DISTINCT", distinct.child())
        : select("SELECT", plan);
  }

  private static Text nested(Plan plan, boolean inParentheses) {
    return format(inParentheses ? "(_)" : "_", new Text.Later(() -> query(plan)));
  }

  private static boolean isSelect(Plan plan) {
    return plan instanceof Project || plan instanceof Distinct;
  }

  private static boolean isIntersect(SetOperation set) {
    return set.operator().startsWith("INTERSECT");
  }

  private static Text select(String keywords, Plan plan) {
    if (!(plan instanceof Project project)) {
      throw misplaced(plan);
    }
    Text items = EXPRESSIONS.list(project.items());
    if (!(belowFilters(project.child()) instanceof Aggregate aggregate)) {
      return format(keywords + " __", items, fromAndWhere(project.child()));
    }
    return format(
        keywords + " ____",
        items,
        fromAndWhere(aggregate.child()),
        aggregate.keys().isEmpty()
            ? Text.NONE
            : format(" GROUP BY _", EXPRESSIONS.list(aggregate.keys())),
        optional(" HAVING _", conjunction(conditions(project.child()))));
  }

  private static Text fromAndWhere(Plan plan) {
    Plan source = belowFilters(plan);
    return format(
        "__",
        source instanceof OneRow ? Text.NONE : format(" FROM _", from(source)),
        optional(" WHERE _", conjunction(conditions(plan))));
  }

  private static Text from(Plan plan) {
    Plan source = belowFilters(plan);
    if (source instanceof Scan scan) {
      return plan instanceof Filter
          ? format("(SELECT *_) AS _", fromAndWhere(plan), word(scan.qualifier().orElseThrow()))
          : word(table(scan));
    }
    if (source instanceof Derived derived) {
      return format(
          "__", nested(derived.child(), true), word(alias(derived.alias(), derived.columns())));
    }
    if (source instanceof JoinUsing using) {
      Text columns = word(" USING" + Name.columnList(using.columns()));
      return joined(using.kind().name(), using.left(), using.right(), columns);
    }
    if (!(source instanceof Join join)) {
      throw misplaced(source);
    }
    List<Expr> on = new ArrayList<>();
    on.addAll(join.kind().keepsLeft ? List.of() : unwritten(join.left()));
    on.addAll(join.kind().keepsRight ? List.of() : unwritten(join.right()));
    join.condition().ifPresent(on::add);
    if (on.isEmpty() && join.kind() == JoinKind.INNER) {
      return joined("CROSS", join.left(), join.right(), Text.NONE);
    }
    Text condition = format(" ON _", conjunction(on).orElse(word("TRUE")));
    return joined(join.kind().name(), join.left(), join.right(), condition);
  }

  private static Text joined(String kind, Plan left, Plan right, Text condition) {
    return format(
        belowFilters(right) instanceof Relation ? "_ _ JOIN __" : "_ _ JOIN (_)_",
        new Text.Later(() -> from(left)),
        word(kind),
        new Text.Later(() -> from(right)),
        condition);
  }

  static String table(Scan scan) {
    return Name.join(".", scan.table()) + alias(scan.alias(), scan.columns());
  }

  private static String alias(Optional<Name> alias, List<Name> columns) {
    return alias.map(name -> " AS " + name + Name.columnList(columns)).orElse("");
  }

  /** Returns what a WHERE or HAVING has to say for the filters at the top of a plan. */
  private static List<Expr> conditions(Plan plan) {
    Deque<Expr> conditions = new ArrayDeque<>();
    Plan below = plan;
    for (; below instanceof Filter filter; below = filter.child()) {
      conditions.addFirst(filter.condition());
    }
    List<Expr> all = new ArrayList<>();
    if (below instanceof Join join) {
      all.addAll(join.kind().keepsLeft ? unwritten(join.left()) : List.of());
      all.addAll(join.kind().keepsRight ? unwritten(join.right()) : List.of());
      if (join.kind() == JoinKind.FULL && !all.isEmpty()) {
        throw misplaced(join);
      }
    }
    all.addAll(conditions);
    return all;
  }

  /**
   * Returns the filters in one side of a join that SQL has no place for. A filtered table becomes a
   * subquery. Any other filter goes to the nearest ON or WHERE above that means the same.
   */
  private static List<Expr> unwritten(Plan side) {
    return belowFilters(side) instanceof Scan ? List.of() : conditions(side);
  }

  private static Optional<Text> conjunction(List<Expr> conditions) {
    return Conjuncts.join(Conjuncts.of(conditions)).map(EXPRESSIONS::condition);
  }

  private static IllegalArgumentException misplaced(Plan plan) {
    return new IllegalArgumentException("SQL has no form for this " + plan.nodeName() + " here");
  }
}
