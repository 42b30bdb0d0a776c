package dev.treenode.samples.lineagesql.functions;

import dev.treenode.samples.lineagesql.script.PreparedStatement;
import dev.treenode.samples.lineagesql.script.Token;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.flink.table.functions.FunctionDefinition;
import org.apache.flink.table.functions.FunctionKind;

/**
 * One job's functions whose classes are missing, and which of them the current statement relies on.
 * As a module of Flink's, it also stands in for the modules that the script loads.
 */
public final class MissingFunctions implements org.apache.flink.table.module.Module {
  private static final Pattern NO_MATCH =
      Pattern.compile("No match found for function signature ([\\w$]+)\\(");

  private final ClassLoader jars;
  private final Map<List<String>, StandIn> declared = new LinkedHashMap<>();
  private final Map<String, StandIn> ofModules = new HashMap<>();
  private final Set<String> modules = new LinkedHashSet<>();
  // Both know a statement by its id. The first has those that a view's or table's types come from.
  private final Map<String, Set<String>> byDefinition = new HashMap<>();
  private final Map<String, Map<StandIn, Shape>> settled = new HashMap<>();
  private final Set<String> reliedOn = new LinkedHashSet<>();
  private final List<StandIn> involved = new ArrayList<>();
  private String current = "";
  private boolean repeating;
  private int lookups;

  public MissingFunctions(ClassLoader jars) {
    this.jars = jars;
  }

  /** Returns a stand-in for a declared function, unless its class is there. */
  public Optional<FunctionDefinition> standIn(String name, String className) {
    if (jars.getResource(className.replace('.', '/') + ".class") != null) {
      return Optional.empty();
    }
    String lack = "the class " + className + " of the function " + name + " is missing";
    return Optional.of(
        declared.computeIfAbsent(
            List.of(name, className), added -> new StandIn(name, lack, this::called)));
  }

  public void loadModule(String name) {
    modules.add(name);
  }

  public void unloadModule(String name) {
    modules.remove(name);
  }

  /** Takes a function that Flink has not found for one of a loaded module, if there is any. */
  public boolean adopt(String failure) {
    Matcher unknown = NO_MATCH.matcher(failure);
    if (modules.isEmpty() || !unknown.find()) {
      return false;
    }
    String name = unknown.group(1);
    String lack =
        "the function %s is not Flink's, and the module %s is missing"
            .formatted(name, String.join(" or ", modules));
    return ofModules.putIfAbsent(
            name.toLowerCase(Locale.ROOT), new StandIn(name, lack, this::called))
        == null;
  }

  /**
   * Begins a statement. It relies on the functions that it calls, which start in their first shape,
   * and on those of the views and tables that it names, which start as these were made.
   */
  public void begin(PreparedStatement statement) {
    current = statement.source().id();
    involved.clear();
    reliedOn.clear();
    List<Token> words = statement.words();
    Map<StandIn, Shape> start = new LinkedHashMap<>();
    for (int i = 0; i + 1 < words.size(); i++) {
      int width =
          i > 1 && words.get(i - 2).is("TABLE") && words.get(i - 1).is("(")
              ? namedColumns(words, i - 1)
              : 0;
      for (StandIn function :
          words.get(i + 1).is("(") ? named(words.get(i).content()) : List.<StandIn>of()) {
        start.put(
            function, width == 0 ? Shape.FIRST : Shape.FIRST.withKind(FunctionKind.TABLE, width));
      }
    }
    words.forEach(word -> reliedOn.addAll(byDefinition.getOrDefault(word.content(), Set.of())));
    reliedOn.forEach(
        definition -> settled.getOrDefault(definition, Map.of()).forEach(start::putIfAbsent));
    start.forEach(StandIn::take);
    start.keySet().forEach(this::called);
  }

  private List<StandIn> named(String name) {
    return Stream.concat(declared.values().stream(), ofModules.values().stream())
        .filter(function -> function.name().equalsIgnoreCase(name))
        .toList();
  }

  /** Counts the names in the {@code AS t(a, b)} after the parenthesis that opens at an index. */
  private static int namedColumns(List<Token> words, int open) {
    int at = open + 1;
    for (int depth = 1; depth > 0 && at < words.size(); at++) {
      depth += words.get(at).is("(") ? 1 : words.get(at).is(")") ? -1 : 0;
    }
    at += at < words.size() && words.get(at).is("AS") ? 2 : 1;
    if (at >= words.size() || !words.get(at).is("(")) {
      return 0;
    }
    return 1
        + (int)
            words.stream()
                .skip(at)
                .takeWhile(word -> !word.is(")"))
                .filter(word -> word.is(","))
                .count();
  }

  /** Notes that the current statement has made a view or table, whose types may be a stand-in's. */
  public void defined(String name) {
    if (!repeating) {
      Set<String> statements = new LinkedHashSet<>(reliedOn);
      statements.add(current);
      byDefinition.put(name, areInvolved() ? statements : Set.of());
    }
  }

  /** Keeps the shapes with which the current statement has been accepted. */
  public void settle() {
    settled.put(current, shapes());
    for (String definition : reliedOn) {
      settled
          .getOrDefault(definition, new HashMap<>())
          .replaceAll((function, old) -> function.shape());
    }
  }

  /**
   * Makes earlier definitions again. Those that the current statement relies on see the shapes that
   * are being tried, and the others the shapes that they were made with.
   */
  public void repeat(List<PreparedStatement> earlier, Consumer<PreparedStatement> execute) {
    Map<StandIn, Shape> tried = shapes();
    repeating = true;
    try {
      for (PreparedStatement statement : earlier) {
        String id = statement.source().id();
        settled.getOrDefault(id, Map.of()).forEach(StandIn::take);
        if (reliedOn.contains(id)) {
          tried.forEach(StandIn::take);
        }
        execute.accept(statement);
      }
    } finally {
      repeating = false;
      tried.forEach(StandIn::take);
    }
  }

  private Map<StandIn, Shape> shapes() {
    Map<StandIn, Shape> shapes = new LinkedHashMap<>();
    involved.forEach(function -> shapes.put(function, function.shape()));
    return shapes;
  }

  public boolean areInvolved() {
    return !involved.isEmpty();
  }

  /** Says what is missing, for each function that the current statement relies on. */
  public List<String> lacks() {
    return involved.stream().map(StandIn::lack).sorted().toList();
  }

  /** Returns the functions that the current statement relies on, the last one called first. */
  List<StandIn> involved() {
    return List.copyOf(involved);
  }

  /** Tells whether earlier definitions have to be made again when a function changes its shape. */
  public boolean shapeDefinitions() {
    return !reliedOn.isEmpty();
  }

  /** Flink asks for each name and operator that it validates, so this measures how far it got. */
  public int lookups() {
    return lookups;
  }

  private void called(StandIn function) {
    if (!repeating) {
      involved.remove(function);
      involved.add(0, function);
    }
  }

  @Override
  public Set<String> listFunctions() {
    lookups++;
    return ofModules.keySet();
  }

  @Override
  public Optional<FunctionDefinition> getFunctionDefinition(String name) {
    return Optional.ofNullable(ofModules.get(name.toLowerCase(Locale.ROOT)));
  }
}
