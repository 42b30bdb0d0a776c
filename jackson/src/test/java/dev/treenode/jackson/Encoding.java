package dev.treenode.jackson;

import static org.junit.jupiter.api.Assertions.assertThrows;

import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.dataformat.cbor.databind.CBORMapper;
import com.fasterxml.jackson.dataformat.smile.databind.SmileMapper;
import java.io.IOException;
import java.util.function.Supplier;

/** The three encodings, each with a default mapper that knows the tests' families. */
enum Encoding {
  JSON(ObjectMapper::new),
  CBOR(CBORMapper::new),
  SMILE(SmileMapper::new);

  @SuppressWarnings("ImmutableEnumChecker") // It is never configured again.
  final ObjectMapper mapper;

  Encoding(Supplier<ObjectMapper> mappers) {
    mapper = mappers.get().registerModule(Samples.MODULE);
  }

  <T> T roundTrip(T tree, Class<T> type) throws IOException {
    return mapper.readValue(mapper.writeValueAsBytes(tree), type);
  }

  /** Returns JSON that was written with single quotes. */
  static String json(String text) {
    return text.replace('\'', '"');
  }

  static String readError(String text, Class<?> type) {
    return assertThrows(
            MismatchedInputException.class, () -> JSON.mapper.readValue(json(text), type))
        .getOriginalMessage()
        .replace('"', '\'');
  }

  static String writeError(Object tree) {
    return assertThrows(JsonMappingException.class, () -> JSON.mapper.writeValueAsBytes(tree))
        .getOriginalMessage();
  }
}
