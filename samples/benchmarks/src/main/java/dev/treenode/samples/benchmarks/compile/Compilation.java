package dev.treenode.samples.benchmarks.compile;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One family under one processor. */
record Compilation(Form form, int records, Tool tool) {
  Compilation {
    form = form.under(tool);
  }

  /**
   * Returns the seconds that a new javac process takes, from its start to its end.
   *
   * @param jars has a folder of jars for each processor, named after it
   */
  double time(Path jars) throws IOException, InterruptedException {
    Path folder = Files.createTempDirectory("treenode-compile-time");
    try {
      ProcessBuilder javac =
          new ProcessBuilder(prepare(folder, jars)).directory(folder.toFile()).inheritIO();
      long start = System.nanoTime();
      int status = javac.start().waitFor();
      double seconds = (System.nanoTime() - start) / 1e9;
      if (status != 0) {
        throw new IOException("javac failed on " + this);
      }
      if (tool != Tool.NONE && list(folder.resolve("generated")).isEmpty()) {
        throw new IOException("Nothing was generated for " + this);
      }
      return seconds;
    } finally {
      delete(folder);
    }
  }

  private List<String> prepare(Path folder, Path jars) throws IOException {
    String javac = Path.of(System.getProperty("java.home"), "bin", "javac").toString();
    List<String> command = new ArrayList<>(List.of(javac, "-d", "classes", "-s", "generated"));
    if (tool == Tool.NONE) {
      command.add("-proc:none");
    } else {
      String path =
          list(jars.resolve(tool.name().toLowerCase(Locale.ROOT))).stream()
              .map(jar -> jar.toAbsolutePath().toString())
              .collect(Collectors.joining(File.pathSeparator));
      command.addAll(List.of("-cp", path, "-processorpath", path));
    }
    for (Map.Entry<String, String> type : form.declarations(records, tool).entrySet()) {
      String file = type.getKey() + ".java";
      Files.writeString(folder.resolve(file), "package family;\n\n" + type.getValue() + "\n");
      command.add(file);
    }
    return command;
  }

  private static List<Path> list(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted().toList();
    }
  }

  private static void delete(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    }
  }
}
