package dev.treenode.jackson3;

import dev.treenode.format.Declared;
import dev.treenode.format.Mapper;
import dev.treenode.format.Refusal;
import java.io.OutputStream;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.io.SerializedString;
import tools.jackson.databind.DatabindException;
import tools.jackson.databind.DeserializationConfig;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.PropertyName;
import tools.jackson.databind.SerializationConfig;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.cfg.DatatypeFeature;
import tools.jackson.databind.cfg.DateTimeFeature;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.cfg.GeneratorSettings;
import tools.jackson.databind.cfg.SerializationContexts;
import tools.jackson.databind.deser.AbstractDeserializer;
import tools.jackson.databind.deser.DeserializationContextExt;
import tools.jackson.databind.deser.bean.BeanDeserializer;
import tools.jackson.databind.ser.SerializationContextExt;
import tools.jackson.databind.ser.bean.BeanSerializerBase;
import tools.jackson.databind.type.TypeFactory;

/** Answers the format's questions about a mapper, and makes the contexts for trying data out. */
final class DataMapper implements Mapper {
  /** What a reader must be told if a writer was. */
  private static final Map<DatatypeFeature, DatatypeFeature> COUNTERPARTS =
      Map.of(
          EnumFeature.WRITE_ENUMS_USING_TO_STRING,
          EnumFeature.READ_ENUMS_USING_TO_STRING,
          DateTimeFeature.WRITE_DATE_TIMESTAMPS_AS_NANOSECONDS,
          DateTimeFeature.READ_DATE_TIMESTAMPS_AS_NANOSECONDS);

  private static final ValueSerializer<Object> WRITES_NOTHING =
      new ValueSerializer<>() {
        @Override
        public void serialize(
            Object value, JsonGenerator generator, SerializationContext context) {}
      };

  private final ObjectMapper mapper;

  /** Set while the mapper is being built, if this serves its writers. */
  private volatile @Nullable SerializationContexts writers;

  DataMapper(ObjectMapper mapper) {
    this.mapper = mapper;
  }

  SerializationContexts writeWith(SerializationContexts contexts) {
    writers = contexts;
    return contexts;
  }

  /**
   * Returns whether a type is an enum or a container of them. Those are saved by name, as in
   * Jackson 2, though Jackson 3 would call {@code toString}.
   */
  static boolean hasEnums(Declared type) {
    return type.raw().isEnum() || type.arguments().stream().anyMatch(DataMapper::hasEnums);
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

  /** Returns a context that has written no object id yet. It needs {@link #attach}. */
  SerializationContextExt newContext(SerializationConfig config) {
    return Objects.requireNonNull(writers)
        .createContext(config.withRootName(PropertyName.NO_NAME), GeneratorSettings.empty());
  }

  /** Tells a context of its generator, which it learns only by writing a root value. */
  static SerializationContext attach(SerializationContextExt context, JsonGenerator generator) {
    context.serializeValue(generator, "", null, WRITES_NOTHING);
    return context;
  }

  DeserializationContextExt newContext(DeserializationConfig config) {
    try (JsonParser unused = mapper.reader().with(config).createParser(new byte[0])) {
      return (DeserializationContextExt) unused.objectReadContext();
    }
  }

  /** Returns the reader that goes with a writer's settings. */
  ObjectReader readerFor(SerializationConfig writer) {
    DeserializationConfig config = mapper.deserializationConfig();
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
    return mapper.reader().with(config);
  }

  private SerializationContext writing() {
    try (JsonGenerator unused = mapper.createGenerator(OutputStream.nullOutputStream())) {
      return (SerializationContext) unused.objectWriteContext();
    }
  }

  private Object deserializer(Declared type) {
    return newContext(mapper.deserializationConfig())
        .findNonContextualValueDeserializer(typeOf(type));
  }

  @Override
  public Object encode(String name) {
    return new SerializedString(name);
  }

  @Override
  public int longestName() {
    return mapper.tokenStreamFactory().streamReadConstraints().getMaxNameLength();
  }

  @Override
  public int longestText() {
    return mapper.tokenStreamFactory().streamReadConstraints().getMaxStringLength();
  }

  @Override
  public boolean addsTypeId(Declared type) {
    return writing().findTypeSerializer(typeOf(type)) != null;
  }

  @Override
  public boolean findsAbstract(Declared type) {
    return deserializer(type) instanceof AbstractDeserializer;
  }

  @Override
  public boolean hasNoRulesFor(Declared record) {
    SerializationConfig config = mapper.serializationConfig();
    try {
      return config.findMixInClassFor(record.raw()) == null
          && config.getPropertyNamingStrategy() == null
          && writing().findValueSerializer(typeOf(record)) instanceof BeanSerializerBase
          && deserializer(record) instanceof BeanDeserializer;
    } catch (DatabindException e) {
      // The mapper has no way of its own, as when a map in the record has records for keys.
      return true;
    }
  }

  @Override
  public @Nullable String explain(Throwable failure) {
    if (failure instanceof UnexpectedEndOfInputException) {
      return Refusal.CUT_SHORT;
    } else if (failure instanceof JacksonException known) {
      return known instanceof JacksonIOException ? null : known.getOriginalMessage();
    }
    return failure.toString();
  }
}
