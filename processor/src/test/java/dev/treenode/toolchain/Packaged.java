package dev.treenode.toolchain;

import dev.treenode.docs.Checkout;
import java.nio.file.Path;

/** The jars that this build has packaged. */
final class Packaged {
  static final String VERSION = System.getProperty("treenode.version");
  static final Path RUNTIME = jar("runtime", "");
  static final Path PROCESSOR = jar("processor", "");

  private Packaged() {}

  static Path jar(String module, String suffix) {
    return Checkout.ROOT.resolve(
        "%s/target/treenode-%s-%s%s.jar".formatted(module, module, VERSION, suffix));
  }
}
