package dev.treenode.toolchain;

import dev.treenode.docs.Page;
import java.io.IOException;

/** The sample that most toolchains are given to build. */
final class Quickstart {
  static final String SOURCES = "samples/quickstart/src/main/java";
  static final String MAIN = "dev.treenode.samples.quickstart.Main";

  private Quickstart() {}

  /** Returns what its README says that it prints. */
  static String output() throws IOException {
    return Page.read("samples/quickstart/README.md").block("Run it", "text");
  }
}
