package dev.treenode.jackson;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.type.WritableTypeId;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializationConfig;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.jsontype.TypeResolverBuilder;
import com.fasterxml.jackson.databind.jsontype.TypeSerializer;
import com.fasterxml.jackson.databind.ser.Serializers;
import dev.treenode.format.Refusal;
import java.io.IOException;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** The serializer that one mapper calls for a tree. It hands the work to the format. */
final class TreeSerializer extends JsonSerializer<Object> implements Serializable {
  private static final long serialVersionUID = 1;

  /** Gives a mapper the serializer of each type that the module covers. */
  static final class Finder extends Serializers.Base implements Serializable {
    private static final long serialVersionUID = 1;

    private final Formats formats;

    Finder(Formats formats) {
      this.formats = formats;
    }

    @Override
    public @Nullable JsonSerializer<?> findSerializer(
        SerializationConfig config, JavaType type, BeanDescription description) {
      return formats.registry.covers(type.getRawClass()) ? new TreeSerializer(type, formats) : null;
    }
  }

  private final JavaType type;
  private final Formats formats;
  private transient Formats.@Nullable Bound known;

  private TreeSerializer(JavaType type, Formats formats) {
    this.type = type;
    this.formats = formats;
  }

  @Override
  public void serialize(Object tree, JsonGenerator generator, SerializerProvider provider)
      throws IOException {
    // A document has no declared type, so under default typing it may be read as an Object.
    TypeResolverBuilder<?> typing = provider.getConfig().getDefaultTyper(type);
    TypeSerializer ids =
        typing != null && generator.getOutputContext().inRoot()
            ? typing.buildTypeSerializer(provider.getConfig(), type, null)
            : null;
    if (ids == null) {
      write(tree, generator, provider);
    } else {
      serializeWithType(tree, generator, provider, ids);
    }
  }

  /** Jackson calls this for a tree in a property that it types itself, such as an Object. */
  @Override
  public void serializeWithType(
      Object tree, JsonGenerator generator, SerializerProvider provider, TypeSerializer ids)
      throws IOException {
    // As a scalar, the tree is wrapped, and Jackson adds no property to it.
    WritableTypeId id = ids.writeTypePrefix(generator, ids.typeId(tree, JsonToken.VALUE_STRING));
    write(tree, generator, provider);
    ids.writeTypeSuffix(generator, id);
  }

  private void write(Object tree, JsonGenerator generator, SerializerProvider provider)
      throws IOException {
    Formats.Bound bound = known;
    if (bound == null) {
      bound = formats.of(provider, generator.getCodec());
      known = bound.lasting() ? bound : null;
    }
    try {
      bound
          .format()
          .write(
              tree, type.getRawClass(), new GeneratorOutput(generator, provider, bound.mapper()));
    } catch (Refusal refusal) {
      throw new JsonMappingException(generator, refusal.getMessage(), refusal.getCause());
    }
  }
}
