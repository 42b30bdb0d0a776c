package dev.treenode.samples.benchmarks.trees;

import dev.treenode.samples.benchmarks.Workload;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.function.Consumer;

/** A whole process that builds one tree and transforms it once, as a command-line compiler does. */
final class ColdStart implements Workload {
  /** The style of a process that does all the rest, but makes no node. */
  static final String NOTHING = "nothing";

  private final String style;

  ColdStart(String style) {
    this.style = style;
  }

  /** The process itself, which prints the fingerprint of its result. */
  public static void main(String[] args) {
    // A miss opens every jar, so that no subject pays for its place on the class path.
    ClassLoader.getSystemResource("absent");
    Blueprint tree = new RandomTrees(Input.USUAL).next();
    System.out.println(
        args[0].equals(NOTHING)
            ? tree.fingerprint()
            : Fingerprints.ofCall(Input.USUAL.model(args[0]), "transformUp", tree));
  }

  @Override
  public long step(Consumer<Object> sink) {
    sink.accept(fingerprint());
    return 1;
  }

  @Override
  public int fingerprint() {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classPath = System.getProperty("java.class.path");
    try {
      Process process =
          new ProcessBuilder(java, "-cp", classPath, ColdStart.class.getName(), style)
              .redirectError(ProcessBuilder.Redirect.INHERIT)
              .start();
      byte[] output = process.getInputStream().readAllBytes();
      if (process.onExit().join().exitValue() != 0) {
        throw new IllegalStateException("The process for " + style + " failed.");
      }
      return Integer.parseInt(new String(output, StandardCharsets.UTF_8).strip());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public boolean isExternal() {
    return true;
  }

  /** Taking the fingerprint has already brought the jars into the file cache. */
  @Override
  public void warmUp(Consumer<Object> sink) {}
}
