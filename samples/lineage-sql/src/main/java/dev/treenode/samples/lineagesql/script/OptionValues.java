package dev.treenode.samples.lineagesql.script;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Keeps the values of options from Flink, whose messages and plans print them. Flink is given a
 * reference for each, which it carries through {@code LIKE}, {@code ALTER} and hints.
 */
public final class OptionValues {
  private final Map<String, String> references = new HashMap<>();
  private final Map<String, String> values = new HashMap<>();

  String referenceTo(String value) {
    String reference = references.computeIfAbsent(value, added -> "<value " + values.size() + ">");
    values.put(reference, value);
    return reference;
  }

  /** Turns options that come back from Flink into those of the script. */
  public Map<String, String> resolve(Map<String, String> options) {
    Map<String, String> resolved = new LinkedHashMap<>();
    options.forEach((key, value) -> resolved.put(key, values.getOrDefault(value, value)));
    return resolved;
  }
}
