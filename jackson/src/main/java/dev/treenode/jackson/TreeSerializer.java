package dev.treenode.jackson;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.type.WritableTypeId;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.jsontype.TypeSerializer;
import dev.treenode.Meta;
import dev.treenode.Origin;
import java.io.IOException;

/** The serializer that Jackson calls for a tree. It hands the work to a {@link TreeWriter}. */
final class TreeSerializer extends JsonSerializer<Object> {
  private final Class<?> type;
  private final Codecs codecs;

  TreeSerializer(Class<?> type, Codecs codecs) {
    this.type = type;
    this.codecs = codecs;
  }

  @Override
  public void serialize(Object tree, JsonGenerator generator, SerializerProvider provider)
      throws IOException {
    try {
      Codec codec =
          tree instanceof Meta || tree instanceof Origin ? codecs.root(type) : codecs.anyNode();
      TreeWriter.write(tree, codec, generator, provider, codecs);
    } catch (JacksonException | RuntimeException e) {
      Refusal refusal = Refusal.of(e);
      throw new JsonMappingException(
          generator, refusal.describe("write", type), refusal.getCause());
    }
  }

  /** Jackson calls this for a tree in a property that it types itself, such as an Object. */
  @Override
  public void serializeWithType(
      Object tree, JsonGenerator generator, SerializerProvider provider, TypeSerializer types)
      throws IOException {
    // As a scalar, the tree is wrapped, and Jackson adds no property to it.
    WritableTypeId id =
        types.writeTypePrefix(generator, types.typeId(tree, JsonToken.VALUE_STRING));
    serialize(tree, generator, provider);
    types.writeTypeSuffix(generator, id);
  }
}
