package dev.treenode.samples.lineage.model;

import static dev.treenode.samples.lineage.model.Lists.concat;
import static java.util.Collections.nCopies;

import dev.treenode.samples.lineage.model.Expr.Aggregate;
import dev.treenode.samples.lineage.model.Expr.Call;
import dev.treenode.samples.lineage.model.Expr.Cast;
import dev.treenode.samples.lineage.model.Expr.FieldAccess;
import dev.treenode.samples.lineage.model.Expr.InputRef;
import dev.treenode.samples.lineage.model.Expr.Literal;
import dev.treenode.samples.lineage.model.Expr.Over;
import dev.treenode.samples.lineage.model.Expr.Syntax;
import dev.treenode.samples.lineage.model.Expr.Unread;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Builds the expressions that compiled plans and scripts have in common. */
public final class Exprs {
  private static final Pattern FIELD_NAME_OR_COMMENT = Pattern.compile("`[^`]*+` ?| ?'[^']*+'");
  private static final Set<String> SPECIAL_INFIX =
      Set.of("+", "-", "LIKE", "NOT LIKE", "SIMILAR TO", "NOT SIMILAR TO");
  // Flink adds these for its own bookkeeping, around a value that they leave alone.
  private static final Set<String> MARKERS = Set.of("FINAL", "RUNNING", "PROCTIME_MATERIALIZE");

  private Exprs() {}

  /** Each supplier reads one level, and the library's descent reaches what that leaves unread. */
  public static Expr read(Expr root) {
    return root.transformDown(Unread.class, Exprs::nextLevel);
  }

  private static Expr nextLevel(Unread unread) {
    Expr expr = unread;
    // A cast or a marker may be dropped, which leaves its unread operand in its place.
    while (expr instanceof Unread next) {
      expr = next.oneLevel().get();
    }
    return expr;
  }

  public static List<Expr> inputRefs(int from, int to) {
    return IntStream.range(from, to).<Expr>mapToObj(InputRef::new).toList();
  }

  /** Makes an expression over one input of a join into one over the joined row. */
  public static Expr shift(Expr expr, int by) {
    return expr.transformUp(InputRef.class, ref -> new InputRef(ref.index() + by));
  }

  /** {@code syntax} is the name of a Calcite {@code SqlSyntax}. */
  public static Expr call(String name, String syntax, List<Expr> operands) {
    if (MARKERS.contains(name) && operands.size() == 1) {
      return operands.get(0);
    }
    return switch (syntax) {
      case "BINARY" -> new Call(name, Syntax.INFIX, operands);
      case "PREFIX" -> new Call(name, Syntax.PREFIX, operands);
      case "POSTFIX" -> new Call(name, Syntax.POSTFIX, operands);
      case "FUNCTION_ID" -> operands.isEmpty() ? new Literal(name) : new Call(name, operands);
      default ->
          SPECIAL_INFIX.contains(name) && operands.size() == 2
              ? new Call(name, Syntax.INFIX, operands)
              : new Call(name, operands);
    };
  }

  public static boolean isCast(String function) {
    return function.equals("CAST") || function.equals("TRY_CAST");
  }

  /** Drops a cast that changes only nullability, a time attribute or the names of fields. */
  public static Expr cast(String function, Expr operand, Type from, Type to) {
    String target = to.plain();
    boolean same = !target.contains("...") && unnamed(from.plain()).equals(unnamed(target));
    return same ? operand : new Cast(function, operand, target);
  }

  private static String unnamed(String type) {
    return FIELD_NAME_OR_COMMENT.matcher(type).replaceAll("");
  }

  /** Returns the columns that a table function gives, each a field of the call's row. */
  public static List<Expr> results(Expr call, List<String> names) {
    return IntStream.range(0, names.size())
        .<Expr>mapToObj(i -> new FieldAccess(call, i, names.get(i)))
        .toList();
  }

  /** The fields of unnested rows become columns, and any other column stands for the whole. */
  public static List<Expr> unnest(Expr collection, Type type, int width) {
    Expr element = new Call("UNNEST", List.of(collection));
    List<Expr> fields = results(element, type.fieldNames());
    return concat(fields, nCopies(Math.max(0, width - fields.size()), element));
  }

  /** Returns a bound such as {@code window_start} of the windows that are cut from a time. */
  public static Expr windowBound(String name, Expr time, List<Expr> sessionKeys) {
    Expr bound = new Call(name.toUpperCase(Locale.ROOT), List.of(time));
    return sessionKeys.isEmpty() ? bound : new Over(bound, sessionKeys, List.of(), "");
  }

  /** Returns the SQL of a window's frame, or nothing for a default one. */
  public static String frame(boolean rows, String lower, String upper, boolean ordered) {
    boolean isDefault =
        !rows
            && lower.equals("UNBOUNDED PRECEDING")
            && upper.equals(ordered ? "CURRENT ROW" : "UNBOUNDED FOLLOWING");
    return isDefault ? "" : (rows ? "ROWS" : "RANGE") + " BETWEEN " + lower + " AND " + upper;
  }

  /** Returns a column of the rows that a {@code MATCH_RECOGNIZE} variable has matched. */
  public static Expr patternRef(String variable, int index) {
    Expr column = new InputRef(index);
    return variable.equals("*")
        ? column
        : new Call("OF", Syntax.INFIX, List.of(column, new Literal(variable)));
  }

  /** A measure has its aggregates as plain calls, and reads its time without an operand. */
  static Expr measure(Expr measure, List<Expr> order) {
    return measure.transformUp(
        Call.class,
        call ->
            switch (call.name()) {
              case "MATCH_ROWTIME" -> new Call(call.name(), order.stream().limit(1).toList());
              case "SUM", "$SUM0", "COUNT", "AVG", "MIN", "MAX" ->
                  new Aggregate(call.name(), call.operands());
              default -> call;
            });
  }
}
