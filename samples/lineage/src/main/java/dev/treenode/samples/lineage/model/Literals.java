package dev.treenode.samples.lineage.model;

import java.math.BigDecimal;
import java.util.Base64;
import java.util.HexFormat;

/** Writes Flink's literal values as SQL. */
public final class Literals {
  private Literals() {}

  /** {@code type} starts with the type's name, and {@code value} is as in a compiled plan. */
  public static String sql(String type, String value) {
    String name = type.split("[^A-Z]", 2)[0];
    return switch (name) {
      case "CHAR", "VARCHAR", "STRING" -> quoted(Credentials.hide(value));
      case "DATE", "TIME", "TIMESTAMP" -> name + " " + quoted(value);
      case "BINARY", "VARBINARY" ->
          "X" + quoted(HexFormat.of().formatHex(Base64.getDecoder().decode(value)));
      case "INTERVAL" ->
          type.contains("YEAR") || type.contains("MONTH")
              ? "INTERVAL " + quoted(value) + " MONTH"
              : "INTERVAL " + quoted(seconds(Long.parseLong(value))) + " SECOND";
      default -> value;
    };
  }

  private static String seconds(long milliseconds) {
    return BigDecimal.valueOf(milliseconds, 3).stripTrailingZeros().toPlainString();
  }

  private static String quoted(String text) {
    return "'" + text.replace("'", "''") + "'";
  }
}
