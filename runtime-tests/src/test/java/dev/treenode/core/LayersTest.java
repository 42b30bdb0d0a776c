package dev.treenode.core;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.treenode.docs.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;

/** Holds the runtime to the layers that docs/architecture.md describes. */
class LayersTest {
  private static final String PREFIX = "dev/treenode/";

  /** From the bottom up. A class may use its own layer and those below. */
  private static final List<Pattern> LAYERS =
      Stream.of(
              "spi/\\w+|print/PrintOptions|(?!.*View|TreeNode$|TreeFamily)\\w+",
              "internal/\\w+",
              "internal/text/\\w+",
              "grammar/\\w+",
              "\\w*View|TreeNode|TreeFamily",
              "print/TreeDiff",
              "visit/\\w+",
              "walk/\\w+",
              "scope/\\w+",
              "rules/(index|fusion)/\\w+",
              "rules/\\w+",
              "search/\\w+")
          .map(Pattern::compile)
          .toList();

  @TempDir static Path classes;
  private static final List<String> warnings = new ArrayList<>();

  @BeforeAll
  static void compileTheRuntimeAsAModule() throws Exception {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    Path jspecify =
        Path.of(Nullable.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    List<String> options =
        List.of(
            "-proc:none",
            "-Xlint:exports",
            "-Xmaxwarns",
            "10000",
            "-p",
            jspecify.toString(),
            "-d",
            classes.toString());
    try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, UTF_8)) {
      var sources =
          files.getJavaFileObjectsFromPaths(
              filesIn(Checkout.ROOT.resolve("runtime/src/main/java")));
      assertThat(compiler.getTask(null, files, diagnostics, options, null, sources).call())
          .isTrue();
    }
    diagnostics.getDiagnostics().forEach(each -> warnings.add(each.getMessage(Locale.ROOT)));
  }

  /** The lint also wants JSpecify to be transitive, which would force it on users' modules. */
  @Test
  void noExportedSignatureNamesAHiddenType() {
    assertThat(warnings).isNotEmpty();
    assertThat(warnings.stream().filter(each -> !each.contains("org.jspecify"))).isEmpty();
  }

  @Test
  void noClassUsesALayerAboveItsOwn() throws IOException {
    List<String> upward = new ArrayList<>();
    for (Path file : filesIn(classes.resolve(PREFIX))) {
      ClassReader reader = new ClassReader(Files.readAllBytes(file));
      String user = reader.getClassName();
      Remapper uses =
          new Remapper(Opcodes.ASM9) {
            @Override
            public String map(String used) {
              if (used.startsWith(PREFIX) && !user.endsWith("-info") && layer(used) > layer(user)) {
                upward.add(user + " uses " + used);
              }
              return used;
            }
          };
      reader.accept(new ClassRemapper(new ClassWriter(0), uses), 0);
    }
    assertThat(upward.stream().distinct()).isEmpty();
  }

  @Test
  void theEnginesAreBelowTheSupertype() {
    assertThat(layer(PREFIX + "spi/Pass")).isLessThan(layer(PREFIX + "TreeNode"));
    assertThat(layer(PREFIX + "internal/text/Json$Open")).isLessThan(layer(PREFIX + "TreeView"));
  }

  private static int layer(String internalName) {
    String name = internalName.substring(PREFIX.length()).replaceAll("\\$.*", "");
    int layer = 0;
    while (layer < LAYERS.size() && !LAYERS.get(layer).matcher(name).matches()) {
      layer++;
    }
    assertWithMessage("%s is in no layer", name).that(layer).isLessThan(LAYERS.size());
    return layer;
  }

  private static List<Path> filesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(Files::isRegularFile).toList();
    }
  }
}
