package dev.treenode.jackson;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.util.TokenBuffer;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The buffered tokens of an object whose {@code "@type"} is not its first property. It knows the
 * type of every object in it, so that nothing is buffered twice however the properties are ordered.
 */
final class Replay extends JsonParserDelegate {
  /** Stands for a type that is given twice, or not as a string. In a map, that is no error. */
  private static final String UNCLEAR = "";

  /** For each object, in the order in which they start. */
  private final List<@Nullable String> types;

  private int started;

  private Replay(JsonParser tokens, List<@Nullable String> types) {
    super(tokens);
    this.types = types;
  }

  /** Buffers an object, from its first property, where the parser is, to its end. */
  static Replay ofRest(JsonParser parser, DeserializationContext context) throws IOException {
    TokenBuffer buffer = context.bufferForInputBuffering(parser);
    List<@Nullable String> types = new ArrayList<>();
    Deque<Integer> open = new ArrayDeque<>();
    buffer.writeStartObject();
    open.push(0);
    types.add(null);
    boolean afterTypeName = false;
    for (JsonToken token = parser.currentToken(); token != null; token = parser.nextToken()) {
      buffer.copyCurrentEvent(parser);
      if (afterTypeName) {
        boolean isSole = token == JsonToken.VALUE_STRING && types.get(open.element()) == null;
        types.set(open.element(), isSole ? parser.getText() : UNCLEAR);
      }
      if (token == JsonToken.START_OBJECT) {
        open.push(types.size());
        types.add(null);

      } else if (token == JsonToken.END_OBJECT && open.pop() == 0) {
        return new Replay(buffer.asParser(parser), types);
      }
      afterTypeName =
          token == JsonToken.FIELD_NAME && parser.currentName().equals(Format.TYPE.text);
    }
    throw new Refusal("the input ends too soon");
  }

  /** Returns the type of the object that started last, or null if it names none. */
  @Nullable String type() {
    String type = types.get(started - 1);
    if (UNCLEAR.equals(type)) {
      throw new Refusal("\"@type\" must be given once, as the name of a type");
    }
    return type;
  }

  @Override
  public @Nullable JsonToken nextToken() throws IOException {
    JsonToken token = delegate.nextToken();
    started += token == JsonToken.START_OBJECT ? 1 : 0;
    return token;
  }

  // The inherited forms of these two would pass over objects without counting them.

  @Override
  public @Nullable JsonToken nextValue() throws IOException {
    JsonToken token = nextToken();
    return token == JsonToken.FIELD_NAME ? nextToken() : token;
  }

  @Override
  public JsonParser skipChildren() throws IOException {
    int open = hasToken(JsonToken.START_OBJECT) || hasToken(JsonToken.START_ARRAY) ? 1 : 0;
    while (open > 0) {
      JsonToken token = Objects.requireNonNull(nextToken());
      open += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
    }
    return this;
  }
}
