package dev.treenode.toolchain;

import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Eclipse's incremental builder, driven through its language server, {@code jdtls}. */
final class Eclipse implements AutoCloseable {
  private static final ObjectMapper JSON = new ObjectMapper();

  private final Process server;
  private final InputStream messages;
  private final Map<Path, JsonNode> diagnostics = new TreeMap<>();
  private int requests;

  /** Opens the project in a folder, and keeps the server's own files in another. */
  Eclipse(Path project, Project scratch) throws IOException {
    Path home = installation();
    boolean isArm = System.getProperty("os.arch").equals("aarch64");
    scratch.copy(home.resolve(isArm ? "config_linux_arm" : "config_linux"), "configuration");
    // With no host names, the server's plug-ins cannot look for updates.
    scratch.write("hosts", "");
    Path launcher;
    try (Stream<Path> plugins = Files.list(home.resolve("plugins"))) {
      launcher =
          plugins
              .filter(jar -> jar.toString().contains("equinox.launcher_"))
              .findFirst()
              .orElseThrow();
    }
    String jdk =
        Objects.requireNonNullElse(
            System.getenv("JDTLS_JAVA_HOME"), System.getProperty("java.home"));
    server =
        new ProcessBuilder(
                jdk + "/bin/java",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Djdk.net.hosts.file=hosts",
                "-Declipse.application=org.eclipse.jdt.ls.core.id1",
                "-Declipse.product=org.eclipse.jdt.ls.core.product",
                "-Dosgi.bundles.defaultStartLevel=4",
                "-jar",
                launcher.toString(),
                "-configuration",
                scratch.folder().resolve("configuration").toString(),
                "-data",
                scratch.folder().resolve("workspace").toString())
            .directory(scratch.folder().toFile())
            .redirectError(scratch.folder().resolve("server.log").toFile())
            .start();
    messages = new BufferedInputStream(server.getInputStream());
    Map<String, Object> settings =
        Map.of(
            "java.import.gradle.enabled",
            false,
            "java.import.maven.enabled",
            false,
            "java.autobuild.enabled",
            false);
    request(
        "initialize",
        Map.of(
            "rootUri",
            project.toUri().toString(),
            "capabilities",
            Map.of(),
            "initializationOptions",
            Map.of("settings", settings)));
    send(Map.of("method", "initialized", "params", Map.of()));
    readUntil(message -> message.at("/params/type").asText().equals("ServiceReady"));
  }

  private static Path installation() {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .map(bin -> Path.of(bin).resolveSibling("libexec/jdtls"))
        .filter(Files::isDirectory)
        .findFirst()
        .orElseThrow(() -> new AssertionError("conda-forge's jdtls is not on the PATH"));
  }

  /** Tells the builder that a file has been made, edited or deleted. */
  void changed(Path file, boolean isNew) throws IOException {
    int kind = isNew ? 1 : Files.exists(file) ? 2 : 3;
    send(
        Map.of(
            "method",
            "workspace/didChangeWatchedFiles",
            "params",
            Map.of("changes", List.of(Map.of("uri", file.toUri().toString(), "type", kind)))));
  }

  /** Builds what has changed, and returns the errors that are shown, each after its file's name. */
  List<String> build() throws IOException {
    request("java/buildWorkspace", false);
    return diagnostics.entrySet().stream()
        .filter(file -> Files.exists(file.getKey()))
        .flatMap(
            file ->
                file.getValue()
                    .valueStream()
                    .filter(each -> each.path("severity").asInt() == 1)
                    .map(
                        each -> file.getKey().getFileName() + ": " + each.path("message").asText()))
        .toList();
  }

  private void request(String method, Object parameters) throws IOException {
    int id = ++requests;
    send(Map.of("id", id, "method", method, "params", parameters));
    readUntil(message -> !message.has("method") && message.path("id").asInt() == id);
  }

  private void readUntil(Predicate<JsonNode> isAwaited) throws IOException {
    JsonNode message;
    do {
      int length = Integer.parseInt(header().replaceAll("\\D", ""));
      message = JSON.readTree(messages.readNBytes(length));
      if (message.has("method") && message.has("id")) {
        send(Map.of("id", message.get("id"), "result", JSON.nullNode()));
      } else if (message.path("method").asText().equals("textDocument/publishDiagnostics")) {
        diagnostics.put(
            Path.of(URI.create(message.at("/params/uri").asText())),
            message.at("/params/diagnostics"));
      }
    } while (!isAwaited.test(message));
  }

  private String header() throws IOException {
    StringBuilder text = new StringBuilder();
    while (text.indexOf("\r\n\r\n") < 0) {
      int next = messages.read();
      assertWithMessage("the server, which needs JDK 21 or later, runs").that(next).isAtLeast(0);
      text.append((char) next);
    }
    return text.toString();
  }

  private void send(Map<String, Object> message) throws IOException {
    Map<String, Object> whole = new HashMap<>(message);
    whole.put("jsonrpc", "2.0");
    byte[] body = JSON.writeValueAsBytes(whole);
    server.getOutputStream().write(("Content-Length: " + body.length + "\r\n\r\n").getBytes(UTF_8));
    server.getOutputStream().write(body);
    server.getOutputStream().flush();
  }

  @Override
  public void close() {
    server.destroyForcibly().onExit().join();
  }
}
