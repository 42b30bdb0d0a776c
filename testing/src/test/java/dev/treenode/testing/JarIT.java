package dev.treenode.testing;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.treenode.Jars;
import dev.treenode.TreeView;
import dev.treenode.docs.Checkout;
import java.io.File;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.opentest4j.AssertionFailedError;

class JarIT {
  private static final Path JAR = Path.of(System.getProperty("packaged.jar"));

  @TempDir Path classes;

  private static String locationOf(Class<?> type) throws Exception {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI()).toString();
  }

  private static String run(String tool, String... arguments) {
    StringWriter log = new StringWriter();
    PrintWriter out = new PrintWriter(log);
    int status = ToolProvider.findFirst(tool).orElseThrow().run(out, out, arguments);
    assertWithMessage("%s", log).that(status).isEqualTo(0);
    return log.toString();
  }

  private static String java(String... arguments) throws Exception {
    List<String> command = new ArrayList<>(List.of(arguments));
    command.add(0, Path.of(System.getProperty("java.home"), "bin", "java").toString());
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertWithMessage("%s", output).that(process.waitFor()).isEqualTo(0);
    return output;
  }

  @Test
  void itWorksOnTheModulePathAndOnTheClassPathWithOnlyItsTwoDependencies() throws Exception {
    String libraries =
        String.join(
            File.pathSeparator,
            JAR.toString(),
            locationOf(TreeView.class),
            locationOf(AssertionFailedError.class));
    String sources = "src/test/resources/module/";
    run(
        "javac",
        "--module-path=" + libraries,
        "--processor-path=" + System.getProperty("java.class.path"),
        "-d",
        classes.toString(),
        sources + "module-info.java",
        sources + "shop/open/Label.java",
        sources + "shop/closed/Main.java");
    String path = libraries + File.pathSeparator + classes;
    String reduced = "new Main.Screw(List.of(new Label(\"a\")))";

    String asModules = java("-p", path, "-m", "shop/shop.closed.Main");
    assertThat(asModules).contains("add \"opens shop.closed;\" to the declaration of module shop");
    assertThat(asModules).contains(reduced);

    String asJars = java("-cp", path, "shop.closed.Main");
    assertThat(asJars).contains("size 20");
    assertThat(asJars).contains(reduced);
  }

  @Test
  void itUsesOnlyThePublicApi() {
    String uses = run("jdeps", "-cp", JAR.toString(), "-include", "dev.treenode.testing.*");
    assertThat(uses).contains("dev.treenode.grammar");
    assertThat(uses).doesNotContainMatch("dev.treenode.(spi|internal)|org.jspecify");
  }

  @Test
  void eachJarCarriesTheLicence() throws Exception {
    for (Path jar : Jars.withSourcesAndJavadoc(JAR)) {
      assertThat(Jars.text(jar, "META-INF/LICENSE"))
          .isEqualTo(Files.readString(Checkout.ROOT.resolve("LICENSE")));
    }
  }
}
