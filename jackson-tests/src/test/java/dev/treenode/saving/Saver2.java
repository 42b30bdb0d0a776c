package dev.treenode.saving;

import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.Module;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.jsontype.BasicPolymorphicTypeValidator;
import com.fasterxml.jackson.databind.jsontype.PolymorphicTypeValidator;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import com.fasterxml.jackson.dataformat.cbor.databind.CBORMapper;
import com.fasterxml.jackson.dataformat.smile.databind.SmileMapper;
import com.fasterxml.jackson.dataformat.xml.XmlMapper;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import dev.treenode.format.TreeOptions;
import java.io.IOException;
import java.io.OutputStream;

/** A mapper of Jackson 2. */
record Saver2(ObjectMapper mapper, ObjectWriter writer, ObjectReader reader) implements Saver {
  private static final PolymorphicTypeValidator OURS =
      BasicPolymorphicTypeValidator.builder().allowIfSubType("dev.treenode.").build();

  Saver2(ObjectMapper mapper) {
    this(mapper, mapper.writer(), mapper.reader());
  }

  static Saver of(String encoding) {
    ObjectMapper mapper =
        switch (encoding) {
          case "cbor" -> new CBORMapper();
          case "smile" -> new SmileMapper();
          case "xml" -> new XmlMapper();
          default -> new ObjectMapper();
        };
    return new Saver2(mapper);
  }

  @Override
  public byte[] writeValueAsBytes(Object value) throws IOException {
    return writer.writeValueAsBytes(value);
  }

  @Override
  public String writeValueAsString(Object value) throws IOException {
    return writer.writeValueAsString(value);
  }

  @Override
  public void writeToForeignStream(OutputStream stream, Object value) throws IOException {
    try (JsonGenerator generator = new JsonFactory().createGenerator(stream)) {
      mapper.writeValue(generator, value);
    }
  }

  @Override
  public <T> T readValue(byte[] saved, Class<T> type) throws IOException {
    return reader.forType(type).readValue(saved);
  }

  @Override
  public <T> T readValue(String saved, Class<T> type) throws IOException {
    return reader.forType(type).readValue(saved);
  }

  @Override
  public <T> T readFromForeignStream(byte[] saved, Class<T> type) throws IOException {
    return mapper.readValue(new JsonFactory().createParser(saved), type);
  }

  @Override
  public Saver with(TreeOptions<?> module) {
    return new Saver2(mapper.copy().registerModule((Module) module));
  }

  @Override
  public Saver with(Setting setting) {
    ObjectMapper copy = mapper.copy();
    return new Saver2(
        switch (setting) {
          case QUOTED_NUMBERS ->
              copy.enable(JsonWriteFeature.WRITE_NUMBERS_AS_STRINGS.mappedFeature());
          case TIMES -> copy.registerModule(new JavaTimeModule());
          case DAYS -> copy.setDateFormat(Saver.days());
          case LENIENT -> copy.disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
          case SNAKE_CASE -> copy.setPropertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE);
          case INTS_AS_TEXT ->
              copy.registerModule(
                  new SimpleModule()
                      .addSerializer(int.class, ToStringSerializer.instance)
                      .addSerializer(Integer.class, ToStringSerializer.instance));
          case POINTS_AS_TEXT ->
              copy.registerModule(
                  new SimpleModule()
                      .addSerializer(Samples.Point.class, ToStringSerializer.instance)
                      .addDeserializer(Samples.Point.class, new PointFromText()));
          case ANNOTATED_ROOT -> copy.addMixIn(Expr.class, Samples.Annotated.class);
          case TYPING -> copy.activateDefaultTyping(OURS);
          case TYPING_OF_RECORDS -> copy.setDefaultTyping(typing(JsonTypeInfo.As.PROPERTY));
          case TYPING_IN_WRAPPERS -> copy.setDefaultTyping(typing(JsonTypeInfo.As.WRAPPER_OBJECT));
          case INDENTED, BARE_NAN -> throw new IllegalArgumentException("only for a writer");
        });
  }

  private static final class PointFromText extends JsonDeserializer<Samples.Point> {
    @Override
    public Samples.Point deserialize(JsonParser parser, DeserializationContext context)
        throws IOException {
      return Samples.Point.parse(parser.getText());
    }
  }

  private static ObjectMapper.DefaultTypeResolverBuilder typing(JsonTypeInfo.As place) {
    ObjectMapper.DefaultTypeResolverBuilder typing =
        new ObjectMapper.DefaultTypeResolverBuilder(ObjectMapper.DefaultTyping.NON_FINAL, OURS) {
          @Override
          public boolean useForType(JavaType type) {
            return type.isJavaLangObject() || type.isRecordType();
          }
        };
    typing.init(JsonTypeInfo.Id.CLASS, null).inclusion(place);
    return typing;
  }

  @Override
  public Saver withWriter(Setting setting) {
    return switch (setting) {
      case QUOTED_NUMBERS ->
          new Saver2(mapper, writer.with(JsonWriteFeature.WRITE_NUMBERS_AS_STRINGS), reader);
      case DAYS ->
          new Saver2(
              mapper,
              writer.with(Saver.days()),
              reader.with(reader.getConfig().with(Saver.days())));
      case BARE_NAN ->
          new Saver2(mapper, writer.without(JsonWriteFeature.WRITE_NAN_AS_STRINGS), reader);
      default -> new Saver2(mapper, writer.withDefaultPrettyPrinter(), reader);
    };
  }

  @Override
  public Saver shipped() throws IOException, ClassNotFoundException {
    return new Saver2(
        Saver.ship(mapper, ObjectMapper.class),
        Saver.ship(writer.forType(Expr.class), ObjectWriter.class),
        Saver.ship(reader.forType(Expr.class), ObjectReader.class));
  }

  @Override
  public int longestString() {
    return mapper.getFactory().streamReadConstraints().getMaxStringLength();
  }

  @Override
  public String problemOfWriting(Exception failure) {
    return assertInstanceOf(JsonMappingException.class, failure).getOriginalMessage();
  }

  @Override
  public String problemOfReading(Exception failure) {
    return assertInstanceOf(MismatchedInputException.class, failure).getOriginalMessage();
  }

  @Override
  public boolean isJacksons(Exception failure) {
    return failure instanceof JacksonException;
  }
}
