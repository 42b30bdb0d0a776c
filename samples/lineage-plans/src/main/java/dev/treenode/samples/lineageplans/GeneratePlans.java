package dev.treenode.samples.lineageplans;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.flink.FlinkVersion;

/**
 * Writes each test query's plan into {@code flink-VERSION/}, with a list of the labels that Calcite
 * disagrees with. It never writes a label.
 */
public final class GeneratePlans {
  private static final String FLINK_2_ONLY = "-- Flink 2 only";

  private GeneratePlans() {}

  /** Takes the directory that holds {@code shop.sql} and {@code queries/}. */
  public static void main(String[] args) throws IOException {
    Path root = Path.of(args[0]);
    String version = FlinkVersion.current().toString();
    Path plans = Files.createDirectories(root.resolve("flink-" + version));
    String sharedTables = Files.readString(root.resolve("shop.sql"));
    List<String> disagreements = new ArrayList<>();
    for (Path query : queries(root.resolve("queries"))) {
      String sql = Files.readString(query);
      if (version.startsWith("1.") && sql.startsWith(FLINK_2_ONLY)) {
        continue;
      }
      String name = query.getFileName().toString().replace(".sql", "");
      System.out.println(name);
      Script script = Script.parse(sharedTables + sql);
      Files.writeString(plans.resolve(name + ".json"), script.compile());
      List<String> labels = Files.readAllLines(query.resolveSibling(name + ".expected"));
      CalciteOrigins.of(script).stream()
          .filter(line -> !labels.contains(line))
          .forEach(line -> disagreements.add(name + ": " + line));
    }
    Files.write(plans.resolve("calcite-disagrees.txt"), disagreements);
  }

  private static List<Path> queries(Path directory) throws IOException {
    try (Stream<Path> files = Files.list(directory)) {
      return files.filter(file -> file.toString().endsWith(".sql")).sorted().toList();
    }
  }
}
