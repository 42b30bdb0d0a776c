package dev.treenode.samples.lineage.compiled;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.treenode.samples.lineage.model.PlanException;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A JSON value that is never coerced or defaulted, and knows where it is for error messages. */
final class Json {

  static final int MAX_NESTING = 100_000;

  private static final int MAX_BYTES = PlanReader.MAX_MEBIBYTES << 20;
  // These parts of Jackson's messages are about its own settings, which a user cannot change.
  private static final Pattern JACKSON_ADVICE =
      Pattern.compile(
          " \\((start marker|for \\w+ starting|not recognized).*|(, from|: enable) `.*");
  // After a stray quote, the token may be the rest of a password.
  private static final Pattern TOKEN = Pattern.compile("(?s)(?<=token) '.*'(?=:)| \\('.*?\\)\\)");
  private static final ObjectMapper MAPPER =
      new ObjectMapper(
          JsonFactory.builder()
              .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
              .streamReadConstraints(
                  StreamReadConstraints.builder()
                      .maxNestingDepth(MAX_NESTING)
                      .maxStringLength(MAX_BYTES)
                      .build())
              .build());

  private final JsonNode value;
  private final String owner;
  private final String label;

  private Json(JsonNode value, String owner, String label) {
    this.value = value;
    this.owner = owner;
    this.label = label;
  }

  static Json read(InputStream in) throws IOException {
    byte[] bytes = in.readNBytes(MAX_BYTES + 1);
    if (bytes.length > MAX_BYTES) {
      throw new PlanException(
          "the plan is larger than the limit of " + PlanReader.MAX_MEBIBYTES + " MiB");
    }
    try (JsonParser parser = MAPPER.createParser(bytes)) {
      JsonNode root = MAPPER.readTree(parser);
      if (root == null) {
        throw new PlanException("the input is empty");
      }
      if (parser.nextToken() != null) {
        throw new PlanException(broken(parser.currentTokenLocation(), "more follows the plan"));
      }
      return new Json(root, "the plan", "the top level");
    } catch (JsonProcessingException e) {
      String cause = JACKSON_ADVICE.matcher(e.getOriginalMessage()).replaceAll("");
      throw new PlanException(broken(e.getLocation(), TOKEN.matcher(cause).replaceAll("")), e);
    }
  }

  private static String broken(@Nullable JsonLocation at, String cause) {
    String place = at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr();
    return "broken JSON" + place + ": " + cause;
  }

  /** Returns this value, with errors in and below it blamed on {@code newOwner}. */
  Json ownedBy(String newOwner) {
    return new Json(value, newOwner, label);
  }

  /** Returns a part of this string as a value of its own. */
  Json withText(String part) {
    return new Json(JsonNodeFactory.instance.textNode(part), owner, label);
  }

  PlanException error(String problem) {
    return new PlanException(owner + ": " + problem);
  }

  boolean has(String key) {
    return value.hasNonNull(key);
  }

  boolean isText() {
    return value.isTextual();
  }

  Json get(String key) {
    return find(key).orElseThrow(() -> error("\"" + key + "\" is missing"));
  }

  Optional<Json> find(String key) {
    require(value.isObject(), "an object");
    return has(key)
        ? Optional.of(new Json(value.get(key), owner, "\"" + key + "\""))
        : Optional.empty();
  }

  String text() {
    require(value.isTextual(), "a string");
    return value.textValue();
  }

  /** Returns a string, number or truth value as text. */
  String scalar() {
    require(value.isValueNode(), "a single value");
    return value.asText();
  }

  List<String> keys() {
    require(value.isObject(), "an object");
    return value.propertyStream().map(Map.Entry::getKey).toList();
  }

  int integer() {
    require(value.isInt(), "a 32-bit integer");
    return value.intValue();
  }

  boolean bool() {
    require(value.isBoolean(), "true or false");
    return value.booleanValue();
  }

  List<Json> elements() {
    require(value.isArray(), "an array");
    String elementLabel = "an element of " + label;
    return value.valueStream().map(element -> new Json(element, owner, elementLabel)).toList();
  }

  /** Returns the elements of an array that Flink leaves out when it is empty. */
  List<Json> elementsIfAny(String key) {
    return find(key).map(Json::elements).orElse(List.of());
  }

  <T> List<T> map(Function<Json, T> reader) {
    return elements().stream().map(reader).toList();
  }

  private void require(boolean holds, String expected) {
    if (!holds) {
      throw error(label + " is not " + expected);
    }
  }
}
