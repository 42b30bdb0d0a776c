package dev.treenode.jackson;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializationConfig;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.deser.DefaultDeserializationContext;
import com.fasterxml.jackson.databind.jsontype.TypeSerializer;
import com.fasterxml.jackson.databind.ser.DefaultSerializerProvider;
import com.fasterxml.jackson.databind.ser.std.StringSerializer;
import com.fasterxml.jackson.databind.util.ClassUtil;
import dev.treenode.spi.Comparison;
import dev.treenode.spi.DataShape;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Saves and loads data through the user's mapper. A mapper can silently lose things, such as a
 * subclass or a private field, so a value is first read back from a scratch buffer and compared.
 */
final class MapperCodec extends Codec {
  /** Marks a provider that writes to a scratch buffer, where inner trees need no second trial. */
  private static final Object TRIAL = new Object();

  private static final Set<Class<?>> INTEGERS =
      Set.of(Byte.class, Short.class, Integer.class, Long.class, BigInteger.class);
  private static final Set<Class<?>> ALWAYS_WHOLE =
      Set.of(
          String.class,
          Boolean.class,
          Character.class,
          Byte.class,
          Short.class,
          Integer.class,
          Long.class,
          Float.class,
          Double.class);

  /**
   * What one mapper does with the type. Its configuration is kept to tell when another mapper, such
   * as a copy, is using the same module.
   */
  private record Writing(
      SerializationConfig config,
      JsonSerializer<Object> serializer,
      @Nullable TypeSerializer types,
      boolean isTrusted,
      Set<Object> triedConstants) {}

  private record Reading(
      DeserializationConfig config, JsonDeserializer<Object> deserializer, boolean isStandard) {}

  private final JavaType type;
  private final Class<?> boxed;
  private final boolean isInteger;
  private final boolean isNumberOrBoolean;
  private @Nullable Writing writing;
  private @Nullable Reading reading;

  MapperCodec(JavaType type) {
    this.type = type;
    boxed = type.isPrimitive() ? ClassUtil.wrapperType(type.getRawClass()) : type.getRawClass();
    isInteger = INTEGERS.contains(boxed);
    isNumberOrBoolean = Number.class.isAssignableFrom(boxed) || boxed == Boolean.class;
  }

  @Override
  boolean holdsNodes() {
    return false;
  }

  @SuppressWarnings("ReferenceEquality") // A configuration is immutable, and has no equals.
  private Writing writing(SerializerProvider provider) throws IOException {
    Writing known = writing;
    if (known == null || known.config != provider.getConfig()) {
      JsonSerializer<Object> serializer = provider.findValueSerializer(type, null);
      TypeSerializer types = provider.findTypeSerializer(type);
      boolean isTrusted =
          ALWAYS_WHOLE.contains(boxed)
              && types == null
              && serializer.getClass().getPackage() == StringSerializer.class.getPackage()
              && ClassUtil.isJacksonStdImpl(serializer);
      known =
          new Writing(
              provider.getConfig(), serializer, types, isTrusted, ConcurrentHashMap.newKeySet());
      writing = known;
    }
    return known;
  }

  @Override
  void write(@Nullable Object value, TreeWriter out, int depth) throws IOException {
    if (value == null) {
      out.generator.writeNull();
      return;
    }
    Writing how = writing(out.provider);
    if (how.isTrusted) {
      if (value instanceof String text) {
        out.readLimits.validateStringLength(text.length());
        out.generator.writeString(text);
      } else {
        how.serializer.serialize(value, out.generator, out.provider);
      }
      return;
    }
    if (!(value instanceof Enum<?>)) {
      // A provider remembers the object ids that it has written, so it cannot start again.
      out.checkGuess();
    }
    try {
      if (out.provider.getAttribute(TRIAL) == null && !how.triedConstants.contains(key(value))) {
        requireReadable(value, how, out, depth);
        if (value instanceof Enum<?>) {
          how.triedConstants.add(value);
        }
      }
      serialize(value, how, out.generator, out.provider);
    } catch (StackOverflowError e) {
      throw new Refusal("this " + boxed.getName() + " is too deep for the mapper, which recurses");
    }
  }

  /** Spares other values a call of their {@code hashCode}. */
  private static Object key(Object value) {
    return value instanceof Enum<?> ? value : TRIAL;
  }

