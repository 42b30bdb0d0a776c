package dev.treenode.samples.lineage.model;

import static dev.treenode.samples.lineage.model.Lists.concat;

import dev.treenode.TreeNodeClass;
import java.util.List;
import java.util.Map;

/** A Flink plan, with its many node types grouped by what they do to columns. */
@TreeNodeClass
public sealed interface Plan extends PlanOps {
  Operator operator();

  /**
   * Outputs {@code read}, out of a table whose known columns are {@code declared}. The connector
   * itself applies the keys, which read {@code tested}.
   */
  record Scan(
      Operator operator,
      List<Column> declared,
      List<TypedColumn> read,
      List<TypedColumn> tested,
      List<Key> keys)
      implements Plan {
    public Scan(Operator operator, List<Column> declared, List<TypedColumn> read) {
      this(operator, declared, read, List.of(), List.of());
    }
  }

  /** Has no input: {@code VALUES}, or a table function that a lateral join calls. */
  record Values(Operator operator, List<Expr> columns) implements Plan {}

  /** Drops, sorts or moves rows, and leaves their columns alone. */
  record Carry(Operator operator, List<Key> keys, Plan input) implements Plan {}

  /** Replaces the columns: a projection, a one-phase aggregate or a pattern match. */
  record Project(Operator operator, List<Expr> columns, List<Key> keys, Plan input)
      implements Plan {
    /** Returns a {@code MATCH_RECOGNIZE}, whose {@code tests} are those of {@code DEFINE}. */
    public static Project ofMatch(
        Operator operator,
        List<Expr> partition,
        List<Expr> order,
        List<Expr> measures,
        List<Expr> tests,
        Plan input) {
      List<Expr> results = measures.stream().map(each -> Exprs.measure(each, order)).toList();
      List<Key> keys = concat(Key.all(Kind.GROUP_BY, partition), Key.all(Kind.SORT, order));
      return new Project(
          operator, concat(partition, results), concat(keys, Key.all(Kind.FILTER, tests)), input);
    }
  }

  /**
   * Appends columns: a rank, window bounds, {@code OVER} aggregates or a table function's results.
   * The keys can read those too.
   */
  record Extend(Operator operator, List<Expr> added, List<Key> keys, Plan input) implements Plan {}

  /** The first phase of an aggregate. {@code time} is what its windows are cut from. */
  record LocalAggregate(Operator operator, List<Expr> keys, List<Expr> calls, Expr time, Plan input)
      implements Plan {}

  /** Ends one aggregate and begins another over its results, grouped by {@code keys}. */
  record IncrementalAggregate(Operator operator, List<Expr> keys, Plan input) implements Plan {}

  /** The last phase of an aggregate. {@code bounds} read a row that holds only the time. */
  record GlobalAggregate(
      Operator operator, List<Expr> keys, List<Expr> calls, List<Expr> bounds, Plan input)
      implements Plan {}

  /** Outputs its inputs' columns side by side. The keys read that row. */
  record Join(Operator operator, List<Plan> inputs, List<Key> keys, List<EqualKeys> equalKeys)
      implements Plan {
    public Join(Operator operator, List<Plan> inputs, List<Key> keys) {
      this(operator, inputs, keys, List.of());
    }
  }

  /** Two columns of an outer join's row: {@code optional} equals {@code kept}, or is null. */
  record EqualKeys(int kept, int optional) {
    /** Returns what a join of the given type makes of {@code left = right}. */
    public static List<EqualKeys> of(String joinType, int left, int right) {
      return switch (joinType) {
        case "LEFT" -> List.of(new EqualKeys(left, right));
        case "RIGHT" -> List.of(new EqualKeys(right, left));
        default -> List.of();
      };
    }
  }

  /** A semi join, an anti join or {@code EXCEPT}. Only the keys read the right input. */
  record SemiJoin(Operator operator, Plan left, Plan right, List<Key> keys) implements Plan {}

  /** A {@code UNION} or {@code INTERSECT}. The keys read its output. */
  record Union(Operator operator, List<Plan> inputs, List<Key> keys) implements Plan {}

  /** Writes input column i to {@code written[i]}; {@code declared} has them in DDL order. */
  record Sink(
      Operator operator, Table table, List<Column> declared, List<TypedColumn> written, Plan input)
      implements Plan {}

  /** The root, which is no node of Flink's. Sinks often share their inputs. */
  record Job(Operator operator, List<Sink> sinks, Map<Table, Storage> tables) implements Plan {
    public Job(String flinkVersion, List<Sink> sinks, Tables tables) {
      this(new Operator(0, "job", "Flink " + flinkVersion, List.of()), sinks, tables.storage());
    }
  }
}
