package dev.treenode.jackson;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.io.SerializedString;
import com.fasterxml.jackson.databind.DatabindContext;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationConfig;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.cfg.MapperConfig;
import com.fasterxml.jackson.databind.deser.AbstractDeserializer;
import com.fasterxml.jackson.databind.deser.BeanDeserializer;
import com.fasterxml.jackson.databind.deser.DefaultDeserializationContext;
import com.fasterxml.jackson.databind.ser.BeanSerializer;
import com.fasterxml.jackson.databind.ser.DefaultSerializerProvider;
import com.fasterxml.jackson.databind.type.TypeFactory;
import dev.treenode.format.Declared;
import dev.treenode.format.Mapper;
import dev.treenode.format.Refusal;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Answers the format's questions about a mapper, and makes the contexts for trying data out. */
final class DataMapper implements Mapper {
  /** What a reader must be told if a writer was. */
  private static final Map<SerializationFeature, DeserializationFeature> COUNTERPARTS =
      Map.of(
          SerializationFeature.WRITE_ENUMS_USING_TO_STRING,
          DeserializationFeature.READ_ENUMS_USING_TO_STRING,
          SerializationFeature.WRITE_DATE_TIMESTAMPS_AS_NANOSECONDS,
          DeserializationFeature.READ_DATE_TIMESTAMPS_AS_NANOSECONDS);

  private final ObjectMapper mapper;
  final JsonFactory streams;

  /** The call in progress, if the mapper only stands in for the one that is making it. */
  private final @Nullable DatabindContext call;

  DataMapper(ObjectMapper mapper, JsonFactory streams, @Nullable DatabindContext call) {
    this.streams = streams;
    this.mapper = mapper;
    this.call = call;
  }

  /** Stands in for a copy of a mapper, with all that a call of the copy shows of it. */
  static DataMapper standingIn(ObjectMapper original, DatabindContext call) {
    MapperConfig<?> config = call.getConfig();
    ObjectMapper like = original.copy().setMixInResolver(config);
    like.setPropertyNamingStrategy(config.getPropertyNamingStrategy());
    like.setDefaultTyping(config.getDefaultTyper(TypeFactory.unknownType()));
    return new DataMapper(like, like.getFactory(), call);
  }

  JavaType typeOf(Declared type) {
    TypeFactory types = mapper.getTypeFactory();
    JavaType[] arguments = type.arguments().stream().map(this::typeOf).toArray(JavaType[]::new);
    if (arguments.length == 0) {
      return types.constructType(type.raw());
    }
    return type.raw().isArray()
        ? types.constructArrayType(arguments[0])
        : types.constructParametricType(type.raw(), arguments);
  }

  /** Returns a provider that has written no object id yet. */
  SerializerProvider newProvider(SerializationConfig config) {
    return ((DefaultSerializerProvider) mapper.getSerializerProvider())
        .createInstance(config, mapper.getSerializerFactory());
  }

  /** Returns a context for the reader that goes with a writer's settings. */
  DeserializationContext newContext(SerializationConfig writer, JsonParser parser) {
    DeserializationConfig config = mapper.getDeserializationConfig();
    config = writer.hasExplicitTimeZone() ? config.with(writer.getTimeZone()) : config;
    config =
        config
            .with(writer.getDateFormat())
            .with(writer.getLocale())
            .with(writer.getBase64Variant())
            .with(writer.getAttributes());
    for (var pair : COUNTERPARTS.entrySet()) {
      boolean isOn = writer.isEnabled(pair.getKey());
      if (isOn != mapper.isEnabled(pair.getKey())) {
        config = isOn ? config.with(pair.getValue()) : config.without(pair.getValue());
      }
    }
    return blueprint()
        .createInstance(config, config.initialize(parser), mapper.getInjectableValues());
  }

  private DefaultDeserializationContext blueprint() {
    return (DefaultDeserializationContext) mapper.getDeserializationContext();
  }

  private SerializerProvider writing() {
    return call instanceof SerializerProvider live ? live : mapper.getSerializerProviderInstance();
  }

  private Object deserializer(Declared type) throws JsonMappingException {
    DeserializationContext reading =
        call instanceof DeserializationContext live
            ? live
            : blueprint().createDummyInstance(mapper.getDeserializationConfig());
    return reading.findNonContextualValueDeserializer(typeOf(type));
  }

  @Override
  public Object encode(String name) {
    return new SerializedString(name);
  }

  @Override
  public int longestName() {
    return streams.streamReadConstraints().getMaxNameLength();
  }

  @Override
  public int longestText() {
    return streams.streamReadConstraints().getMaxStringLength();
  }

  @Override
  public boolean addsTypeId(Declared type) throws IOException {
    return writing().findTypeSerializer(typeOf(type)) != null;
  }

  @Override
  public boolean findsAbstract(Declared type) throws IOException {
    return deserializer(type) instanceof AbstractDeserializer;
  }

  @Override
  public boolean hasNoRulesFor(Declared record) {
    try {
      return mapper.findMixInClassFor(record.raw()) == null
          && mapper.getPropertyNamingStrategy() == null
          && writing().findValueSerializer(typeOf(record)) instanceof BeanSerializer
          && deserializer(record) instanceof BeanDeserializer;
    } catch (JsonMappingException e) {
      // The mapper has no way of its own, as when a map in the record has records for keys.
      return true;
    }
  }

  @Override
  public @Nullable String explain(Throwable failure) {
    if (failure instanceof JacksonException known) {
      return known instanceof JsonEOFException ? Refusal.CUT_SHORT : known.getOriginalMessage();
    }
    return failure instanceof IOException ? null : failure.toString();
  }
}
