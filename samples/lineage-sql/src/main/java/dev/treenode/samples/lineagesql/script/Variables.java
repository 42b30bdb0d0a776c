package dev.treenode.samples.lineagesql.script;

import static java.util.stream.Collectors.joining;

import dev.treenode.samples.lineage.model.Credentials;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The values of {@code ${name}} and {@code ${name:-default}}, and which of them are secret. */
public final class Variables {
  static final Pattern USE =
      Pattern.compile("\\$\\{([\\p{L}\\p{N}_.-]++(?::(?!-)[\\w.-]++)?)(?::-([^{}\\n]*+))?}");

  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_]++");

  private final Map<String, String> values;
  private final Set<String> usedAsCredential = new HashSet<>();
  private final Map<String, String> secretWords = new HashMap<>();

  public Variables(Map<String, String> values) {
    this.values = values;
  }

  /** Returns the names of the variables in a text. */
  public static List<String> in(String text) {
    return USE.matcher(text).results().map(use -> use.group(1)).distinct().toList();
  }

  /** Returns the end of a message about variables that have no value. */
  public static String missing(Collection<String> names) {
    return names.stream().map(name -> "${" + name + "}").collect(joining(", "))
        + (names.size() == 1 ? " has no value; give it with" : " have no values; give each with")
        + (" --var " + names.iterator().next() + "=VALUE");
  }

  /** Fills in the variables that pass the test and have a value. The others lose their default. */
  String fill(String text, Predicate<String> filled) {
    return USE.matcher(text)
        .replaceAll(
            use ->
                Matcher.quoteReplacement(
                    value(use)
                        .filter(any -> filled.test(use.group(1)))
                        .orElse("${" + use.group(1) + "}")));
  }

  /** Returns the names of the variables in a text that have neither a value nor a default. */
  List<String> withoutValue(String text) {
    return USE.matcher(text)
        .results()
        .filter(use -> value(use).isEmpty())
        .map(use -> use.group(1))
        .toList();
  }

  private Optional<String> value(MatchResult use) {
    return Optional.ofNullable(values.getOrDefault(use.group(1), use.group(2)));
  }

  boolean isSecret(String name) {
    return Credentials.isNamedBy(name) || usedAsCredential.contains(name);
  }

  /** A variable is secret, whatever its name, once an option has used it as a credential. */
  void noteOption(String key, String value) {
    List<String> harmless = Credentials.isNamedBy(key) ? List.of() : in(Credentials.hide(value));
    in(value).stream().filter(name -> !harmless.contains(name)).forEach(usedAsCredential::add);
  }

  /** Notes the secrets in a text that Flink has to be given with its variables filled in. */
  void noteShownToFlink(String text) {
    USE.matcher(text)
        .results()
        .filter(use -> isSecret(use.group(1)))
        .forEach(
            use ->
                WORD.matcher(value(use).orElse(""))
                    .results()
                    .forEach(word -> secretWords.put(word.group(), "${" + use.group(1) + "}")));
  }

  /** Puts a secret variable's name in place of its value, in a text that comes from Flink. */
  public String hide(String text) {
    return secretWords.isEmpty()
        ? text
        : WORD.matcher(text)
            .replaceAll(
                word ->
                    Matcher.quoteReplacement(secretWords.getOrDefault(word.group(), word.group())));
  }
}
