package dev.treenode.toolchain;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.treenode.Jars;
import dev.treenode.docs.Checkout;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleDescriptor.Requires;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JarsIT {
  @Test
  void theRuntimeNeedsOnlyJavaBaseAndExportsNothingInternal() {
    ModuleDescriptor module = descriptor(Packaged.RUNTIME);

    assertThat(
            module.requires().stream()
                .filter(each -> !each.modifiers().contains(Requires.Modifier.STATIC))
                .map(Requires::name)
                .toList())
        .containsExactly("java.base");
    assertThat(module.exports().toString()).doesNotContain("internal");
  }

  @Test
  void theProcessorHasNoPackageThatCouldClashWithAnotherProcessors() {
    assertThat(descriptor(Packaged.PROCESSOR).packages())
        .containsExactly(
            "dev.treenode.processor",
            "dev.treenode.processor.javapoet",
            "dev.treenode.processor.diagnostics",
            "dev.treenode.processor.model",
            "dev.treenode.processor.read",
            "dev.treenode.processor.types",
            "dev.treenode.processor.write");
  }

  @ParameterizedTest
  @ValueSource(strings = {"runtime", "processor"})
  void eachJarCarriesTheLicence(String module) throws IOException {
    String licence = Files.readString(Checkout.ROOT.resolve("LICENSE"));

    for (Path jar : Jars.withSourcesAndJavadoc(Packaged.jar(module, ""))) {
      assertThat(Jars.text(jar, "META-INF/LICENSE")).isEqualTo(licence);
    }
  }

  @Test
  void theProcessorCreditsTheJavaPoetThatItBundles() throws IOException {
    assertThat(Jars.text(Packaged.PROCESSOR, "META-INF/NOTICE")).contains("JavaPoet");
  }

  @Test
  void theJavadocShowsOnlyTheApi() throws IOException {
    assumeTrue(System.getProperty("maven.javadoc.skip") == null, "No Javadoc was built");

    List<String> pages = Jars.entries(Packaged.jar("runtime", "-javadoc"));

    assertThat(pages).contains("dev.treenode/dev/treenode/TreeNode.html");
    assertThat(pages.stream().filter(page -> page.matches(".*/(internal|spi)/.*")).toList())
        .isEmpty();
  }

  private static ModuleDescriptor descriptor(Path jar) {
    return ModuleFinder.of(jar).findAll().iterator().next().descriptor();
  }
}
