package dev.treenode.samples.lineage.compiled;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the names in Flink's identifiers, which are quoted as in SQL. */
final class Names {
  static final String QUOTED = "`(?:[^`]++|``)*+`";

  private static final Pattern NAME = Pattern.compile(QUOTED);
  private static final Pattern IDENTIFIER = Pattern.compile(QUOTED + "(?:\\." + QUOTED + ")*+");
  private static final Pattern BUILT_IN = Pattern.compile("\\$(.+)\\$\\d+");

  private Names() {}

  /** Returns catalog, database and table. */
  static List<String> ofIdentifier(Json identifier) {
    if (!IDENTIFIER.matcher(identifier.text()).matches()) {
      throw identifier.error("the table identifier " + identifier.text() + " is malformed");
    }
    return NAME.matcher(identifier.text()).results().map(name -> unquote(name.group())).toList();
  }

  static List<String> ofRowType(Json type) {
    return JsonType.row(type).fieldNames();
  }

  /** Flink has one key for each way in which a function can have been defined. */
  static String ofFunction(Json call) {
    if (call.has("internalName")) {
      Matcher name = BUILT_IN.matcher(call.get("internalName").text());
      return name.matches() ? name.group(1) : call.get("internalName").text();
    }
    if (call.has("catalogName")) {
      List<String> path = ofIdentifier(call.get("catalogName"));
      return path.get(path.size() - 1);
    }
    return call.find("systemName")
        .or(() -> call.find("sqlKind"))
        .or(() -> call.find("class"))
        .orElseThrow(() -> call.error("a call names no function"))
        .text();
  }

  static String unquote(String quoted) {
    return quoted.substring(1, quoted.length() - 1).replace("``", "`");
  }
}
