package dev.treenode.docs;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DocsTest {
  private static final List<List<String>> javaFiles = new ArrayList<>();

  @BeforeAll
  static void readJavaFiles() throws IOException {
    for (Path file : Checkout.files(".java")) {
      javaFiles.add(Excerpts.lines(Files.readString(file)));
    }
  }

  static List<String> pages() throws IOException {
    return Checkout.files(".md").stream()
        .map(file -> Checkout.ROOT.relativize(file).toString())
        .toList();
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyJavaSnippetIsTakenFromAJavaFile(String page) throws IOException {
    assertWithMessage("Snippets of %s that no Java file has", page)
        .that(missingFrom(javaFiles, Page.read(page).blocksIn("java")))
        .isEmpty();
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyRelativeLinkResolves(String page) throws IOException {
    assertWithMessage("Broken links in %s", page).that(brokenLinks(Page.read(page))).isEmpty();
  }

  @Test
  void everyMavenSetUpIsTakenFromAProjectThatIsBuilt() throws IOException {
    List<List<String>> poms = new ArrayList<>();
    for (Path pom : Checkout.files("pom.xml")) {
      poms.add(Excerpts.lines(Files.readString(pom)));
    }
    List<String> snippets = Page.read("docs/setup.md").blocksIn("xml");

    assertThat(snippets).isNotEmpty();
    assertThat(missingFrom(poms, snippets)).isEmpty();
  }

  @Test
  void aSnippetMayOnlySkipForwardsAndWhereItSaysSo() {
    List<List<String>> files = List.of(List.of("a;", "b;", "c;"), List.of("d;"));
    List<String> wrong = List.of("a;\nc;", "c;\n// ...\na;", "c;\n// ...\nd;", "a");

    assertThat(missingFrom(files, List.of("  a;\r\nb;", "a;\n  // ...\nc;"))).isEmpty();
    assertThat(missingFrom(files, wrong)).isEqualTo(wrong);
  }

  @Test
  void aLinkToAMissingFileOrHeadingIsBroken() throws IOException {
    Page page =
        Page.parse(
            Checkout.ROOT.resolve("docs/example.md"),
            "[a](setup.md#plain-javac) [b](setup.md#ant) [c](gone.md) `d[0](e)` [f](../LICENSE)");

    assertThat(brokenLinks(page)).containsExactly("setup.md#ant", "gone.md");
  }

  private static List<String> missingFrom(List<List<String>> files, List<String> snippets) {
    return snippets.stream()
        .filter(snippet -> files.stream().noneMatch(file -> Excerpts.isIn(snippet, file)))
        .toList();
  }

  private static List<String> brokenLinks(Page page) throws IOException {
    List<String> broken = new ArrayList<>();
    for (String link : page.links()) {
      URI uri = URI.create(link);
      if (!uri.isAbsolute() && !resolves(uri, page)) {
        broken.add(link);
      }
    }
    return broken;
  }

  private static boolean resolves(URI link, Page from) throws IOException {
    Path file = link.getPath().isEmpty() ? from.file() : from.file().resolveSibling(link.getPath());
    return Files.exists(file)
        && (link.getFragment() == null
            || Page.parse(file, Files.readString(file)).anchors().contains(link.getFragment()));
  }
}
