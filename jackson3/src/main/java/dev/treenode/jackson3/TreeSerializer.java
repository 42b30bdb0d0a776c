package dev.treenode.jackson3;

import com.fasterxml.jackson.annotation.JsonFormat;
import dev.treenode.format.Refusal;
import dev.treenode.format.Registry;
import dev.treenode.format.TreeFormat;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonToken;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.type.WritableTypeId;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.DatabindException;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.SerializationConfig;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.jsontype.TypeResolverBuilder;
import tools.jackson.databind.jsontype.TypeSerializer;
import tools.jackson.databind.ser.Serializers;

/** The serializer that one mapper calls for a tree. It hands the work to the format. */
final class TreeSerializer extends ValueSerializer<Object> {
  /** Gives a mapper the serializer of each type that the module covers. */
  record Finder(Registry registry, DataMapper data, TreeFormat format) implements Serializers {
    Finder(Registry registry, DataMapper data) {
      this(registry, data, new TreeFormat(registry, data));
    }

    @Override
    public @Nullable ValueSerializer<?> findSerializer(
        SerializationConfig config,
        JavaType type,
        BeanDescription.Supplier description,
        JsonFormat.Value overrides) {
      return registry.covers(type.getRawClass()) ? new TreeSerializer(type, this) : null;
    }

    @Override
    public @Nullable ValueSerializer<?> findEnumSerializer(
        SerializationConfig config,
        JavaType type,
        BeanDescription.Supplier description,
        JsonFormat.Value overrides) {
      return findSerializer(config, type, description, overrides);
    }
  }

  private final JavaType type;
  private final Finder source;

  private TreeSerializer(JavaType type, Finder source) {
    this.type = type;
    this.source = source;
  }

  @Override
  public void serialize(Object tree, JsonGenerator generator, SerializationContext context) {
    // A document has no declared type, so under default typing it may be read as an Object.
    TypeResolverBuilder<?> typing = context.getConfig().getDefaultTyper(type);
    TypeSerializer ids =
        typing != null && generator.streamWriteContext().inRoot()
            ? typing.buildTypeSerializer(context, type, null)
            : null;
    if (ids == null) {
      write(tree, generator, context);
    } else {
      serializeWithType(tree, generator, context, ids);
    }
  }

  /** Jackson calls this for a tree in a property that it types itself, such as an Object. */
  @Override
  public void serializeWithType(
      Object tree, JsonGenerator generator, SerializationContext context, TypeSerializer ids) {
    // As a scalar, the tree is wrapped, and Jackson adds no property to it.
    WritableTypeId id =
        ids.writeTypePrefix(generator, context, ids.typeId(tree, JsonToken.VALUE_STRING));
    write(tree, generator, context);
    ids.writeTypeSuffix(generator, context, id);
  }

  private void write(Object tree, JsonGenerator generator, SerializationContext context) {
    try {
      source.format.write(
          tree, type.getRawClass(), new GeneratorOutput(generator, context, source.data));
    } catch (Refusal refusal) {
      throw DatabindException.from(generator, refusal.getMessage(), refusal.getCause());
    } catch (IOException e) {
      throw JacksonIOException.construct(e);
    }
  }
}
