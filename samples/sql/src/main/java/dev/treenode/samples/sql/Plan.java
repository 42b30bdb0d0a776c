package dev.treenode.samples.sql;

import dev.treenode.Meta;
import dev.treenode.Tag;
import dev.treenode.TreeNodeClass;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/**
 * A query. From the bottom up, one SELECT is: its tables and joins, {@link Filter}, {@link
 * Aggregate}, a {@link Filter} for HAVING, {@link Project}, {@link Distinct}, {@link Sort} and
 * {@link Limit}.
 */
@TreeNodeClass
public sealed interface Plan extends PlanOps {
  @Override
  default String simpleString() {
    return Labels.of(this);
  }

  /** An item of a FROM clause. */
  sealed interface Relation extends Plan {
    /** Returns the name that qualifies this relation's columns. */
    Optional<Name> qualifier();

    /** Returns the names that {@code AS x (a, b)} gives to the first columns, or none. */
    List<Name> columns();
  }

  record Scan(List<Name> table, Optional<Name> alias, List<Name> columns, Meta meta)
      implements Relation {
    @Override
    public Optional<Name> qualifier() {
      return Optional.of(alias.orElse(table.get(table.size() - 1)));
    }
  }

  /** A subquery in FROM. Names inside it are not those outside. */
  record Derived(Optional<Name> alias, List<Name> columns, Plan child, Meta meta)
      implements Relation {
    /** Set inside a subquery of an expression, where a bare name may belong to an outer query. */
    static final Tag<Boolean> HAS_OUTER_SCOPE = new Tag<>("hasOuterScope", Boolean.class);

    @Override
    public Optional<Name> qualifier() {
      return alias;
    }
  }

  /** What a SELECT without FROM reads. */
  record OneRow(Meta meta) implements Plan {}

  /** Without a condition, every pair of rows matches. */
  record Join(JoinKind kind, Optional<Expr> condition, Plan left, Plan right, Meta meta)
      implements Plan {}

  record JoinUsing(JoinKind kind, List<Name> columns, Plan left, Plan right, Meta meta)
      implements Plan {}

  record Filter(Expr condition, Plan child, Meta meta) implements Plan {}

  /** Groups rows. The aggregate calls stay where they were written, in the nodes above. */
  record Aggregate(List<Expr> keys, Plan child, Meta meta) implements Plan {}

  record Project(List<Expr> items, Plan child, Meta meta) implements Plan {}

  record Distinct(Plan child, Meta meta) implements Plan {}

  record Sort(List<Expr> keys, Plan child, Meta meta) implements Plan {}

  record Limit(Optional<BigInteger> offset, Optional<BigInteger> count, Plan child, Meta meta)
      implements Plan {}

  /** A UNION, INTERSECT or EXCEPT; {@code operator} includes any ALL. */
  record SetOperation(String operator, Plan left, Plan right, Meta meta) implements Plan {}

  record With(List<Definition> definitions, Plan body, Meta meta) implements Plan {}

  record Definition(Name name, List<Name> columns, Plan child, Meta meta) implements Plan {}
}
