package dev.treenode.jackson;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.io.SerializedString;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.annotation.JacksonStdImpl;
import com.fasterxml.jackson.databind.jsontype.TypeSerializer;
import dev.treenode.format.Declared;
import dev.treenode.format.Input;
import dev.treenode.format.Name;
import dev.treenode.format.Output;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A generator and its provider, as the format takes them. */
record GeneratorOutput(JsonGenerator generator, SerializerProvider provider, DataMapper data)
    implements Output {
  /** The attribute that marks the provider of a scratch output. */
  private static final Object SCRATCH = new Object();

  private record Writer(
      JavaType type,
      JsonSerializer<Object> declared,
      @Nullable TypeSerializer ids,
      boolean isStandard)
      implements DataWriter {
    @Override
    public void write(Object value, Output output) throws IOException {
      GeneratorOutput to = (GeneratorOutput) output;
      JsonSerializer<Object> serializer =
          type.hasRawClass(value.getClass()) || type.isPrimitive()
              ? declared
              : to.provider.findValueSerializer(
                  to.provider.constructSpecializedType(type, value.getClass()), null);
      if (ids == null) {
        serializer.serialize(value, to.generator, to.provider);
      } else {
        serializer.serializeWithType(value, to.generator, to.provider, ids);
      }
    }
  }

  @Override
  public void startObject(Object value) throws IOException {
    generator.writeStartObject(value);
  }

  @Override
  public void name(Name name) throws IOException {
    generator.writeFieldName((SerializedString) name.encoded());
  }

  @Override
  public void name(String name) throws IOException {
    generator.writeFieldName(name);
  }

  @Override
  public void endObject() throws IOException {
    generator.writeEndObject();
  }

  @Override
  public void startArray(Object value, int size) throws IOException {
    generator.writeStartArray(value, size);
  }

  @Override
  public void endArray() throws IOException {
    generator.writeEndArray();
  }

  @Override
  public void text(Name text) throws IOException {
    generator.writeString((SerializedString) text.encoded());
  }

  @Override
  public void text(String text) throws IOException {
    generator.writeString(text);
  }

  @Override
  public void number(int number) throws IOException {
    generator.writeNumber(number);
  }

  @Override
  public void nothing() throws IOException {
    generator.writeNull();
  }

  @Override
  public DataWriter writerOf(Declared declared) throws IOException {
    JavaType type = data.typeOf(declared);
    JsonSerializer<Object> serializer = provider.findValueSerializer(type, null);
    TypeSerializer ids = provider.findTypeSerializer(type);
    boolean isStandard = serializer.getClass().isAnnotationPresent(JacksonStdImpl.class);
    return new Writer(type, serializer, ids, isStandard && ids == null);
  }

  @Override
  public Object settings() {
    return List.of(provider.getConfig(), generator.getFeatureMask());
  }

  @Override
  public Output scratch(OutputStream bytes) throws IOException {
    JsonGenerator trial = data.streams.createGenerator(bytes);
    provider.getConfig().initialize(trial);
    trial.overrideStdFeatures(generator.getFeatureMask(), -1);
    return new GeneratorOutput(
        trial, data.newProvider(provider.getConfig()).setAttribute(SCRATCH, SCRATCH), data);
  }

  @Override
  public boolean isScratch() {
    return provider.getAttribute(SCRATCH) != null;
  }

  @Override
  public Input readBack(byte[] saved) throws IOException {
    JsonParser parser = data.streams.createParser(saved);
    return new ParserInput(parser, data.newContext(provider.getConfig(), parser), data);
  }

  @Override
  public void close() throws IOException {
    generator.close();
  }
}
