package dev.treenode.saving;

import java.io.IOException;
import java.util.Locale;

/** The three encodings, each with a default mapper that knows the tests' families. */
enum Encoding {
  JSON,
  CBOR,
  SMILE;

  @SuppressWarnings("ImmutableEnumChecker") // It is never configured again.
  final Saver mapper = mapperOf(Jackson.CURRENT);

  String extension() {
    return name().toLowerCase(Locale.ROOT);
  }

  Saver mapperOf(Jackson jackson) {
    return jackson.newMapper(extension()).with(Samples.moduleOf(jackson));
  }

  <T> T roundTrip(T tree, Class<T> type) throws IOException {
    return mapper.roundTrip(tree, type);
  }

  /** Returns JSON that was written with single quotes. */
  static String json(String text) {
    return text.replace('\'', '"');
  }

  static String readError(String text, Class<?> type) {
    return JSON.mapper.readError(text, type);
  }

  static String writeError(Object tree) {
    return JSON.mapper.writeError(tree);
  }
}
