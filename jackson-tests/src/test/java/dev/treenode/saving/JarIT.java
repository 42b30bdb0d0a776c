package dev.treenode.saving;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.Jars;
import dev.treenode.docs.Checkout;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JarIT {
  static Path jar(String module) {
    return Checkout.ROOT.resolve(
        "%s/target/treenode-%s-%s.jar"
            .formatted(module, module, System.getProperty("treenode.version")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"format", "jackson", "jackson3"})
  void eachJarCarriesTheLicence(String module) throws IOException {
    for (Path jar : Jars.withSourcesAndJavadoc(jar(module))) {
      assertThat(Jars.text(jar, "META-INF/LICENSE"))
          .isEqualTo(Files.readString(Checkout.ROOT.resolve("LICENSE")));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"format", "jackson", "jackson3"})
  void jdepsSeesNoUseOfJSpecify(String module) throws IOException {
    StringWriter report = new StringWriter();
    PrintWriter out = new PrintWriter(report);

    // Named alone, the jar would be read as a module, and its dependencies would have to be there.
    ToolProvider.findFirst("jdeps")
        .orElseThrow()
        .run(out, out, "-cp", jar(module).toString(), "-include", "dev.treenode.*");

    assertThat(report.toString()).contains("java.lang");
    assertThat(report.toString()).doesNotContain("org.jspecify");
  }
}
