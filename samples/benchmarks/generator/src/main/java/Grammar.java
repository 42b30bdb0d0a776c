import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A language's records, and the rules that are timed on them, read from a file of these lines.
 *
 * <ul>
 *   <li>{@code Name(components)} is a record.
 *   <li>{@code sort Name} or {@code sort Name extends Sort} is the interface of the records below
 *       it. Those below {@code helpers} hold nodes, but are not nodes.
 *   <li>{@code expression Name code}, {@code statement Name code} and {@code other Name code} are
 *       rules: the code gives the replacement for a node {@code n}. The first two are timed.
 *   <li>{@code batch Name code} is one of the rules that are timed together, to a fixed point.
 *   <li>{@code measure code} is the number that a read takes from the expression {@code n}.
 * </ul>
 */
final class Grammar {
  static final String ROOT = "${Root}";

  private static final Pattern COMPONENT =
      Pattern.compile("((@Nullable )?(?:(List|Optional)<)?(\\w+)>?) (\\w+)");

  /** How a component holds its value. */
  enum Holder {
    PLAIN,
    NULLABLE,
    OPTIONAL,
    LIST
  }

  /** A record's component. */
  record Component(int position, String type, Holder holder, String element, String name) {}

  /** A record. The sort of a helper is empty. */
  record Type(String name, String sort, List<Component> components) {
    boolean isHelper() {
      return sort.isEmpty();
    }
  }

  record Rule(String role, String type, String code) {}

  final String name;
  final Map<String, Type> types = new LinkedHashMap<>();
  final Map<String, String> parentsOfSorts = new LinkedHashMap<>();
  final List<Rule> rules = new ArrayList<>();
  String measure = "";

  private Grammar(String name) {
    this.name = name;
  }

  static Grammar read(String name, Path file) throws IOException {
    var grammar = new Grammar(name);
    String sort = ROOT;
    for (String line : Files.readAllLines(file)) {
      String[] words = line.split(" ", 3);
      switch (words[0]) {
        case "", "//" -> {}
        case "helpers" -> sort = "";
        case "sort" -> {
          sort = words[1];
          grammar.parentsOfSorts.put(
              sort, words.length > 2 ? words[2].replace("extends ", "") : ROOT);
        }
        case "measure" -> grammar.measure = line.split(" ", 2)[1];
        case "expression", "statement", "other", "batch" ->
            grammar.rules.add(new Rule(words[0], words[1], words[2]));
        default -> {
          Type type = type(line, sort);
          grammar.types.put(type.name, type);
        }
      }
    }
    return grammar;
  }

  /** Declares each slot of a sort as one for any node, so that one dispatch has all the cases. */
  Grammar inOneSort() {
    types.replaceAll(
        (key, type) ->
            new Type(type.name, type.sort, type.components.stream().map(this::widened).toList()));
    return this;
  }

  private Component widened(Component slot) {
    return parentsOfSorts.containsKey(slot.element)
        ? new Component(
            slot.position, slot.type.replace(slot.element, ROOT), slot.holder, ROOT, slot.name)
        : slot;
  }

  private static Type type(String line, String sort) {
    int open = line.indexOf('(');
    List<Component> components = new ArrayList<>();
    for (Matcher each = COMPONENT.matcher(line.substring(open)); each.find(); ) {
      components.add(
          new Component(
              components.size(), each.group(1), holder(each), each.group(4), each.group(5)));
    }
    return new Type(line.substring(0, open), sort, components);
  }

  private static Holder holder(Matcher component) {
    if (component.group(3) != null) {
      return component.group(3).equals("List") ? Holder.LIST : Holder.OPTIONAL;
    }
    return component.group(2) != null ? Holder.NULLABLE : Holder.PLAIN;
  }

  boolean holdsNodes(Component component) {
    return component.element.equals(ROOT)
        || types.containsKey(component.element)
        || parentsOfSorts.containsKey(component.element);
  }

  boolean holdsHelpers(Component component) {
    return types.containsKey(component.element) && types.get(component.element).isHelper();
  }
}
