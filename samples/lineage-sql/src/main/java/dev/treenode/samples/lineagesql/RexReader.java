package dev.treenode.samples.lineagesql;

import dev.treenode.samples.lineage.model.Expr;
import dev.treenode.samples.lineage.model.Expr.Aggregate;
import dev.treenode.samples.lineage.model.Expr.Call;
import dev.treenode.samples.lineage.model.Expr.FieldAccess;
import dev.treenode.samples.lineage.model.Expr.InputRef;
import dev.treenode.samples.lineage.model.Expr.Literal;
import dev.treenode.samples.lineage.model.Expr.Over;
import dev.treenode.samples.lineage.model.Expr.SortKey;
import dev.treenode.samples.lineage.model.Expr.Subquery;
import dev.treenode.samples.lineage.model.Expr.Syntax;
import dev.treenode.samples.lineage.model.Expr.Unread;
import dev.treenode.samples.lineage.model.Exprs;
import dev.treenode.samples.lineage.model.Key;
import dev.treenode.samples.lineage.model.Kind;
import dev.treenode.samples.lineage.model.Literals;
import dev.treenode.samples.lineage.model.Plan;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.apache.calcite.avatica.util.ByteString;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.type.RelDataTypeField;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexCorrelVariable;
import org.apache.calcite.rex.RexFieldAccess;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexLiteral;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexOver;
import org.apache.calcite.rex.RexPatternFieldRef;
import org.apache.calcite.rex.RexSubQuery;
import org.apache.calcite.rex.RexUtil;
import org.apache.calcite.rex.RexWindow;
import org.apache.calcite.rex.RexWindowBound;
import org.apache.calcite.sql.SqlFunction;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlOperator;
import org.apache.calcite.util.NlsString;

/** Reads the expressions of one node of Calcite's plan. */
final class RexReader {
  private final RelReader queries;
  private final RelNode node;
  private final List<Scope> outer;
  private final List<Scope> outerOfSubqueries;

  RexReader(RelReader queries, RelNode node, List<Scope> outer, List<Scope> outerOfSubqueries) {
    this.queries = queries;
    this.node = node;
    this.outer = outer;
    this.outerOfSubqueries = outerOfSubqueries;
  }

  Expr read(RexNode rex) {
    return Exprs.read(unread(rex)).transformUp(Call.class, RexReader::restoreSum);
  }

  /** Calcite writes a windowed SUM as {@code CASE WHEN COUNT(x) > 0 THEN $SUM0(x) END}. */
  private static Expr restoreSum(Call call) {
    if (call.name().equals("CASE")
        && call.operands().get(1) instanceof Over over
        && over.call() instanceof Aggregate sum
        && sum.name().equals("$SUM0")) {
      Expr restored = new Aggregate("SUM", sum.distinct(), sum.operands(), sum.filter());
      return new Over(restored, over.partition(), over.order(), over.frame());
    }
    return call;
  }

  List<Expr> readAll(Collection<RexNode> all) {
    return all.stream().map(this::read).toList();
  }

  List<Key> key(Kind kind, RexNode rex) {
    return List.of(new Key(kind, read(rex)));
  }

  /** A user's function goes by its own name, without its catalog and database. */
  static String name(SqlOperator function) {
    var id = function instanceof SqlFunction named ? named.getSqlIdentifier() : null;
    return id == null ? function.getName() : id.names.get(id.names.size() - 1);
  }

  private Expr unread(RexNode rex) {
    return new Unread(() -> oneLevel(rex));
  }

  private List<Expr> unread(List<RexNode> all) {
    return all.stream().map(this::unread).toList();
  }

  private Expr oneLevel(RexNode rex) {
    if (rex instanceof RexPatternFieldRef ref) {
      return Exprs.patternRef(ref.getAlpha(), ref.getIndex());
    }
    if (rex instanceof RexInputRef ref) {
      return new InputRef(ref.getIndex());
    }
    if (rex instanceof RexLiteral literal) {
      return new Literal(queries.printable(sql(literal)));
    }
    if (rex instanceof RexFieldAccess access) {
      RelDataTypeField field = access.getField();
      return access.getReferenceExpr() instanceof RexCorrelVariable variable
          ? Scope.resolve(outer, variable, field)
          : new FieldAccess(unread(access.getReferenceExpr()), field.getIndex(), field.getName());
    }
    if (rex instanceof RexOver over) {
      return over(over);
    }
    if (rex instanceof RexSubQuery subquery) {
      return subquery(subquery);
    }
    if (rex instanceof RexCall call) {
      return call(call);
    }
    throw RelReader.unsupported("the expression " + rex);
  }

  private Expr call(RexCall call) {
    List<RexNode> operands = call.getOperands();
    if (call.getKind() == SqlKind.SEARCH) {
      return unread(RexUtil.expandSearch(node.getCluster().getRexBuilder(), null, call));
    }
    SqlOperator function = call.getOperator();
    if (Exprs.isCast(function.getName())) {
      RexNode operand = operands.get(0);
      return Exprs.cast(
          function.getName(),
          unread(operand),
          new RelType(operand.getType()),
          new RelType(call.getType()));
    }
    return function.isAggregator()
        ? new Aggregate(name(function), unread(operands))
        : Exprs.call(name(function), function.getSyntax().name(), unread(operands));
  }

  private Expr over(RexOver over) {
    RexWindow window = over.getWindow();
    List<SortKey> order =
        window.orderKeys.stream()
            .map(key -> new SortKey(unread(key.left), key.getDirection().isDescending()))
            .toList();
    return new Over(
        new Aggregate(
            name(over.getOperator()),
            over.isDistinct(),
            unread(over.getOperands()),
            Optional.empty()),
        unread(window.partitionKeys),
        order,
        over.getAggOperator().allowsFraming()
            ? Exprs.frame(
                window.isRows(),
                sql(window.getLowerBound()),
                sql(window.getUpperBound()),
                !order.isEmpty())
            : "");
  }

  private Expr subquery(RexSubQuery subquery) {
    Plan query = queries.read(subquery.rel, outerOfSubqueries);
    String name = subquery.getOperator().getName();
    List<Expr> left = unread(subquery.getOperands());
    if (!left.isEmpty()) {
      Expr tested = left.size() == 1 ? left.get(0) : new Call("ROW", left);
      return new Call(
          name, Syntax.INFIX, List.of(tested, new Subquery(query, Expr.Reads.MEMBERSHIP)));
    }
    if (subquery.getKind() == SqlKind.EXISTS) {
      return new Call(name, Syntax.PREFIX, List.of(new Subquery(query, Expr.Reads.EXISTENCE)));
    }
    Expr values = new Subquery(query, Expr.Reads.VALUES);
    return subquery.getKind() == SqlKind.SCALAR_QUERY ? values : new Call(name, List.of(values));
  }

  private static String sql(RexWindowBound bound) {
    return bound.getOffset() instanceof RexLiteral offset
        ? sql(offset) + (bound.isPreceding() ? " PRECEDING" : " FOLLOWING")
        : bound.toString();
  }

  private static String sql(RexLiteral literal) {
    Object value = literal.getValueAs(Comparable.class);
    if (value == null) {
      return "NULL";
    }
    String text =
        value instanceof NlsString string
            ? string.getValue()
            : value instanceof ByteString bytes ? bytes.toBase64String() : value.toString();
    return Literals.sql(literal.getType().getSqlTypeName().name(), text);
  }
}
