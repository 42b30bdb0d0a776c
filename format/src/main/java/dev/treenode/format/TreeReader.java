package dev.treenode.format;

import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads one tree: its table of nodes, if it has one, and then its root. */
final class TreeReader {
  private record Entry(Object node, double size) {}

  /** The input, or for a while the tokens of a replay. */
  Input input;

  /** The part whose properties were out of order, while it is being read. */
  @Nullable Replay replay;

  final Codecs codecs;
  final HashBudget budget = new HashBudget();

  private final Map<Integer, Entry> table = new HashMap<>();

  /** The source name in the last origin, which most others then share. */
  String sourceName = "";

  TreeReader(Input input, Codecs codecs) {
    this.input = input;
    this.codecs = codecs;
  }

  /** Reads a tree that may be in the wrapper of a mapper's default typing, whose id it ignores. */
  @Nullable Object readWrappedTree(Codec codec) throws IOException {
    Token end = is(Token.START_ARRAY) ? Token.END_ARRAY : Token.END_OBJECT;
    if (end == Token.END_ARRAY) {
      next();
      readText();
    } else if (!isClassName(firstName())) {
      return readTree(codec);
    }
    next();
    Object tree = readTree(codec);
    next();
    require(end, "nothing after the type id and the tree");
    return tree;
  }

  private boolean isClassName(@Nullable String name) {
    // No component has a dot in its name.
    return name != null
        && (name.contains(".")
            || codecs.registry.nodes.keySet().stream()
                .anyMatch(each -> each.getName().equals(name)));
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
      next();
      try {
        switch (name) {
          case Format.VERSION -> checkVersion();
          case Format.NODES -> readTable();
          case Format.ROOT -> {
            if (seen.contains(Format.NODES)) {
              root = read(codec, 0);
            } else {
              early = firstName() == null ? null : new Replay(input);
            }
          }
          default -> throw new Refusal("only @version, @nodes and @root belong here");
        }
      } catch (IOException | RuntimeException e) {
        throw Refusal.in(name, e);
      }
    }
    try {
      root = early == null ? root : replay(early, codec, 0);
    } catch (IOException | RuntimeException e) {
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
    require(Token.START_ARRAY, "an array");

    int index = 0;
    try {
      for (; !nextIs(Token.END_ARRAY); index++) {
        readEntry();
      }
    } catch (IOException | RuntimeException e) {
      throw Refusal.at(index, e);
    }
  }

  private void readEntry() throws IOException {
    Integer id = null;
    Object node = null;
    for (String name = firstName(); name != null; name = nextName()) {
      next();
      try {
        if (name.equals(Format.ID) && id == null) {
          id = readInt();
        } else if (name.equals(Format.NODE) && node == null) {
          node = read(codecs.anyNode(), 0);
        } else {
          throw new Refusal("an entry has one \"id\", one \"node\" and nothing else");
        }
      } catch (IOException | RuntimeException e) {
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
    next();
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

  /** Reads a part of a value, in one place for the reason that {@link TreeWriter#write} gives. */
  @Nullable Object read(Codec codec, int depth) throws IOException {
    return is(Token.NULL) ? codec.readNull() : codec.read(this, depth);
  }

  /** Reads a value from buffered tokens, and then goes back to the input. */
  @Nullable Object replay(Replay tokens, Codec codec, int depth) throws IOException {
    Input outer = input;
    input = tokens.tokens;
    replay = tokens;
    next();
    Object value = codec.read(this, depth);
    input = outer;
    replay = null;
    return value;
  }

  void next() throws IOException {
    input.next();
    if (replay != null) {
      replay.reached(input.token());
    }
  }

  /** Moves on, and returns whether the token is of a kind. */
  boolean nextIs(Token kind) throws IOException {
    next();
    return input.is(kind);
  }

  boolean is(Token kind) {
    return input.is(kind);
  }

  @Nullable Object readData(Input.DataReader reader) throws IOException {
    if (replay != null) {
      replay.passOver();
    }
    return reader.read(input);
  }

  void skipNextValue() throws IOException {
    int open = 0;
    do {
      if (nextIs(Token.NONE)) {
        throw new Refusal(Refusal.CUT_SHORT);
      }
      open += input.token().isStart() ? 1 : input.token().isEnd() ? -1 : 0;
    } while (open > 0);
  }

  /** Returns the name of an object's first property, or null. The parser may be on it already. */
  @Nullable String firstName() throws IOException {
    if (is(Token.NAME)) {
      return input.text();
    } else if (is(Token.END_OBJECT)) {
      return null;
    }
    require(Token.START_OBJECT, "an object");
    return nextName();
  }

  /** Moves to the next property and returns its name, or returns null at the end of the object. */
  @Nullable String nextName() throws IOException {
    if (nextIs(Token.NAME)) {
      return input.text();
    }
    require(Token.END_OBJECT, "a property");
    return null;
  }

  int readInt() throws IOException {
    // A mapper may have been told to quote every number.
    if (is(Token.STRING) && input.text().matches("\\d{1,10}")) {
      return Integer.parseInt(input.text());
    }
    require(Token.INTEGER, "a whole number");
    return input.intValue();
  }

  String readText() throws IOException {
    require(Token.STRING, "a string");
    return input.text();
  }

  void require(Token kind, String expected) {
    if (!is(kind)) {
      throw unexpected(expected);
    }
  }

  static void requireNew(boolean isNew, String property) {
    if (!isNew) {
      throw Refusal.repeated(property);
    }
  }

  Refusal unexpected(String expected) {
    return new Refusal(
        is(Token.NONE)
            ? Refusal.CUT_SHORT
            : "expected " + expected + ", but found " + input.token().description);
  }
}
