package dev.treenode.saving;

import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.treenode.format.TreeOptions;
import java.io.IOException;
import java.io.OutputStream;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.databind.DatabindException;
import tools.jackson.databind.DefaultTyping;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JacksonModule;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.cfg.MapperBuilder;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.jsontype.BasicPolymorphicTypeValidator;
import tools.jackson.databind.jsontype.PolymorphicTypeValidator;
import tools.jackson.databind.jsontype.impl.DefaultTypeResolverBuilder;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.databind.ser.std.ToStringSerializer;
import tools.jackson.dataformat.cbor.CBORMapper;
import tools.jackson.dataformat.smile.SmileMapper;
import tools.jackson.dataformat.xml.XmlMapper;

/** A mapper of Jackson 3. */
record Saver3(ObjectMapper mapper, ObjectWriter writer, ObjectReader reader) implements Saver {
  private static final PolymorphicTypeValidator OURS =
      BasicPolymorphicTypeValidator.builder().allowIfSubType("dev.treenode.").build();

  Saver3(ObjectMapper mapper) {
    this(mapper, mapper.writer(), mapper.reader());
  }

  static Saver of(String encoding) {
    ObjectMapper mapper =
        switch (encoding) {
          case "cbor" -> new CBORMapper();
          case "smile" -> new SmileMapper();
          case "xml" -> new XmlMapper();
          default -> new JsonMapper();
        };
    return new Saver3(mapper);
  }

  @Override
  public byte[] writeValueAsBytes(Object value) {
    return writer.writeValueAsBytes(value);
  }

  @Override
  public String writeValueAsString(Object value) {
    return writer.writeValueAsString(value);
  }

  @Override
  public void writeToForeignStream(OutputStream stream, Object value) {
    try (JsonGenerator generator =
        new JsonFactory().createGenerator(ObjectWriteContext.empty(), stream)) {
      mapper.writeValue(generator, value);
    }
  }

  @Override
  public <T> T readValue(byte[] saved, Class<T> type) {
    return reader.forType(type).readValue(saved);
  }

  @Override
  public <T> T readValue(String saved, Class<T> type) {
    return reader.forType(type).readValue(saved);
  }

  @Override
  public <T> T readFromForeignStream(byte[] saved, Class<T> type) {
    return mapper.readValue(new JsonFactory().createParser(ObjectReadContext.empty(), saved), type);
  }

  @Override
  public Saver with(TreeOptions<?> module) {
    return new Saver3(mapper.rebuild().addModule((JacksonModule) module).build());
  }

  @Override
  public Saver with(Setting setting) {
    MapperBuilder<?, ?> copy = mapper.rebuild();
    MapperBuilder<?, ?> changed =
        switch (setting) {
          case QUOTED_NUMBERS ->
              ((JsonMapper.Builder) copy).enable(JsonWriteFeature.WRITE_NUMBERS_AS_STRINGS);
          case TIMES -> copy;
          case DAYS -> copy.defaultDateFormat(Saver.days());
          case LENIENT -> copy.disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
          case SNAKE_CASE -> copy.propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE);
          case INTS_AS_TEXT ->
              copy.addModule(
                  new SimpleModule()
                      .addSerializer(int.class, ToStringSerializer.instance)
                      .addSerializer(Integer.class, ToStringSerializer.instance));
          case POINTS_AS_TEXT ->
              copy.addModule(
                  new SimpleModule()
                      .addSerializer(Samples.Point.class, ToStringSerializer.instance)
                      .addDeserializer(Samples.Point.class, new PointFromText()));
          case ANNOTATED_ROOT -> copy.addMixIn(Expr.class, Samples.Annotated.class);
          case TYPING -> copy.activateDefaultTyping(OURS);
          case TYPING_OF_RECORDS -> copy.setDefaultTyping(typing(JsonTypeInfo.As.PROPERTY));
          case TYPING_IN_WRAPPERS -> copy.setDefaultTyping(typing(JsonTypeInfo.As.WRAPPER_OBJECT));
          case INDENTED, BARE_NAN -> throw new IllegalArgumentException("only for a writer");
        };
    return new Saver3(changed.build());
  }

  private static final class PointFromText extends ValueDeserializer<Samples.Point> {
    @Override
    public Samples.Point deserialize(JsonParser parser, DeserializationContext context) {
      return Samples.Point.parse(parser.getString());
    }
  }

  private static DefaultTypeResolverBuilder typing(JsonTypeInfo.As place) {
    return new DefaultTypeResolverBuilder(OURS, DefaultTyping.NON_FINAL, place) {
      @Override
      public boolean useForType(JavaType type) {
        return type.isJavaLangObject() || type.isRecordType();
      }
    };
  }

  @Override
  public Saver withWriter(Setting setting) {
    return switch (setting) {
      case QUOTED_NUMBERS ->
          new Saver3(mapper, writer.with(JsonWriteFeature.WRITE_NUMBERS_AS_STRINGS), reader);
      case DAYS ->
          new Saver3(
              mapper,
              writer.with(Saver.days()),
              reader.with(reader.getConfig().with(Saver.days())));
      case BARE_NAN ->
          new Saver3(mapper, writer.without(JsonWriteFeature.WRITE_NAN_AS_STRINGS), reader);
      default -> new Saver3(mapper, writer.withDefaultPrettyPrinter(), reader);
    };
  }

  @Override
  public Saver shipped() throws IOException, ClassNotFoundException {
    return new Saver3(Saver.ship(mapper, ObjectMapper.class));
  }

  @Override
  public int longestString() {
    return mapper.tokenStreamFactory().streamReadConstraints().getMaxStringLength();
  }

  @Override
  public String problemOfWriting(Exception failure) {
    return assertInstanceOf(DatabindException.class, failure).getOriginalMessage();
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
