package dev.treenode.jackson3;

import dev.treenode.format.Declared;
import dev.treenode.format.Input;
import dev.treenode.format.Name;
import dev.treenode.format.NameTable;
import dev.treenode.format.Token;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.io.SerializedString;
import tools.jackson.core.util.JsonParserDelegate;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.annotation.JacksonStdImpl;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.util.TokenBuffer;

/** A parser and its context, as the format takes them. */
final class ParserInput implements Input {
  /** If the type is an enum, {@code constants} has their names. */
  private record Reader(
      ValueDeserializer<Object> deserializer,
      boolean isStandard,
      boolean hasEnums,
      Set<String> constants)
      implements DataReader {
    @Override
    public @Nullable Object read(Input input) {
      ParserInput from = (ParserInput) input;
      // A Jackson 2 mapper may have been told to save what toString gives.
      boolean isByName = hasEnums && (constants.isEmpty() || constants.contains(from.text()));
      return deserializer.deserialize(from.parser, isByName ? from.namingEnums() : from.context);
    }
  }

  /** A buffer's own parser rounds a float twice, by way of a double. */
  private static final class ExactFloats extends JsonParserDelegate {
    ExactFloats(JsonParser buffered) {
      super(buffered);
    }

    @Override
    public float getFloatValue() {
      return getNumberValueDeferred() instanceof String digits
          ? Float.parseFloat(digits)
          : super.getFloatValue();
    }
  }

  private final JsonParser parser;
  private final DeserializationContext context;
  private final DataMapper data;
  private @Nullable DeserializationContext namingEnums;

  ParserInput(JsonParser parser, DeserializationContext context, DataMapper data) {
    this.parser = parser;
    this.context = context;
    this.data = data;
  }

  private DeserializationContext namingEnums() {
    if (namingEnums == null) {
      namingEnums =
          data.newContext(context.getConfig().without(EnumFeature.READ_ENUMS_USING_TO_STRING))
              .assignParser(parser);
    }
    return namingEnums;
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
  public void next() {
    parser.nextToken();
  }

  @Override
  public boolean nextIs(Name name) {
    return parser.nextName((SerializedString) name.encoded());
  }

  @Override
  public String text() {
    return parser.getString();
  }

  @Override
  public <V> @Nullable V lookUp(NameTable<V> table) {
    return table.find(
        parser.getStringCharacters(), parser.getStringOffset(), parser.getStringLength());
  }

  @Override
  public int intValue() {
    return parser.getIntValue();
  }

  @Override
  public Number number() {
    return token() == Token.INTEGER ? parser.getNumberValue() : (Number) parser.getDoubleValue();
  }

  @Override
  public Buffer bufferObject() {
    TokenBuffer tokens = context.bufferForInputBuffering(parser);
    tokens.writeStartObject();
    return new Buffer() {
      @Override
      public void add() {
        tokens.copyCurrentEvent(parser);
      }

      @Override
      public Input reopen() {
        return new ParserInput(new ExactFloats(tokens.asParser(context, parser)), context, data);
      }
    };
  }

  @Override
  public DataReader readerOf(Declared type) {
    ValueDeserializer<Object> found = context.findRootValueDeserializer(data.typeOf(type));
    return new Reader(
        found,
        found.getClass().isAnnotationPresent(JacksonStdImpl.class),
        DataMapper.hasEnums(type),
        Stream.ofNullable((Object[]) type.raw().getEnumConstants())
            .flatMap(Stream::of)
            .map(constant -> ((Enum<?>) constant).name())
            .collect(Collectors.toSet()));
  }

  @Override
  public void close() {
    parser.close();
  }
}
