package dev.treenode.samples.lineage.compiled;

import dev.treenode.samples.lineage.model.PlanException;
import dev.treenode.samples.lineage.model.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A type in a plan, which Flink writes as a string or as an object. */
record JsonType(Json json) implements Type {
  private static final Pattern ROW_START = Pattern.compile("(?:ARRAY<|MULTISET<)?ROW(?=<)");
  // Strings are field comments and the like, which may hold any of the other tokens.
  private static final Pattern TOKEN = Pattern.compile(Names.QUOTED + "|'(?:[^']++|'')*+'|[<>(),]");

  /** Returns a type that must be a row. */
  static JsonType row(Json json) {
    if (json.isText() ? !json.text().startsWith("ROW<") : !json.has("fields")) {
      throw noRow(json);
    }
    return new JsonType(json);
  }

  @Override
  public String sql() {
    if (json.isText()) {
      return json.text();
    }
    String name = json.get("type").text();
    return switch (name) {
      case "TIMESTAMP_WITHOUT_TIME_ZONE" -> "TIMESTAMP(" + json.get("precision").integer() + ")";
      case "TIMESTAMP_WITH_LOCAL_TIME_ZONE" ->
          "TIMESTAMP_LTZ(" + json.get("precision").integer() + ")";
      default -> name + "(...)";
    };
  }

  @Override
  public List<Field> fields() {
    if (json.isText()) {
      Matcher start = ROW_START.matcher(json.text());
      return start.lookingAt() ? fieldsFrom(start.end()) : List.of();
    }
    Json row = json.find("elementType").orElse(json);
    if (row.isText()) {
      return row.text().startsWith("ROW<") ? new JsonType(row).fields() : List.of();
    }
    // A structured type is a row with other words for its parts.
    return row.has("attributes")
        ? row.get("attributes").map(field -> field(field, "attributeType"))
        : row.elementsIfAny("fields").stream().map(field -> field(field, "fieldType")).toList();
  }

  private static Field field(Json field, String typeKey) {
    return new Field(field.get("name").text(), new JsonType(field.get(typeKey)));
  }

  private List<Field> fieldsFrom(int start) {
    String text = json.text();
    List<Field> fields = new ArrayList<>();
    String name = null;
    int typeStart = 0;
    int depth = 0;
    for (Matcher tokens = TOKEN.matcher(text).region(start, text.length()); tokens.find(); ) {
      String token = tokens.group();
      depth += "<(".contains(token) ? 1 : ">)".contains(token) ? -1 : 0;
      if (name == null && token.startsWith("`")) {
        name = Names.unquote(token);
        typeStart = tokens.end();
      } else if (name != null && (depth == 0 || (depth == 1 && token.equals(",")))) {
        Json type = json.withText(text.substring(typeStart, tokens.start()).strip());
        fields.add(new Field(name, new JsonType(type)));
        name = null;
      }
      if (depth == 0) {
        return fields;
      }
    }
    throw noRow(json);
  }

  private static PlanException noRow(Json json) {
    return json.error("expected a row type, found " + new JsonType(json).sql());
  }
}
