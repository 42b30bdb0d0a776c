package dev.treenode.toolchain;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.google.common.hash.Hashing;
import dev.treenode.docs.Checkout;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A user's project outside the checkout, whose commands run on the JDK of the tests. */
record Project(Path folder) {
  private static final Path JAVA_HOME = Path.of(System.getProperty("java.home"));

  record Result(int status, String output, String errors) {}

  /** Copies a file or folder of the checkout. */
  void copy(String from, String to) throws IOException {
    copy(Checkout.ROOT.resolve(from), to);
  }

  void copy(Path from, String to) throws IOException {
    for (Path file : filesIn(from)) {
      Path target = folder.resolve(to).resolve(from.relativize(file));
      Files.createDirectories(target.getParent());
      Files.copy(file, target);
    }
  }

  void copyFixture(String name, String to) throws IOException {
    copy("processor/src/test/resources/toolchain/" + name, to);
  }

  void write(String path, String text) throws IOException {
    Files.createDirectories(folder.resolve(path).getParent());
    Files.writeString(folder.resolve(path), text);
  }

  void replace(String path, String before, String after) throws IOException {
    String text = Files.readString(folder.resolve(path));
    assertThat(text).contains(before);
    write(path, text.replace(before, after));
  }

  /** Returns a hash for each file below a folder, by its relative path. */
  Map<String, String> hashes(String path) throws IOException {
    Path root = folder.resolve(path);
    Map<String, String> hashes = new TreeMap<>();
    for (Path file : filesIn(root)) {
      String hash = Hashing.sha256().hashBytes(Files.readAllBytes(file)).toString();
      hashes.put(root.relativize(file).toString(), hash);
    }
    return hashes;
  }

  /** Puts the packaged artifacts in a new Maven repository, as {@code mvn install} would. */
  Path installTreenode() throws IOException {
    copy("pom.xml", installed("parent", "pom"));
    copy("runtime/pom.xml", installed("runtime", "pom"));
    copy("processor/dependency-reduced-pom.xml", installed("processor", "pom"));
    copy(Packaged.RUNTIME, installed("runtime", "jar"));
    copy(Packaged.PROCESSOR, installed("processor", "jar"));
    return folder.resolve("repository");
  }

  private static String installed(String module, String type) {
    return "repository/dev/treenode/treenode-%1$s/%2$s/treenode-%1$s-%2$s.%3$s"
        .formatted(module, Packaged.VERSION, type);
  }

  /** Returns the command that compiles a folder with all lints on, and no warning allowed. */
  List<String> javac(String sources, String... options) throws IOException {
    List<String> command = new ArrayList<>(List.of(tool("javac"), "-Xlint:all", "-Werror"));
    command.add("-J-XX:TieredStopAtLevel=1");
    command.addAll(List.of(options));
    filesIn(folder.resolve(sources)).forEach(file -> command.add(file.toString()));
    return command;
  }

  static String tool(String name) {
    return JAVA_HOME.resolve("bin").resolve(name).toString();
  }

  static String path(Object... entries) {
    return String.join(File.pathSeparator, Stream.of(entries).map(Object::toString).toList());
  }

  String run(String... command) throws IOException, InterruptedException {
    return run(List.of(command));
  }

  /** Runs a command that must succeed, and returns its standard output. */
  String run(List<String> command) throws IOException, InterruptedException {
    Result result = attempt(command);
    assertWithMessage("%s\n%s%s", command, result.output, result.errors)
        .that(result.status)
        .isEqualTo(0);
    return result.output;
  }

  Result attempt(List<String> command) throws IOException, InterruptedException {
    Path output = folder.resolve("stdout.log");
    Path errors = folder.resolve("stderr.log");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectOutput(output.toFile())
            .redirectError(errors.toFile());
    builder.environment().put("JAVA_HOME", JAVA_HOME.toString());
    builder.environment().put("PATH", path(JAVA_HOME.resolve("bin"), System.getenv("PATH")));
    Process process = builder.start();
    try {
      assertWithMessage("%s ends", command).that(process.waitFor(10, TimeUnit.MINUTES)).isTrue();
    } finally {
      process.destroyForcibly();
    }
    return new Result(process.exitValue(), Files.readString(output), Files.readString(errors));
  }

  private static List<Path> filesIn(Path root) throws IOException {
    try (Stream<Path> files = Files.walk(root)) {
      return files.filter(Files::isRegularFile).sorted().toList();
    }
  }
}
