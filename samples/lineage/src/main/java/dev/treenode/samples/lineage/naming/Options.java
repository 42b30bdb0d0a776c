package dev.treenode.samples.lineage.naming;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The options of a table or catalog. It remembers which of their values a name depends on. */
public final class Options {
  private final Map<String, String> values;
  private final List<String> consulted = new ArrayList<>();

  public Options(Map<String, String> values) {
    this.values = values;
  }

  /** Returns the values that have been asked for. They may hold credentials. */
  public List<String> consulted() {
    return List.copyOf(consulted);
  }

  /** Returns the value of the first key that has one. Before Flink 1.11 keys had a prefix. */
  Optional<String> get(String... keys) {
    for (String key : keys) {
      String value = values.getOrDefault(key, values.getOrDefault("connector." + key, "")).strip();
      if (!value.isEmpty()) {
        consulted.add(value);
        return Optional.of(value);
      }
    }
    return Optional.empty();
  }

  /** Returns a value that is one of a few words, in lower case, or else an empty text. */
  String word(String... keys) {
    return get(keys).orElse("").toLowerCase(Locale.ROOT);
  }

  Map<String, String> all() {
    return values;
  }
}
