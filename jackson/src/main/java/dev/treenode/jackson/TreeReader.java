package dev.treenode.jackson;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationContext;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads one tree: its table of nodes, if it has one, and then its root. */
final class TreeReader {
  private record Entry(Object node, double size) {}

  /** The input, or for a while a replay of a part whose properties were out of order. */
  JsonParser parser;

  final DeserializationContext context;
  final HashBudget budget = new HashBudget();

  private final Codecs codecs;
  private final Map<Integer, Entry> table = new HashMap<>();

  /** The source name in the last origin, which most others then share. */
  String sourceName = "";

  TreeReader(JsonParser parser, DeserializationContext context, Codecs codecs) {
    this.parser = parser;
    this.context = context;
    this.codecs = codecs;
  }

  @Nullable Object readTree(Codec codec) throws IOException {
    String name = firstName();
    if (!Format.NODES.equals(name) && !Format.ROOT.equals(name) && !Format.VERSION.equals(name)) {
      return codec.read(this, 0);
    }
    Set<String> seen = new HashSet<>();
    Object root = null;
    Replay early = null;
    for (; name != null; name = nextName()) {
      requireNew(seen.add(name), name);
      parser.nextToken();
      try {
        switch (name) {
          case Format.VERSION -> checkVersion();
          case Format.NODES -> readTable();
          case Format.ROOT -> {
            if (seen.contains(Format.NODES)) {
              root = codec.read(this, 0);
            } else {
              early = firstName() == null ? null : Replay.ofRest(parser, context);
            }
          }
          default -> throw new Refusal("only @version, @nodes and @root belong here");
        }
      } catch (JacksonException | RuntimeException e) {
        throw Refusal.in(name, e);
      }
    }
    try {
      root = early == null ? root : replay(early, codec, 0);
    } catch (JacksonException | RuntimeException e) {
      throw Refusal.in(Format.ROOT, e);
    }
    if (root == null) {
      throw new Refusal("there is no tree in \"@root\"");
    }
    return root;
  }

  private void checkVersion() throws IOException {
    int version = readInt();
    if (version != Format.CURRENT_VERSION) {
      throw new Refusal("the format has version " + version + ", and this release reads only 1");
    }
  }

  private void readTable() throws IOException {
    require(JsonToken.START_ARRAY, "an array");

    int index = 0;
    try {
      for (; parser.nextToken() != JsonToken.END_ARRAY; index++) {
        readEntry();
      }
    } catch (JacksonException | RuntimeException e) {
      throw Refusal.at(index, e);
    }
  }

  private void readEntry() throws IOException {
    Integer id = null;
    Object node = null;
    for (String name = firstName(); name != null; name = nextName()) {
      parser.nextToken();
      try {
        if (name.equals(Format.ID) && id == null) {
          id = readInt();
        } else if (name.equals(Format.NODE) && node == null) {
          node = codecs.anyNode().read(this, 0);
        } else {
          throw new Refusal("an entry has one \"id\", one \"node\" and nothing else");
        }
      } catch (JacksonException | RuntimeException e) {
        throw Refusal.in(name, e);
      }
    }
    if (id == null || node == null) {
      throw new Refusal("the entry has no " + Refusal.quote(id == null ? Format.ID : Format.NODE));
    } else if (table.put(id, new Entry(node, budget.takeSize())) != null) {
      throw new Refusal("an earlier entry also has the id " + id);
    }
  }

  /** Reads the rest of a reference. Since it can only point back, it can close no cycle. */
  Object readReference() throws IOException {
    parser.nextToken();
    int id = readInt();
    Entry entry = table.get(id);
    if (entry == null) {
      throw new Refusal(
          "no earlier entry of \"@nodes\" has the id "
              + id
              + ", so the reference is dangling, cyclic or out of order");
    } else if (nextName() != null) {
      throw new Refusal("a reference has no property but \"@ref\"");
    }
    budget.nodes += entry.size;
    return entry.node;
  }

  /** Reads a value from buffered tokens, and then goes back to the input. */
  @Nullable Object replay(Replay tokens, Codec codec, int depth) throws IOException {
    JsonParser input = parser;
    parser = tokens;
    tokens.nextToken();
    Object value = codec.read(this, depth);
    parser = input;
    return value;
  }

  /** Returns the name of an object's first property, or null. The parser may be on it already. */
  @Nullable String firstName() throws IOException {
    if (parser.hasToken(JsonToken.FIELD_NAME)) {
      return parser.currentName();
    } else if (parser.hasToken(JsonToken.END_OBJECT)) {
      return null;
    }
    require(JsonToken.START_OBJECT, "an object");
    return nextName();
  }

  /** Moves to the next property and returns its name, or returns null at the end of the object. */
  @Nullable String nextName() throws IOException {
    String name = parser.nextFieldName();
    if (name == null) {
      require(JsonToken.END_OBJECT, "a property");
    }
    return name;
  }

  int readInt() throws IOException {
    require(JsonToken.VALUE_NUMBER_INT, "a whole number");
    return parser.getIntValue();
  }

  String readText() throws IOException {
    require(JsonToken.VALUE_STRING, "a string");
    return parser.getText();
  }

  boolean isAtNull() {
    return parser.hasToken(JsonToken.VALUE_NULL);
  }

  void require(JsonToken token, String expected) {
    if (!parser.hasToken(token)) {
      throw unexpected(expected);
    }
  }

  static void requireNew(boolean isNew, String property) {
    if (!isNew) {
      throw Refusal.repeated(property);
    }
  }

  Refusal unexpected(String expected) {
    JsonToken token = parser.currentToken();
    if (token == null) {
      return new Refusal("the input ends too soon");
    }
    String found =
        switch (token) {
          case START_OBJECT, FIELD_NAME, END_OBJECT -> "an object";
          case START_ARRAY -> "an array";
          case END_ARRAY -> "the end of the array";
          case VALUE_STRING -> "a string";
          case VALUE_NUMBER_INT -> "a whole number";
          case VALUE_NUMBER_FLOAT -> "a decimal number";
          case VALUE_TRUE, VALUE_FALSE, VALUE_NULL -> token.asString();
          default -> "binary data";
        };
    return new Refusal("expected " + expected + ", but found " + found);
  }
}
