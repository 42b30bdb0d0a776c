package dev.treenode.jackson;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The deserializer that Jackson calls for a tree. It hands the work to a {@link TreeReader}. */
final class TreeDeserializer extends JsonDeserializer<Object> {
  private final Class<?> type;
  private final Codecs codecs;

  TreeDeserializer(Class<?> type, Codecs codecs) {
    this.type = type;
    this.codecs = codecs;
  }

  @Override
  public @Nullable Object deserialize(JsonParser parser, DeserializationContext context)
      throws IOException {
    TreeReader reader = new TreeReader(parser, context, codecs);
    try {
      return reader.readTree(codecs.root(type));
    } catch (JacksonException | RuntimeException e) {
      throw report(Refusal.of(e), reader);
    } catch (StackOverflowError e) {
      throw report(
          new Refusal(
              "the input is too deep for this thread's stack, or for a constructor that recurses"),
          reader);
    }
  }

  private JsonMappingException report(Refusal refusal, TreeReader reader) {
    // Buffered tokens have lost their lines, and that of the input would mislead.
    JsonParser parser = reader.parser instanceof Replay ? null : reader.parser;
    return MismatchedInputException.from(parser, type, refusal.describe("read", type))
        .withCause(refusal.getCause());
  }

  @Override
  public Class<?> handledType() {
    return type;
  }

  @Override
  public boolean isCachable() {
    return true;
  }
}
