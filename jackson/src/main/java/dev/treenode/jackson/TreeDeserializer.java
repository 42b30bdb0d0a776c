package dev.treenode.jackson;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.deser.Deserializers;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import dev.treenode.format.Refusal;
import java.io.IOException;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** The deserializer that one mapper calls for a tree. It hands the work to the format. */
final class TreeDeserializer extends JsonDeserializer<Object> implements Serializable {
  private static final long serialVersionUID = 1;

  /** Gives a mapper the deserializer of each type that the module covers. */
  static final class Finder extends Deserializers.Base implements Serializable {
    private static final long serialVersionUID = 1;

    private final Formats formats;

    Finder(Formats formats) {
      this.formats = formats;
    }

    @Override
    public @Nullable JsonDeserializer<?> findBeanDeserializer(
        JavaType type, DeserializationConfig config, BeanDescription description) {
      return findEnumDeserializer(type.getRawClass(), config, description);
    }

    @Override
    public @Nullable JsonDeserializer<?> findEnumDeserializer(
        Class<?> type, DeserializationConfig config, BeanDescription description) {
      return formats.registry.covers(type)
          ? new TreeDeserializer(config.constructType(type), formats)
          : null;
    }
  }

  private final JavaType type;
  private final Formats formats;
  private transient Formats.@Nullable Bound known;

  private TreeDeserializer(JavaType type, Formats formats) {
    this.type = type;
    this.formats = formats;
  }

  @Override
  public @Nullable Object deserialize(JsonParser parser, DeserializationContext context)
      throws IOException {
    Formats.Bound bound = known;
    if (bound == null) {
      bound = formats.of(context, parser.getCodec());
      known = bound.lasting() ? bound : null;
    }
    boolean hasTyping = context.getConfig().getDefaultTyper(type) != null;
    try {
      return bound
          .format()
          .read(handledType(), new ParserInput(parser, context, bound.mapper()), hasTyping);
    } catch (Refusal refusal) {
      throw MismatchedInputException.from(
              refusal.hasLocation() ? parser : null, type, refusal.getMessage())
          .withCause(refusal.getCause());
    }
  }

  @Override
  public Class<?> handledType() {
    return type.getRawClass();
  }

  @Override
  public boolean isCachable() {
    return true;
  }
}
