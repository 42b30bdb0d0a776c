import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Writes every family of nodes that the benchmarks use. The build runs it with the generator's
 * directory and that of the output.
 */
final class FamilyGenerator {
  private static final List<Integer> TYPE_COUNTS = List.of(9, 30, 100);
  private static final List<String> RANDOM_STYLES = List.of("Sealed", "Open", "Meta", "Visited");

  private final Templates templates;
  private final Map<String, String> sources = new TreeMap<>();

  private FamilyGenerator(Templates templates) {
    this.templates = templates;
  }

  public static void main(String[] args) throws IOException {
    var generator = new FamilyGenerator(new Templates(Path.of(args[0], "templates")));
    generator.addRandomFamilies();
    generator.addRealFamilies(Path.of(args[0], "grammars"));
    generator.writeTo(Path.of(args[1], "dev/treenode/samples/benchmarks/families"));
  }

  private void addRandomFamilies() throws IOException {
    List<Family> families = new ArrayList<>();
    for (String style : RANDOM_STYLES) {
      TYPE_COUNTS.forEach(count -> families.add(new RandomFamily(style, count)));
    }
    add(families, "Model", "Families");
  }

  private void addRealFamilies(Path directory) throws IOException {
    Path java = directory.resolve("Java.grammar");
    List<Grammar> grammars =
        List.of(
            Grammar.read("Java", java),
            Grammar.read("OneSortJava", java).inOneSort(),
            Grammar.read("JavaScript", directory.resolve("JavaScript.grammar")));
    List<Family> families = new ArrayList<>();
    for (RealFamily.Style style : RealFamily.Style.values()) {
      grammars.forEach(grammar -> families.add(new RealFamily(style, grammar)));
    }
    add(families, "RealModel", "RealFamilies");
    for (String passes : List.of("TreenodePasses", "VisitedPasses")) {
      sources.put(passes + ".java", templates.expand(passes, new PassFamily(grammars.get(0))));
    }
  }

  /** Adds each family's nodes and model, and an index, which sees the values of the last family. */
  private void add(List<Family> families, String model, String index) throws IOException {
    List<String> cases = new ArrayList<>();
    for (Family family : families) {
      String root = family.root();
      sources.put(root + ".java", templates.expand(family.values().get("Nodes"), family));
      sources.put(root + "Model.java", templates.expand(model, family));
      cases.add("case \"%s\" -> %sModel.create();".formatted(root.toLowerCase(Locale.ROOT), root));
    }
    sources.put(
        index + ".java",
        templates
            .expand(index, families.get(families.size() - 1))
            .replace("${cases}", String.join("\n      ", cases)));
  }

  /** Leaves a file alone if it is up to date, so that it is not compiled again. */
  private void writeTo(Path out) throws IOException {
    try (Stream<Path> files = Files.list(Files.createDirectories(out))) {
      for (Path file : files.toList()) {
        if (!Files.readString(file).equals(sources.get(file.getFileName().toString()))) {
          Files.delete(file);
        }
      }
    }
    for (var source : sources.entrySet()) {
      Path file = out.resolve(source.getKey());
      if (!Files.exists(file)) {
        Files.writeString(file, source.getValue());
      }
    }
  }
}
