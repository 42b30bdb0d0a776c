package dev.treenode.samples.lineage;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the names in Flink's identifiers and row types, which are quoted as in SQL. */
final class Names {
  private static final String QUOTED = "`(?:[^`]++|``)*+`";
  private static final Pattern NAME = Pattern.compile(QUOTED);
  private static final Pattern IDENTIFIER = Pattern.compile(QUOTED + "(?:\\." + QUOTED + ")*+");
  // Strings are field comments and the like, which may hold any of the other tokens.
  private static final Pattern TYPE_TOKEN = Pattern.compile(QUOTED + "|'(?:[^']++|'')*+'|[<>,]");

  private Names() {}

  /** Returns catalog, database and table. */
  static List<String> ofIdentifier(Json identifier) {
    if (!IDENTIFIER.matcher(identifier.text()).matches()) {
      throw identifier.error("the table identifier " + identifier.text() + " is malformed");
    }
    return NAME.matcher(identifier.text()).results().map(name -> unquote(name.group())).toList();
  }

  /** Returns the top-level field names. Flink writes a row type as a string or as an object. */
  static List<String> ofRowType(Json type) {
    if (!type.isText()) {
      return type.get("fields").map(field -> field.get("name").text());
    }
    if (type.text().startsWith("ROW<")) {
      List<String> names = new ArrayList<>();
      int depth = 0;
      boolean atFieldStart = false;
      for (Matcher tokens = TYPE_TOKEN.matcher(type.text()); tokens.find(); ) {
        String token = tokens.group();
        if (token.equals("<")) {
          depth++;
        } else if (token.equals(">")) {
          depth--;
        } else if (atFieldStart && token.startsWith("`")) {
          names.add(unquote(token));
        }
        if (depth == 0) {
          return names;
        }
        atFieldStart = depth == 1 && (token.equals("<") || token.equals(","));
      }
    }
    throw type.error("expected a row type, found " + type.text());
  }

  private static String unquote(String quoted) {
    return quoted.substring(1, quoted.length() - 1).replace("``", "`");
  }
}
