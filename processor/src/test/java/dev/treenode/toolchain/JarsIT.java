package dev.treenode.toolchain;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleDescriptor.Requires;
import java.lang.module.ModuleFinder;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;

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
        .containsExactly("dev.treenode.processor", "dev.treenode.processor.javapoet");
  }

  @Test
  void theJavadocShowsOnlyTheApi() throws IOException {
    assumeTrue(System.getProperty("maven.javadoc.skip") == null, "No Javadoc was built");

    List<String> pages = entries(Packaged.jar("runtime", "-javadoc"));

    assertThat(pages).contains("dev.treenode/dev/treenode/TreeNode.html");
    assertThat(pages.stream().filter(page -> page.matches(".*/(internal|spi)/.*")).toList())
        .isEmpty();
  }

  private static ModuleDescriptor descriptor(Path jar) {
    return ModuleFinder.of(jar).findAll().iterator().next().descriptor();
  }

  private static List<String> entries(Path jar) throws IOException {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      return zip.stream().map(ZipEntry::getName).toList();
    }
  }
}
