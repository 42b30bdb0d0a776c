package dev.treenode.jackson3;

import dev.treenode.format.Declared;
import dev.treenode.format.Input;
import dev.treenode.format.Name;
import dev.treenode.format.Output;
import java.io.OutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.io.SerializedString;
import tools.jackson.core.json.JsonGeneratorBase;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.SerializationConfig;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.annotation.JacksonStdImpl;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.jsontype.TypeSerializer;
import tools.jackson.databind.ser.SerializationContextExt;

/** A generator and its context, as the format takes them. */
final class GeneratorOutput implements Output {
  /** The attribute that marks the context of a scratch output. */
  private static final Object SCRATCH = new Object();

  private record Writer(
      JavaType type,
      ValueSerializer<Object> declared,
      @Nullable TypeSerializer ids,
      boolean isStandard,
      boolean hasEnums)
      implements DataWriter {
    @Override
    public void write(Object value, Output output) {
      GeneratorOutput to = (GeneratorOutput) output;
      SerializationContext context = hasEnums ? to.namingEnums() : to.context;
      ValueSerializer<Object> serializer =
          type.hasRawClass(value.getClass()) || type.isPrimitive()
              ? declared
              : context.findContentValueSerializer(
                  context.constructSpecializedType(type, value.getClass()), null);
      if (ids == null) {
        serializer.serialize(value, to.generator, context);
      } else {
        serializer.serializeWithType(value, to.generator, context, ids);
      }
    }
  }

  private final JsonGenerator generator;
  private final SerializationContext context;
  private final DataMapper data;
  private @Nullable SerializationContext namingEnums;

  GeneratorOutput(JsonGenerator generator, SerializationContext context, DataMapper data) {
    this.generator = generator;
    this.context = context;
    this.data = data;
  }

  private SerializationContext namingEnums() {
    if (namingEnums == null) {
      SerializationConfig config =
          context.getConfig().without(EnumFeature.WRITE_ENUMS_USING_TO_STRING);
      namingEnums = DataMapper.attach(data.newContext(config), generator);
    }
    return namingEnums;
  }

  @Override
  public void startObject(Object value) {
    generator.writeStartObject(value);
  }

  @Override
  public void name(Name name) {
    generator.writeName((SerializedString) name.encoded());
  }

  @Override
  public void name(String name) {
    generator.writeName(name);
  }

  @Override
  public void endObject() {
    generator.writeEndObject();
  }

  @Override
  public void startArray(Object value, int size) {
    generator.writeStartArray(value, size);
  }

  @Override
  public void endArray() {
    generator.writeEndArray();
  }

  @Override
  public void text(Name text) {
    generator.writeString((SerializedString) text.encoded());
  }

  @Override
  public void text(String text) {
    generator.writeString(text);
  }

  @Override
  public void number(int number) {
    generator.writeNumber(number);
  }

  @Override
  public void nothing() {
    generator.writeNull();
  }

  @Override
  public DataWriter writerOf(Declared declared) {
    JavaType type = data.typeOf(declared);
    ValueSerializer<Object> serializer = context.findContentValueSerializer(type, null);
    TypeSerializer ids = context.findTypeSerializer(type);
    boolean isStandard = serializer.getClass().isAnnotationPresent(JacksonStdImpl.class);
    return new Writer(
        type, serializer, ids, isStandard && ids == null, DataMapper.hasEnums(declared));
  }

  @Override
  public Object settings() {
    return List.of(context.getConfig(), quotesNumbers());
  }

  /** A generator that the user has made may have this setting, though the mapper has not. */
  private boolean quotesNumbers() {
    return generator instanceof JsonGeneratorBase json
        && json.isEnabled(JsonWriteFeature.WRITE_NUMBERS_AS_STRINGS);
  }

  @Override
  public Output scratch(OutputStream bytes) {
    SerializationConfig config = context.getConfig().withAttribute(SCRATCH, SCRATCH);
    SerializationContextExt trial =
        data.newContext(
            quotesNumbers() ? config.with(JsonWriteFeature.WRITE_NUMBERS_AS_STRINGS) : config);
    JsonGenerator target = trial.createGenerator(bytes);
    return new GeneratorOutput(target, DataMapper.attach(trial, target), data);
  }

  @Override
  public boolean isScratch() {
    return context.getAttribute(SCRATCH) != null;
  }

  @Override
  public Input readBack(byte[] saved) {
    JsonParser parser = data.readerFor(context.getConfig()).createParser(saved);
    return new ParserInput(parser, (DeserializationContext) parser.objectReadContext(), data);
  }

  @Override
  public void close() {
    generator.close();
  }
}
