package dev.treenode.processor;

import java.util.List;
import java.util.function.Supplier;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;
import org.eclipse.jdt.internal.compiler.tool.EclipseCompiler;

/** The compilers that every fixture goes through. */
@SuppressWarnings("ImmutableEnumChecker") // Its fields hold method references and List.of.
enum Toolchain {
  /** The running JDK's, with every warning but that on fixtures sharing one file. */
  JAVAC(ToolProvider::getSystemJavaCompiler, List.of("-Xlint:all,-auxiliaryclass")),
  ECJ(EclipseCompiler::new, List.of("-" + Runtime.version().feature(), "-nowarn"));

  private final Supplier<JavaCompiler> compiler;

  private final List<String> options;

  Toolchain(Supplier<JavaCompiler> compiler, List<String> options) {
    this.compiler = compiler;
    this.options = options;
  }

  JavaCompiler compiler() {
    return compiler.get();
  }

  List<String> options() {
    return options;
  }
}
