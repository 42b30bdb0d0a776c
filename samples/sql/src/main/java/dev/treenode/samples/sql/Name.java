package dev.treenode.samples.sql;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * An identifier.
 *
 * @param sql the name as it was written, with its quotes if it had any
 */
public record Name(String sql) {
  static String join(String separator, List<Name> names) {
    return names.stream().map(Name::sql).collect(Collectors.joining(separator));
  }

  /** Returns a list of columns as it follows a name, or nothing if there are none. */
  static String columnList(List<Name> columns) {
    return columns.isEmpty() ? "" : " (" + join(", ", columns) + ")";
  }

  /** Returns whether every database takes the two for one name. */
  boolean isSurely(Name other) {
    return sql.equals(other.sql)
        || (isPlainAscii() && other.isPlainAscii() && sql.equalsIgnoreCase(other.sql));
  }

  /**
   * Returns a key that two names share if some database may take them for one. Databases disagree
   * on which quoted name an unquoted one is.
   */
  String looseKey() {
    return sql.replace("\"", "").toUpperCase(Locale.ROOT);
  }

  private boolean isPlainAscii() {
    return sql.chars().allMatch(c -> c < 128 && c != '"');
  }

  @Override
  public String toString() {
    return sql;
  }
}
