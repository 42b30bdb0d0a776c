package dev.treenode.samples.sql;

import java.util.Locale;

/**
 * An identifier.
 *
 * @param sql the name as it was written, with its quotes if it had any
 */
public record Name(String sql) {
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
