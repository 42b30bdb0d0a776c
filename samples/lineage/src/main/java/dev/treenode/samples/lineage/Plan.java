package dev.treenode.samples.lineage;

import dev.treenode.TreeNodeClass;
import java.util.List;
import java.util.Optional;

/** A Flink plan, with its many node types grouped by what they do to columns. */
@TreeNodeClass
sealed interface Plan extends PlanOps {
  Operator operator();

  /** Outputs {@code read}, out of a table whose known columns are {@code declared}. */
  record Scan(Operator operator, List<Column> declared, List<Column> read) implements Plan {}

  record Values(Operator operator) implements Plan {}

  /** Drops, sorts or moves rows, and leaves their columns alone. */
  record Carry(Operator operator, Plan input) implements Plan {}

  /** Replaces the columns: a projection, a one-phase aggregate or a pattern match. */
  record Project(Operator operator, List<Expr> columns, Optional<Expr> condition, Plan input)
      implements Plan {
    Project(Operator operator, List<Expr> columns, Plan input) {
      this(operator, columns, Optional.empty(), input);
    }
  }

  /** Appends columns: a rank, window bounds or {@code OVER} aggregates. */
  record Extend(Operator operator, List<Expr> added, Plan input) implements Plan {}

  /** Appends all the results of one table function. */
  record Correlate(Operator operator, Expr call, Plan input) implements Plan {}

  /** The first phase of an aggregate. {@code time} is what its windows are cut from. */
  record LocalAggregate(Operator operator, List<Expr> keys, List<Expr> calls, Expr time, Plan input)
      implements Plan {}

  /** Ends one aggregate and begins another over its results, grouped by {@code keys}. */
  record IncrementalAggregate(Operator operator, List<Expr> keys, Plan input) implements Plan {}

  /** The last phase of an aggregate. {@code bounds} read a row that holds only the time. */
  record GlobalAggregate(
      Operator operator, List<Expr> keys, List<Expr> calls, List<Expr> bounds, Plan input)
      implements Plan {}

  /** Outputs its inputs' columns side by side. */
  record Join(Operator operator, List<Plan> inputs) implements Plan {}

  /** A semi or anti join: the right input only filters. */
  record SemiJoin(Operator operator, Plan left, Plan right) implements Plan {}

  record Union(Operator operator, List<Plan> inputs) implements Plan {}

  /** Writes input column i to {@code written[i]}; {@code declared} has them in DDL order. */
  record Sink(Operator operator, List<Column> declared, List<Column> written, Plan input)
      implements Plan {}

  /** The root, which is no node of Flink's. Sinks often share their inputs. */
  record Job(Operator operator, List<Sink> sinks) implements Plan {}
}
