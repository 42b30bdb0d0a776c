package dev.treenode.jackson;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.Jars;
import dev.treenode.docs.Checkout;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;

class JarIT {
  private static final Path JAR = Path.of(System.getProperty("packaged.jar"));

  @Test
  void eachJarCarriesTheLicence() throws IOException {
    for (Path jar : Jars.withSourcesAndJavadoc(JAR)) {
      assertThat(Jars.text(jar, "META-INF/LICENSE"))
          .isEqualTo(Files.readString(Checkout.ROOT.resolve("LICENSE")));
    }
  }

  @Test
  void jdepsSeesNoUseOfJSpecify() throws IOException {
    StringWriter report = new StringWriter();
    PrintWriter out = new PrintWriter(report);

    // Named alone, the jar would be read as a module, and its dependencies would have to be there.
    ToolProvider.findFirst("jdeps")
        .orElseThrow()
        .run(out, out, "-cp", JAR.toString(), "-include", "dev.treenode.*");

    assertThat(report.toString()).contains("com.fasterxml.jackson.databind");
    assertThat(report.toString()).doesNotContain("org.jspecify");
  }
}