  private void serialize(
      Object value, Writing how, JsonGenerator generator, SerializerProvider provider)
      throws IOException {
    JsonSerializer<Object> serializer =
        value.getClass() == boxed
            ? how.serializer
            : provider.findValueSerializer(
                provider.constructSpecializedType(type, value.getClass()), null);
    if (how.types == null) {
      serializer.serialize(value, generator, provider);
    } else {
      serializer.serializeWithType(value, generator, provider, how.types);
    }
  }

  private void requireReadable(Object value, Writing how, TreeWriter out, int depth)
      throws IOException {
    byte[] saved = trial(value, how, out);
    out.requireRoom(saved, depth);
    Object back = readBack(saved, out);
    if (Orders.of(value) != null && Orders.of(back) == null) {
      throw new Refusal(
          "the mapper would read this %s back without its comparator. Declare it as a SortedSet or a SortedMap."
              .formatted(value.getClass().getName()));
    } else if (back != null && Comparison.equal(DataShape.ANY, value, back)) {
      return;
    }
    // If two readings differ too, the class compares by identity, and only its output can be
    // tested.
    boolean looksSame =
        back != null
            && back.getClass() == value.getClass()
            && !Comparison.equal(DataShape.ANY, back, readBack(saved, out))
            && Arrays.equals(saved, trial(back, how, out));
    if (!looksSame) {
      throw new Refusal(
          "the mapper would read this %s back as a different value. %s"
              .formatted(value.getClass().getName(), advice()));
    }
  }

  private byte[] trial(Object value, Writing how, TreeWriter out) throws IOException {
    // A provider remembers the object ids that it has written, so the trial has its own.
    SerializerProvider provider =
        ((DefaultSerializerProvider) out.provider)
            .createInstance(how.config, out.mapper.getSerializerFactory());
    provider.setAttribute(TRIAL, TRIAL);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (JsonGenerator generator = out.mapper.createGenerator(bytes)) {
      serialize(value, how, generator, provider);
    }
    return bytes.toByteArray();
  }

  private @Nullable Object readBack(byte[] saved, TreeWriter out) throws IOException {
    try (JsonParser parser = out.mapper.createParser(saved)) {
      DeserializationContext context =
          ((DefaultDeserializationContext) out.mapper.getDeserializationContext())
              .createInstance(
                  out.mapper.getDeserializationConfig(), parser, out.mapper.getInjectableValues());
      return parser.nextToken() == JsonToken.VALUE_NULL
          ? null
          : reading(context).deserializer.deserialize(parser, context);
    } catch (JacksonException e) {
      throw new Refusal(
          "the mapper could not read this %s back (%s). %s"
              .formatted(boxed.getName(), e.getOriginalMessage(), advice()),
          e);
    }
  }

  private static String advice() {
    return "Give it a serializer and a deserializer that agree.";
  }

  @SuppressWarnings("ReferenceEquality") // A configuration is immutable, and has no equals.
  private Reading reading(DeserializationContext context) throws IOException {
    Reading known = reading;
    if (known == null || known.config != context.getConfig()) {
      JsonDeserializer<Object> deserializer = context.findRootValueDeserializer(type);
      known =
          new Reading(context.getConfig(), deserializer, ClassUtil.isJacksonStdImpl(deserializer));
      reading = known;
    }
    return known;
  }

  @Override
  @Nullable Object read(TreeReader in, int depth) throws IOException {
    JsonParser parser = in.parser;
    if (parser.currentToken() == null || (in.isAtNull() && type.isPrimitive())) {
      throw in.unexpected(type.getRawClass().getSimpleName());
    } else if (in.isAtNull()) {
      return null;
    }
    Reading how = reading(in.context);
    if (isNumberOrBoolean && how.isStandard && wouldBeMisread(parser)) {
      throw in.unexpected(type.getRawClass().getSimpleName());
    }
    return how.deserializer.deserialize(parser, in.context);
  }

  /** By default a mapper reads 1.5 as 1, the byte 200 as -56, and an empty string as 0 or false. */
  private boolean wouldBeMisread(JsonParser parser) throws IOException {
    if (parser.hasToken(JsonToken.VALUE_STRING)) {
      return parser.getText().isBlank() || parser.getText().strip().equals("null");
    }
    return parser.hasToken(JsonToken.VALUE_NUMBER_FLOAT)
        ? isInteger
        : boxed == Byte.class && parser.getValueAsInt() > Byte.MAX_VALUE;
  }
}
