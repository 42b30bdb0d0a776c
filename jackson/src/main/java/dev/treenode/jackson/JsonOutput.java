package dev.treenode.jackson;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonGenerator.Feature;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.json.UTF8JsonGenerator;
import com.fasterxml.jackson.core.json.WriterBasedJsonGenerator;
import com.fasterxml.jackson.core.util.JsonRecyclerPools;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;

/**
 * Writes the objects and arrays of a tree as raw, compact JSON. That spares a generator its context
 * for each of them, and its checks for each name. The generator is a second one, which stays at its
 * root, so that it puts nothing before a value.
 */
final class JsonOutput extends Output {
  /** The thread's own buffers are in use by the user's generator, so this has a pool. */
  private static final JsonFactory FACTORY =
      new JsonFactoryBuilder()
          .rootValueSeparator((String) null)
          .streamWriteConstraints(
              StreamWriteConstraints.builder().maxNestingDepth(Integer.MAX_VALUE).build())
          .recyclerPool(JsonRecyclerPools.newBoundedPool(16))
          .build();

  /** The features that change no text. */
  private static final int OF_THE_STREAM =
      Feature.AUTO_CLOSE_TARGET.getMask()
          | Feature.AUTO_CLOSE_JSON_CONTENT.getMask()
          | Feature.FLUSH_PASSED_TO_STREAM.getMask();

  private static final Name.Json EMPTY_ARRAY = new Name.Json("[]");

  private final HeldText text;
  private boolean needsComma;

  JsonOutput(JsonGenerator target, HeldText text) throws IOException {
    super(
        target instanceof UTF8JsonGenerator
            ? FACTORY.createGenerator(text.asBytes())
            : FACTORY.createGenerator(text.asCharacters()));
    this.text = text;
    generator.setCodec(target.getCodec());
  }

  /** Returns whether a generator would itself write just the same text. */
  static boolean suits(JsonGenerator target, Codecs codecs) throws IOException {
    return (target.getClass() == UTF8JsonGenerator.class
            || target.getClass() == WriterBasedJsonGenerator.class)
        && target.getPrettyPrinter() == null
        && target.getCharacterEscapes() == null
        && target.getHighestEscapedChar() == 0
        && ((target.getFeatureMask() ^ FACTORY.getGeneratorFeatures()) & ~OF_THE_STREAM) == 0
        && target.streamWriteConstraints().getMaxNestingDepth()
                - target.getOutputContext().getNestingDepth()
            > Format.TABLE_NESTING + Format.OUTPUT_NESTING
        && target.getCodec() instanceof ObjectMapper mapper
        && codecs.hasDoubleQuotes(mapper.getFactory());
  }

  @Override
  void startObject(Object value) throws IOException {
    generator.writeRaw('{');
    needsComma = false;
  }

  @Override
  void startObject(Object value, Name type) throws IOException {
    generator.writeRaw(type.asType);
    needsComma = true;
  }

  @Override
  void name(Name property) throws IOException {
    generator.writeRaw(needsComma ? property.asLaterProperty : property.asFirstProperty);
    needsComma = true;
  }

  @Override
  void name(String property) throws IOException {
    element();
    generator.writeString(property);
    generator.writeRaw(':');
  }

  @Override
  void endObject() throws IOException {
    generator.writeRaw('}');
    needsComma = true;
  }

  @Override
  void startArray(Object value, int size) throws IOException {
    generator.writeRaw('[');
    needsComma = false;
  }

  @Override
  void element() throws IOException {
    if (needsComma) {
      generator.writeRaw(',');
    }
    needsComma = true;
  }

  @Override
  void endArray() throws IOException {
    generator.writeRaw(']');
    needsComma = true;
  }

  @Override
  void emptyArray(Object value) throws IOException {
    generator.writeRaw(EMPTY_ARRAY);
  }

  @Override
  void finish() throws IOException {
    generator.close();
    text.passOn();
  }
}
