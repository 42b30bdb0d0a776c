package dev.treenode.jackson3;

import dev.treenode.format.Refusal;
import dev.treenode.format.Registry;
import dev.treenode.format.TreeFormat;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.DeserializationConfig;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.deser.Deserializers;
import tools.jackson.databind.exc.MismatchedInputException;

/** The deserializer that one mapper calls for a tree. It hands the work to the format. */
final class TreeDeserializer extends ValueDeserializer<Object> {
  /** Gives a mapper the deserializer of each type that the module covers. */
  record Finder(Registry registry, DataMapper data, TreeFormat format) implements Deserializers {
    Finder(Registry registry, DataMapper data) {
      this(registry, data, new TreeFormat(registry, data));
    }

    @Override
    public @Nullable ValueDeserializer<?> findBeanDeserializer(
        JavaType type, DeserializationConfig config, BeanDescription.Supplier description) {
      return registry.covers(type.getRawClass()) ? new TreeDeserializer(type, this) : null;
    }

    @Override
    public @Nullable ValueDeserializer<?> findEnumDeserializer(
        JavaType type, DeserializationConfig config, BeanDescription.Supplier description) {
      return findBeanDeserializer(type, config, description);
    }

    @Override
    public boolean hasDeserializerFor(DeserializationConfig config, Class<?> type) {
      return registry.covers(type);
    }
  }

  private final JavaType type;
  private final Finder source;

  private TreeDeserializer(JavaType type, Finder source) {
    this.type = type;
    this.source = source;
  }

  @Override
  public @Nullable Object deserialize(JsonParser parser, DeserializationContext context) {
    boolean hasTyping = context.getConfig().getDefaultTyper(type) != null;
    try {
      return source.format.read(
          handledType(), new ParserInput(parser, context, source.data), hasTyping);
    } catch (Refusal refusal) {
      throw MismatchedInputException.from(
              refusal.hasLocation() ? parser : null, type, refusal.getMessage())
          .withCause(refusal.getCause());
    } catch (IOException e) {
      throw JacksonIOException.construct(e);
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
