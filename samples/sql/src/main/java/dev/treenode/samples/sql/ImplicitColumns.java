package dev.treenode.samples.sql;

import dev.treenode.samples.sql.Expr.Call;
import dev.treenode.samples.sql.Expr.Star;
import java.util.Optional;
import java.util.regex.Pattern;

/** The ways in which some database reads or makes columns that the query does not name. */
final class ImplicitColumns {
  private static final Pattern UNNAMED_SUBQUERY = Pattern.compile("UNNAMED_SUBQUERY\\d*");

  private ImplicitColumns() {}

  /** Returns whether an expression has a star or a {@code COLUMNS}, outside its subqueries. */
  static boolean areReadBy(Expr expr) {
    return expr.exists(each -> calls(each, "COLUMNS"))
        || expr.collect(Star.class).size()
            > expr.collect(Call.class).stream().filter(ImplicitColumns::countsRows).count();
  }

  /** Returns whether a select item may become several columns, whatever its alias says. */
  static boolean areMadeBy(Expr item) {
    return areReadBy(item) || item.exists(each -> calls(each, "UNNEST") || calls(each, "UNLIST"));
  }

  /** Returns whether a name may stand for the whole row of a table or subquery. */
  static boolean mayBeRowOf(Optional<Name> qualifier, String key) {
    return qualifier
        .map(name -> name.looseKey().equals(key))
        .orElseGet(() -> UNNAMED_SUBQUERY.matcher(key).matches());
  }

  /** Returns whether a name may be one that DuckDB gives to a second column of a name, as id_1. */
  static boolean mayBeDuplicate(String key) {
    return !stem(key).equals(key);
  }

  /** Returns a name without the number that it may have got as a duplicate. */
  static String stem(String key) {
    int end = key.length();
    for (int i = end - 1; i > 0 && "_0123456789".indexOf(key.charAt(i)) >= 0; i--) {
      end = key.charAt(i) == '_' && i + 1 < key.length() ? i : end;
    }
    return key.substring(0, end);
  }

  private static boolean countsRows(Call call) {
    return calls(call, "COUNT")
        && !call.distinct()
        && call.arguments().size() == 1
        && call.arguments().get(0) instanceof Star;
  }

  private static boolean calls(Expr expr, String function) {
    return expr instanceof Call call && call.function().looseKey().equals(function);
  }
}
