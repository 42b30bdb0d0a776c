package dev.treenode.samples.lineagesql.plans;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.flink.FlinkVersion;

/**
 * Writes each test query's plan into {@code flink-VERSION/}, on one line. For Flink 2.3 it also
 * lists the labels that Calcite disagrees with. It never writes a label.
 */
public final class GeneratePlans {
  private static final String FLINK_2_ONLY = "-- Flink 2 only";
  private static final ObjectMapper MAPPER = new ObjectMapper();

  private GeneratePlans() {}

  /** Takes the directory that holds {@code shop.sql} and {@code queries/}. */
  public static void main(String[] args) throws IOException {
    Path root = Path.of(args[0]);
    String version = FlinkVersion.current().toString();
    boolean older = version.startsWith("1.");
    Path plans = Files.createDirectories(root.resolve("flink-" + version));
    for (Path stale : files(plans, ".json")) {
      Files.delete(stale);
    }
    Set<String> knownForms = new HashSet<>();
    for (Path current : files(root.resolve("flink-2.3"), ".json")) {
      knownForms.addAll(forms(MAPPER.readTree(current.toFile())));
    }
    String sharedTables = Files.readString(root.resolve("shop.sql"));
    List<String> disagreements = new ArrayList<>();
    for (Path query : files(root.resolve("queries"), ".sql")) {
      String sql = Files.readString(query);
      if (older && sql.startsWith(FLINK_2_ONLY)) {
        continue;
      }
      String name = query.getFileName().toString().replace(".sql", "");
      System.out.println(name);
      Script script = Script.parse(sharedTables + sql);
      JsonNode plan = MAPPER.readTree(script.compile());
      if (!older || knownForms.addAll(forms(plan))) {
        Files.writeString(plans.resolve(name + ".json"), plan + "\n");
      }
      if (!older) {
        List<String> labels = Files.readAllLines(query.resolveSibling(name + ".expected"));
        CalciteOrigins.of(script).stream()
            .filter(line -> !labels.contains(line))
            .forEach(line -> disagreements.add(name + ": " + line));
      }
    }
    if (!older) {
      Files.write(plans.resolve("calcite-disagrees.txt"), disagreements);
    }
  }

  /** A plan's forms are the keys of each of its objects, under the type of the node. */
  private static Set<String> forms(JsonNode plan) {
    Set<String> forms = new HashSet<>();
    plan.get("nodes").forEach(node -> addForms(node.get("type").asText(), node, forms));
    return forms;
  }

  private static void addForms(String nodeType, JsonNode value, Set<String> forms) {
    if (value.isObject()) {
      forms.add(nodeType + value.propertyStream().map(Map.Entry::getKey).sorted().toList());
    }
    value.forEach(part -> addForms(nodeType, part, forms));
  }

  private static List<Path> files(Path directory, String suffix) throws IOException {
    try (Stream<Path> files = Files.list(directory)) {
      return files.filter(file -> file.toString().endsWith(suffix)).sorted().toList();
    }
  }
}
