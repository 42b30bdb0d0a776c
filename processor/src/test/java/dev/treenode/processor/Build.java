package dev.treenode.processor;

import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.ImmutableList;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.common.truth.Truth;
import com.google.errorprone.annotations.Immutable;
import dev.treenode.TreeNode;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import org.jspecify.annotations.Nullable;

/**
 * One run of a compiler with the processor. It works on disk, as ECJ cannot compile from memory,
 * and leaves its files in {@code target/builds} to be looked at.
 */
record Build(Path directory, List<Path> libraries, List<Report> reports) {
  static final Path FIXTURES = Path.of("src/test/resources");

  /** Each of the JVMs that run the tests side by side has its own. */
  private static final Path BUILDS =
      emptied(Path.of("target/builds", System.getProperty("fork", "")));

  private static final List<Path> COMMON_LIBRARIES =
      Stream.of(
              TreeNode.class,
              Laws.class,
              Truth.class,
              ImmutableList.class,
              Immutable.class,
              Nullable.class,
              ObjectMapper.class,
              JsonParser.class,
              JsonTypeInfo.class)
          .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
          .map(location -> Path.of(URI.create(location.toString())))
          .toList();

  /** An error or a warning. */
  record Report(boolean isError, String file, long line, String text) {
    static Report of(Diagnostic<? extends JavaFileObject> diagnostic) {
      return new Report(
          diagnostic.getKind() == Diagnostic.Kind.ERROR,
          diagnostic.getSource() == null ? "" : diagnostic.getSource().getName(),
          diagnostic.getLineNumber(),
          diagnostic.getMessage(Locale.ROOT));
    }

    @Override
    public String toString() {
      return file + ":" + line + ": " + text + "\n";
    }
  }

  static Build of(Toolchain toolchain, List<Path> sources, Path... libraries) throws IOException {
    Path directory = Files.createTempDirectory(BUILDS, toolchain.name());
    List<String> options = new ArrayList<>(toolchain.options());
    options.addAll(
        List.of(
            "-encoding",
            "UTF-8",
            "-d",
            Files.createDirectory(directory.resolve("classes")).toString(),
            "-s",
            Files.createDirectory(directory.resolve("generated")).toString(),
            "-classpath",
            Stream.concat(Stream.of(libraries), COMMON_LIBRARIES.stream())
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator))));
    JavaCompiler compiler = toolchain.compiler();
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    StringWriter log = new StringWriter();
    boolean succeeded;
    try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, UTF_8)) {
      JavaCompiler.CompilationTask task =
          compiler.getTask(
              log,
              files,
              diagnostics,
              options,
              null,
              files.getJavaFileObjectsFromFiles(
                  sources.stream().map(source -> source.toAbsolutePath().toFile()).toList()));
      task.setProcessors(List.of(new TreeNodeProcessor(), new OtherProcessor()));
      succeeded = task.call();
    }
    List<Report> reports =
        diagnostics.getDiagnostics().stream()
            .filter(diagnostic -> diagnostic.getKind() != Diagnostic.Kind.NOTE)
            .map(Report::of)
            .toList();
    assertWithMessage("success, with %s %s", log, reports)
        .that(succeeded)
        .isEqualTo(reports.stream().noneMatch(Report::isError));
    return new Build(directory, List.of(libraries), reports);
  }

  /** Compiles sources without the processor, and returns the folder of their classes. */
  static Path library(List<Path> sources) throws IOException {
    Path classes = Files.createTempDirectory(BUILDS, "library");
    Stream<String> options = Stream.of("-proc:none", "-parameters", "-d", classes.toString());
    String[] arguments =
        Stream.concat(options, sources.stream().map(Path::toString)).toArray(String[]::new);
    assertWithMessage("javac's status")
        .that(Toolchain.JAVAC.compiler().run(null, null, null, arguments))
        .isEqualTo(0);
    return classes;
  }

  /** Saves sources, given by their paths. */
  static List<Path> save(Map<String, String> sources) throws IOException {
    Path directory = Files.createTempDirectory(BUILDS, "sources");
    for (Map.Entry<String, String> source : sources.entrySet()) {
      Path file = directory.resolve(source.getKey());
      Files.createDirectories(file.getParent());
      Files.writeString(file, source.getValue());
    }
    return filesIn(directory);
  }

  static List<Path> filesIn(Path directory) throws IOException {
    try (Stream<Path> files = Files.walk(directory)) {
      return files.filter(Files::isRegularFile).sorted().toList();
    }
  }

  static List<Path> entriesOf(Path directory) throws IOException {
    try (Stream<Path> entries = Files.list(directory)) {
      return entries.sorted().toList();
    }
  }

  Path classes() {
    return directory.resolve("classes");
  }

  List<Report> errors() {
    return reports.stream().filter(Report::isError).toList();
  }

  /** Fails on an error or a warning, as {@code -Werror} would. */
  Build clean() {
    assertWithMessage("diagnostics").that(reports).isEmpty();
    return this;
  }

  /** Returns each generated source by its path. */
  Map<String, String> generated() throws IOException {
    Path root = directory.resolve("generated");
    Map<String, String> sources = new TreeMap<>();
    for (Path file : filesIn(root)) {
      sources.put(
          root.relativize(file).toString().replace(File.separatorChar, '/'),
          Files.readString(file));
    }
    return sources;
  }

  /** Calls a compiled class's {@code public static void run()}. */
  void run(String className) throws Exception {
    List<URL> urls = new ArrayList<>(List.of(classes().toUri().toURL()));
    for (Path library : libraries) {
      urls.add(library.toUri().toURL());
    }
    try (URLClassLoader loader =
        new URLClassLoader(urls.toArray(URL[]::new), Build.class.getClassLoader())) {
      loader.loadClass(className).getMethod("run").invoke(null);
    }
  }

  private static Path emptied(Path directory) {
    try {
      if (Files.exists(directory)) {
        MoreFiles.deleteRecursively(directory, RecursiveDeleteOption.ALLOW_INSECURE);
      }
      return Files.createDirectories(directory).toAbsolutePath();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
