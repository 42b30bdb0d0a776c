package dev.treenode.samples.sql;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes well-typed queries over {@link #SCHEMA}, with parentheses left out at random. */
final class RandomQueries {
  static final String SCHEMA =
      """
      CREATE TABLE t (a INT, b INT, "c.d" DECIMAL(6, 2), s VARCHAR(9), p BOOLEAN, t_only INT);
      CREATE TABLE u (a INT, b INT, "c.d" DECIMAL(6, 2), s VARCHAR(9), p BOOLEAN, u_only INT);
      CREATE TABLE v (a INT, b INT, "c.d" DECIMAL(6, 2), s VARCHAR(9), p BOOLEAN, v_only INT);
      INSERT INTO t VALUES (1, 2, 0.5, 'a', TRUE, 0), (1, 2, 0.5, 'a', TRUE, 0),
        (2, NULL, 1, 'it''s', FALSE, 1), (NULL, 0, NULL, NULL, NULL, NULL), (3, 1, -2.25, 'A', NULL, 3);
      INSERT INTO u VALUES (1, 1, 1.5, 'b', FALSE, 2), (2, 0, NULL, 'a', TRUE, NULL),
        (NULL, NULL, 0, '', NULL, 1), (0, 3, 0.5, NULL, TRUE, 1);
      INSERT INTO v VALUES (2, 2, 1, 'ab', NULL, 0), (NULL, 1, 0.1, 'a', FALSE, 2),
        (-1, NULL, NULL, NULL, TRUE, NULL);
      """;

  static final Schema TABLES =
      new Schema(
          Stream.of("t", "u", "v")
              .collect(
                  Collectors.toMap(
                      t -> t, t -> List.of("a", "b", "\"c.d\"", "s", "p", t + "_only"))));

  private enum Type {
    INTEGER,
    DECIMAL,
    STRING,
    BOOLEAN
  }

  private record Field(String sql, Type type) {}

  private record Fragment(String sql, List<Field> fields) {}

  private final Random random;
  private final boolean fullJoins;
  private int names;

  RandomQueries(long seed, boolean fullJoins) {
    this.fullJoins = fullJoins;
    random = new Random(seed);
  }

  String query() {
    return select(2, List.of(), 0).sql();
  }

  /** Returns a condition on the columns of table t. */
  String condition() {
    return condition(4, qualified("t", columns("t")), 1);
  }

  /** With a width of 0, the select list has any length and may be a star. */
  private Fragment select(int depth, List<Field> outer, int width) {
    Fragment from = from(depth, random.nextInt(depth == 2 ? 4 : 2), true);
    List<Field> scope = concat(from.fields(), outer);
    String sql = " FROM " + from.sql() + (chance(80) ? " WHERE " + filter(scope, depth) : "");
    List<Field> visible = from.fields();
    if (chance(25)) {
      List<Field> keys = new ArrayList<>(List.of(pick(visible)));
      keys.add(
          chance(30)
              ? new Field("(" + condition(1, visible, 0) + ")", Type.BOOLEAN)
              : pick(visible));
      boolean grouped = chance(85);
      visible =
          concat(
              grouped ? keys : List.of(),
              List.of(
                  new Field("COUNT(*)", Type.INTEGER),
                  new Field("MAX(" + value(Type.INTEGER, 0, visible) + ")", Type.INTEGER)));
      sql += grouped ? " GROUP BY " + keys.get(0).sql() + ", " + keys.get(1).sql() : "";
      sql += chance(60) ? " HAVING " + filter(visible, 0) : "";
    } else if (width == 0
        && !from.sql().contains(" JOIN ")
        && !from.sql().contains(" , ")
        && chance(40)) {
      List<Field> all =
          visible.stream()
              .filter(field -> field.sql().matches("r\\d+\\..*"))
              .map(field -> new Field(field.sql().replaceFirst("r\\d+\\.", ""), field.type()))
              .toList();
      return new Fragment("SELECT *" + sql, all);
    }
    List<String> items = new ArrayList<>();
    List<Field> fields = new ArrayList<>();
    // These names are also columns of the tables, with other meanings.
    List<String> aliases =
        List.of("b", "a", "x").subList(0, width > 0 ? width : 1 + random.nextInt(3));
    for (String alias : aliases) {
      Type type = width > 0 || chance(60) ? Type.INTEGER : pick(List.of(Type.values()));
      items.add(value(type, chance(70) ? 0 : 2, visible) + " AS " + alias);
      fields.add(new Field(alias, type));
    }
    sql = (chance(15) ? "SELECT DISTINCT " : "SELECT ") + String.join(", ", items) + sql;
    if (width > 0 && chance(15)) {
      sql += pick(" UNION ", " UNION ALL ", " EXCEPT ", " INTERSECT ") + "SELECT a FROM u";
      sql += chance(50) ? pick(" UNION ", " EXCEPT ", " INTERSECT ") + "SELECT b FROM t" : "";
    }
    if (chance(15)) {
      sql += " ORDER BY " + List.of("1 DESC", "1, 2 NULLS LAST", "3, 2, 1").get(items.size() - 1);
      sql += pick("", " LIMIT 2", " LIMIT 3 OFFSET 1", " FETCH FIRST ROW ONLY");
    }
    return new Fragment(sql, fields);
  }

  private Fragment from(int depth, int joins, boolean outermost) {
    if (joins == 0) {
      Fragment only = relation(depth);
      // With one table in scope, a bare name will do.
      return outermost && chance(40) ? withBareNames(only) : only;
    }
    int rightJoins = chance(25) ? random.nextInt(joins) : 0;
    Fragment left = from(depth, joins - 1 - rightJoins, false);
    Fragment right = from(depth, rightJoins, false);
    List<Field> fields = concat(left.fields(), right.fields());
    String rightSql = rightJoins > 0 ? "(" + right.sql() + ")" : right.sql();
    if (chance(20)) {
      return new Fragment(left.sql() + (outermost ? " , " : " CROSS JOIN ") + rightSql, fields);
    }
    String kind =
        fullJoins && chance(30)
            ? pick(" FULL JOIN ", " FULL OUTER JOIN ")
            : pick(" JOIN ", " INNER JOIN ", " LEFT JOIN ", " LEFT OUTER JOIN ", " RIGHT JOIN ");
    return new Fragment(left.sql() + kind + rightSql + " ON " + filter(fields, 0), fields);
  }

  private static Fragment withBareNames(Fragment relation) {
    List<Field> bare =
        relation.fields().stream()
            .map(
                field ->
                    new Field(field.sql().substring(field.sql().indexOf('.') + 1), field.type()))
            .toList();
    return new Fragment(relation.sql(), concat(relation.fields(), bare));
  }

  private Fragment relation(int depth) {
    String alias = "r" + names++;
    if (depth > 0 && chance(40)) {
      Fragment inner = select(depth - 1, List.of(), 0);
      if (chance(25)) {
        return renamed("(" + inner.sql() + ")", alias, inner.fields());
      }
      return new Fragment("(" + inner.sql() + ") " + alias, qualified(alias, inner.fields()));
    }
    String table = pick("t", "u", "v");
    if (chance(10)) {
      return renamed(table, alias, columns(table));
    }
    return new Fragment(table + pick(" ", " AS ") + alias, qualified(alias, columns(table)));
  }

  /** Swaps the names of the first two columns, so that a rule which misses the list goes wrong. */
  private static Fragment renamed(String relation, String alias, List<Field> columns) {
    List<Field> fields = new ArrayList<>(columns);
    if (fields.size() > 1) {
      fields.set(0, new Field(columns.get(1).sql(), columns.get(0).type()));
      fields.set(1, new Field(columns.get(0).sql(), columns.get(1).type()));
    }
    String names = String.join(", ", fields.stream().map(Field::sql).toList());
    return new Fragment(relation + " " + alias + " (" + names + ")", qualified(alias, fields));
  }

  private static List<Field> columns(String table) {
    return List.of(
        new Field("a", Type.INTEGER),
        new Field("b", Type.INTEGER),
        new Field("\"c.d\"", Type.DECIMAL),
        new Field("s", Type.STRING),
        new Field("p", Type.BOOLEAN),
        new Field(table + "_only", Type.INTEGER));
  }

  private static List<Field> qualified(String table, List<Field> fields) {
    return fields.stream().map(f -> new Field(table + "." + f.sql(), f.type())).toList();
  }

  private String filter(List<Field> scope, int subqueries) {
    String first = condition(random.nextInt(3), scope, subqueries);
    return chance(50) ? first : first + " AND " + condition(random.nextInt(2), scope, subqueries);
  }

  private String condition(int depth, List<Field> scope, int subqueries) {
    if (depth > 0 && chance(80)) {
      String first = condition(depth - 1, scope, subqueries);
      return switch (random.nextInt(8)) {
        case 0, 1 -> "NOT " + maybeParenthesised(first);
        case 2 -> "(" + first + ")" + pick(" IS TRUE", " IS NOT FALSE", " IS UNKNOWN", " IS NULL");
        default ->
            maybeParenthesised(first)
                + pick(" AND ", " OR ", " OR ")
                + (chance(10)
                    ? "(" + first + ")"
                    : maybeParenthesised(condition(depth - 1, scope, subqueries)));
      };
    }
    String number = number(scope);
    String not = pick("", " NOT");
    if (subqueries > 0 && chance(15)) {
      // An outer bare name might mean something of another type inside, so only unique ones pass.
      List<Field> outer = scope.stream().filter(f -> f.sql().matches("\\w+\\..*|.*_only")).toList();
      String query = "(" + select(subqueries - 1, outer, 1).sql() + ")";
      return pick(
          not + " EXISTS " + query,
          number + not + " IN " + query,
          number + pick(" > ALL ", " = ANY ") + query,
          number
              + " < (SELECT MAX(w.a) FROM u w WHERE "
              + filter(concat(outer, qualified("w", columns("u"))), 0)
              + ")");
    }
    return switch (random.nextInt(14)) {
      case 0 -> pick("TRUE", "TRUE", "FALSE", "NULL");
      case 1 -> value(Type.BOOLEAN, 0, scope);
      case 2 -> number + " IS" + not + " NULL";
      case 3 -> number + not + " BETWEEN " + number(scope) + " AND " + number(scope);
      case 4 -> number + not + " IN (" + number(scope) + ", " + pick("1", "2", "NULL") + ")";
      case 5 ->
          value(Type.STRING, 1, scope) + not + " LIKE " + pick("'a%'", "'_'", "'!%' ESCAPE '!'");
      case 6 ->
          value(Type.STRING, 1, scope) + pick(" = ", " <> ", " < ") + value(Type.STRING, 1, scope);
      case 7 -> number + " IS" + not + " DISTINCT FROM " + pick(number(scope), "NULL");
      default ->
          number
              + pick(" = ", " <> ", " != ", " < ", " <= ", " > ", " >= ")
              + (chance(5) ? "NULL" : chance(50) ? pick("0", "1", "2") : number(scope));
    };
  }

  private String number(List<Field> scope) {
    return value(chance(85) ? Type.INTEGER : Type.DECIMAL, chance(80) ? 0 : 2, scope);
  }

  private String value(Type type, int depth, List<Field> scope) {
    if (depth == 0 || chance(25)) {
      List<Field> fields = scope.stream().filter(field -> field.type() == type).toList();
      return !fields.isEmpty() && chance(depth == 0 ? 75 : 50) ? pick(fields).sql() : literal(type);
    }
    if (type == Type.BOOLEAN) {
      return "(" + condition(depth, scope, 0) + ")";
    }
    String left = value(type, depth - 1, scope);
    String right = value(type, depth - 1, scope);
    if (chance(20)) {
      return pick(
          "COALESCE(" + left + ", " + right + ")",
          "CASE WHEN " + condition(0, scope, 0) + " THEN " + left + " ELSE " + right + " END",
          "CASE " + left + " WHEN " + right + " THEN " + left + " END");
    }
    if (type == Type.STRING) {
      return pick(left + " || " + right, "UPPER(" + left + ")", "(1 + 2 * 3 || " + right + ")");
    }
    return switch (random.nextInt(8)) {
      case 0 -> pick("-(" + left + ")", "- " + left, "+ " + left);
      case 1 ->
          maybeParenthesised(left) + pick(" / 2", " / -1", " % 2", " / NULLIF(" + right + ", 0)");
      case 2 -> "CAST(" + left + (type == Type.INTEGER ? " AS BIGINT)" : " AS DECIMAL(9, 1))");
      default -> maybeParenthesised(left) + pick(" + ", " - ", " * ") + maybeParenthesised(right);
    };
  }

  private String literal(Type type) {
    return switch (type) {
      case INTEGER -> pick("0", "1", "2", "3", "-1", "7");
      case DECIMAL -> pick("0.1", "0.2", "0.3", "1.50", "-.5", "1.0");
      case STRING -> pick("'a'", "'A'", "'b'", "''", "'it''s'", "'a\\'", "'--'");
      case BOOLEAN -> pick("TRUE", "FALSE");
    };
  }

  private String maybeParenthesised(String sql) {
    return chance(60) ? "(" + sql + ")" : sql;
  }

  private boolean chance(int percent) {
    return random.nextInt(100) < percent;
  }

  private String pick(String... choices) {
    return pick(List.of(choices));
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static List<Field> concat(List<Field> first, List<Field> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
