package dev.treenode.samples.lineage.compiled;

import dev.treenode.samples.lineage.model.Literals;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads a literal as SQL text. */
final class LiteralReader {
  private LiteralReader() {}

  static String sql(Json literal) {
    String type = new JsonType(literal.get("type")).sql();
    return literal.has("sarg") ? searched(literal.get("sarg"), type) : value(literal, type);
  }

  private static String value(Json holder, String type) {
    Optional<String> value = holder.find("value").map(Json::scalar);
    try {
      return value.map(text -> Literals.sql(type, text)).orElse("NULL");
    } catch (IllegalArgumentException e) {
      throw holder.error(value.orElseThrow() + " is no value of the type " + type);
    }
  }

  /** Flink merges the comparisons of one operand into a set of points and intervals. */
  private static String searched(Json sarg, String type) {
    List<String> parts = new ArrayList<>(sarg.get("ranges").map(range -> range(range, type)));
    if (sarg.find("nullAs").filter(result -> result.text().equals("TRUE")).isPresent()) {
      parts.add("NULL");
    }
    return "(" + String.join(", ", parts) + ")";
  }

  private static String range(Json range, String type) {
    String lower = range.find("lower").map(bound -> value(bound, type)).orElse("");
    String upper = range.find("upper").map(bound -> value(bound, type)).orElse("");
    if (!lower.isEmpty() && lower.equals(upper)) {
      return lower;
    }
    return (closed(range, "lower") ? "[" : "(")
        + lower
        + ".."
        + upper
        + (closed(range, "upper") ? "]" : ")");
  }

  private static boolean closed(Json range, String end) {
    return range.has(end) && range.get(end).get("boundType").text().equals("CLOSED");
  }
}
