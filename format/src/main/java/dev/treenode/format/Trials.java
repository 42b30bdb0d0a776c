package dev.treenode.format;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Finds out what a mapper's settings do to a value, by writing it to a scratch buffer. It remembers
 * the answers that hold for as long as the settings do.
 */
final class Trials {
  /** Writes something to a scratch output. */
  interface Writing {
    void to(Output scratch) throws IOException;
  }

  /** The enum constants that came back whole, each with the codec that tried it. */
  final Map<Object, MapperCodec> constants = new ConcurrentHashMap<>();

  private final Object settings;
  private final Map<Token, Boolean> keptTokens = new ConcurrentHashMap<>();

  Trials(Output output) {
    settings = output.settings();
  }

  boolean areFor(Output output) {
    return settings.equals(output.settings());
  }

  static byte[] save(Output output, Writing writing) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (Output scratch = output.scratch(bytes)) {
      writing.to(scratch);
    }
    return bytes.toByteArray();
  }

  /** Returns whether a sample is read as a token, as 7 is not when numbers are quoted. */
  boolean keepsToken(Token token, Output output, Writing sample) throws IOException {
    Boolean known = keptTokens.get(token);
    if (known == null) {
      known = tokens(output, sample).equals(List.of(token));
      keptTokens.put(token, known);
    }
    return known;
  }

  /** Refuses an encoding such as XML, which would not give a tree's tokens back. */
  static void requireFitEncoding(Output output) {
    Exception failure = null;
    try {
      if (tokens(output, Trials::writeSample)
          .equals(
              List.of(
                  Token.START_OBJECT,
                  Token.NAME,
                  Token.START_ARRAY,
                  Token.START_ARRAY,
                  Token.END_ARRAY,
                  Token.NULL,
                  Token.END_ARRAY,
                  Token.END_OBJECT))) {
        return;
      }
    } catch (IOException | RuntimeException e) {
      failure = e;
    }
    throw new Refusal(
        "this mapper's encoding cannot hold a tree's objects, arrays and nulls. Use JSON, CBOR or Smile.",
        failure);
  }

  private static void writeSample(Output scratch) throws IOException {
    scratch.startObject(Map.of());
    scratch.name(Format.TYPE);
    scratch.startArray(List.of(), 2);
    scratch.startArray(List.of(), 0);
    scratch.endArray();
    scratch.nothing();
    scratch.endArray();
    scratch.endObject();
  }

  private static List<Token> tokens(Output output, Writing writing) throws IOException {
    List<Token> tokens = new ArrayList<>();
    try (Input input = output.readBack(save(output, writing))) {
      for (input.next(); !input.is(Token.NONE); input.next()) {
        tokens.add(input.token());
      }
    }
    return tokens;
  }
}
