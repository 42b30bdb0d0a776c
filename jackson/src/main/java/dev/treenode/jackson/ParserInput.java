package dev.treenode.jackson;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.io.SerializedString;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.annotation.JacksonStdImpl;
import com.fasterxml.jackson.databind.util.TokenBuffer;
import dev.treenode.format.Declared;
import dev.treenode.format.Input;
import dev.treenode.format.Name;
import dev.treenode.format.NameTable;
import dev.treenode.format.Token;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A parser and its context, as the format takes them. */
record ParserInput(JsonParser parser, DeserializationContext context, DataMapper data)
    implements Input {
  private record Reader(JsonDeserializer<Object> deserializer, boolean isStandard)
      implements DataReader {
    @Override
    public @Nullable Object read(Input input) throws IOException {
      ParserInput from = (ParserInput) input;
      return deserializer.deserialize(from.parser, from.context);
    }
  }

  /** A buffer's own parser rounds a float twice, by way of a double. */
  private static final class ExactFloats extends JsonParserDelegate {
    ExactFloats(JsonParser buffered) {
      super(buffered);
    }

    @Override
    public float getFloatValue() throws IOException {
      return getNumberValueDeferred() instanceof String digits
          ? Float.parseFloat(digits)
          : super.getFloatValue();
    }
  }

  @Override
  public Token token() {
    return Token.withId(parser.currentTokenId());
  }

  @Override
  public boolean is(Token kind) {
    return parser.hasTokenId(kind.id());
  }

  @Override
  public void next() throws IOException {
    parser.nextToken();
  }

  @Override
  public boolean nextIs(Name name) throws IOException {
    return parser.nextFieldName((SerializedString) name.encoded());
  }

  @Override
  public String text() throws IOException {
    return parser.getText();
  }

  @Override
  public <V> @Nullable V lookUp(NameTable<V> table) throws IOException {
    return table.find(parser.getTextCharacters(), parser.getTextOffset(), parser.getTextLength());
  }

  @Override
  public int intValue() throws IOException {
    return parser.getIntValue();
  }

  @Override
  public Number number() throws IOException {
    return token() == Token.INTEGER ? parser.getNumberValue() : (Number) parser.getDoubleValue();
  }

  @Override
  public Buffer bufferObject() throws IOException {
    TokenBuffer tokens = context.bufferForInputBuffering(parser);
    tokens.writeStartObject();
    return new Buffer() {
      @Override
      public void add() throws IOException {
        tokens.copyCurrentEvent(parser);
      }

      @Override
      public Input reopen() {
        return new ParserInput(new ExactFloats(tokens.asParser(parser)), context, data);
      }
    };
  }

  @Override
  public DataReader readerOf(Declared type) throws IOException {
    JsonDeserializer<Object> found = context.findRootValueDeserializer(data.typeOf(type));
    return new Reader(found, found.getClass().isAnnotationPresent(JacksonStdImpl.class));
  }

  @Override
  public void close() throws IOException {
    parser.close();
  }
}
