package dev.treenode.samples.benchmarks.real;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The source files of a language, in the jars that the build copies to {@code target/sources}. */
enum Sources {
  JAVA("flink-", ".*/[A-Z]\\w*\\.java"),
  JAVASCRIPT("echarts-", ".*/echarts/[^/]+/lib/.*\\.js");

  private final String jarPrefix;
  private final String fileNames;

  Sources(String jarPrefix, String fileNames) {
    this.jarPrefix = jarPrefix;
    this.fileNames = fileNames;
  }

  /** Returns the build directory, which holds both the classes and the jar of the benchmarks. */
  static Path target() {
    try {
      return Path.of(Sources.class.getProtectionDomain().getCodeSource().getLocation().toURI())
          .resolveSibling("");
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  List<Path> jars() throws IOException {
    try (Stream<Path> jars = Files.list(target().resolve("sources"))) {
      return jars.filter(jar -> jar.getFileName().toString().startsWith(jarPrefix))
          .sorted()
          .toList();
    }
  }

  /** Returns each file's text by its name, in the order of the names. */
  Map<String, String> files() {
    Map<String, String> files = new TreeMap<>();
    try {
      for (Path jar : jars()) {
        try (var zip = new ZipFile(jar.toFile())) {
          for (ZipEntry entry : Collections.list(zip.entries())) {
            if (entry.getName().matches(fileNames)) {
              files.put(
                  entry.getName(), new String(zip.getInputStream(entry).readAllBytes(), UTF_8));
            }
          }
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return files;
  }
}
