package dev.treenode.samples.sql;

import dev.treenode.samples.sql.Expr.Alias;
import dev.treenode.samples.sql.Expr.Binary;
import dev.treenode.samples.sql.Expr.Bool;
import dev.treenode.samples.sql.Expr.Call;
import dev.treenode.samples.sql.Expr.Cast;
import dev.treenode.samples.sql.Expr.Compare;
import dev.treenode.samples.sql.Expr.Extract;
import dev.treenode.samples.sql.Expr.Is;
import dev.treenode.samples.sql.Expr.Null;
import dev.treenode.samples.sql.Expr.Quantified;
import dev.treenode.samples.sql.Expr.SortKey;
import dev.treenode.samples.sql.Expr.Ungrouped;
import dev.treenode.samples.sql.Plan.Definition;
import dev.treenode.samples.sql.Plan.Derived;
import dev.treenode.samples.sql.Plan.Join;
import dev.treenode.samples.sql.Plan.JoinUsing;
import dev.treenode.samples.sql.Plan.Limit;
import dev.treenode.samples.sql.Plan.Scan;
import dev.treenode.samples.sql.Plan.SetOperation;
import java.math.BigInteger;
import java.util.stream.Collectors;

/** One node's line in a drawing, without its children or expressions. */
final class Labels {
  private Labels() {}

  static String of(Expr expr) {
    String detail = "";
    if (expr instanceof Binary binary) {
      detail = binary.operator().symbol;
    } else if (expr instanceof Ungrouped chain) {
      detail = chain.operators().stream().map(each -> each.symbol).collect(Collectors.joining(" "));
    } else if (expr instanceof Compare compare) {
      detail = compare.comparison().symbol;
    } else if (expr instanceof Quantified quantified) {
      detail = quantified.comparison().symbol + (quantified.all() ? " ALL" : " ANY");
    } else if (expr instanceof Call call) {
      detail = call.function() + (call.distinct() ? " DISTINCT" : "");
    } else if (expr instanceof Cast cast) {
      detail = cast.type();
    } else if (expr instanceof Extract extract) {
      detail = extract.field();
    } else if (expr instanceof Is is) {
      detail = is.truth().name();
    } else if (expr instanceof Bool bool) {
      detail = bool.value().name();
    } else if (expr instanceof Alias alias) {
      detail = alias.name().sql();
    } else if (expr instanceof SortKey key) {
      detail = key.order();
    } else if (expr.allChildren().isEmpty() && !(expr instanceof Null)) {
      detail = Sql.write(expr);
    }
    return (expr.nodeName() + " " + detail).strip();
  }

  static String of(Plan plan) {
    String detail = "";
    if (plan instanceof Scan scan) {
      detail = PlanWriter.table(scan);
    } else if (plan instanceof Derived derived) {
      detail = derived.alias().map(Name::sql).orElse("") + Name.columnList(derived.columns());
    } else if (plan instanceof Definition definition) {
      detail = definition.name() + Name.columnList(definition.columns());
    } else if (plan instanceof Join join) {
      boolean cross = join.kind() == JoinKind.INNER && join.condition().isEmpty();
      detail = cross ? "CROSS" : join.kind().name();
    } else if (plan instanceof JoinUsing join) {
      detail = join.kind() + Name.columnList(join.columns());
    } else if (plan instanceof SetOperation set) {
      detail = set.operator();
    } else if (plan instanceof Limit limit) {
      detail =
          limit.count().map(BigInteger::toString).orElse("ALL")
              + limit.offset().map(offset -> " OFFSET " + offset).orElse("");
    }
    return (plan.nodeName() + " " + detail).strip();
  }
}
