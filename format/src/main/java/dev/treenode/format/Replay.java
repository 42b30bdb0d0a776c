package dev.treenode.format;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The buffered tokens of an object whose {@code "@type"} is not its first property. It knows the
 * type of every object in it, so that nothing is buffered twice however the properties are ordered.
 */
final class Replay {
  /** Stands for a type that is given twice, or not as a string. In a map, that is no error. */
  private static final String UNCLEAR = "";

  /** An object or an array. */
  private static final class Container {
    @Nullable String type;

    /** The number of containers that have started when this one ends. */
    int end;
  }

  final Input tokens;

  /** In the order in which they start. */
  private final List<Container> containers = new ArrayList<>();

  private int started;

  /** Buffers an object, from its first property, where the input is, to its end. */
  Replay(Input input) throws IOException {
    Input.Buffer buffer = input.bufferObject();
    Deque<Container> open = new ArrayDeque<>();
    start(open);
    boolean afterTypeName = false;
    for (; ; input.next()) {
      Token token = input.token();
      if (token == Token.NONE) {
        throw new Refusal(Refusal.CUT_SHORT);
      }
      buffer.add();
      Container inner = open.element();
      if (afterTypeName) {
        inner.type = token == Token.STRING && inner.type == null ? input.text() : UNCLEAR;
      }
      afterTypeName = token == Token.NAME && input.text().equals(Format.TYPE);
      if (token.isStart()) {
        start(open);
      } else if (token.isEnd()) {
        open.pop().end = containers.size();
        if (open.isEmpty()) {
          break;
        }
      }
    }
    tokens = buffer.reopen();
  }

  private void start(Deque<Container> open) {
    open.push(new Container());
    containers.add(open.element());
  }

  /** Notes that the reader has come to a token. */
  void reached(Token token) {
    started += token.isStart() ? 1 : 0;
  }

  /** Notes that the mapper is about to read the value at the current token, unseen. */
  void passOver() {
    started = tokens.token().isStart() ? containers.get(started - 1).end : started;
  }

  /** Returns the type of the object that started last, or null if it names none. */
  @Nullable String type() {
    String type = containers.get(started - 1).type;
    if (UNCLEAR.equals(type)) {
      throw new Refusal("\"@type\" must be given once, as the name of a type");
    }
    return type;
  }
}
