package dev.treenode.samples.lineage;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The plans that real Flink compiled, and their labels. */
final class Fixtures {
  static final Path ROOT = Path.of("src/test/resources/plans");
  static final ObjectMapper MAPPER = new ObjectMapper();

  private Fixtures() {}

  static List<String> names() throws IOException {
    try (Stream<Path> files = Files.list(ROOT.resolve("queries"))) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(file -> file.endsWith(".sql"))
          .map(file -> file.replace(".sql", ""))
          .sorted()
          .toList();
    }
  }

  static Path file(String version, String name) {
    return ROOT.resolve("flink-" + version).resolve(name + ".json");
  }

  static ObjectNode plan(String name) throws IOException {
    return (ObjectNode) MAPPER.readTree(file("2.3", name).toFile());
  }

  static String expected(String name) throws IOException {
    return Files.readString(ROOT.resolve("queries/" + name + ".expected")).replace("\r\n", "\n");
  }
}
