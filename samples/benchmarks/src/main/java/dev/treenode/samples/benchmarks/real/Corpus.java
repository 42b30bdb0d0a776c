package dev.treenode.samples.benchmarks.real;

import dev.treenode.samples.benchmarks.families.RealFamilies;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** A project's source as trees, one for each file. They are parsed once, and kept in a file. */
public enum Corpus {
  /** Apache Flink's table planner and common types. */
  JAVA(Sources.JAVA, FromJavac.class),
  /** The same, in a family whose slots take a node of any sort. */
  ONE_SORT_JAVA(Sources.JAVA, FromJavac.class),
  /** Apache ECharts. */
  JAVASCRIPT(Sources.JAVASCRIPT, FromRhino.class);

  private final Sources sources;
  private final Class<?> converter;

  Corpus(Sources sources, Class<?> converter) {
    this.sources = sources;
    this.converter = converter;
  }

  /** Returns the middle part of a row's name, such as {@code real-java}. */
  public String label() {
    return "real-" + name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Returns this language's family in a style, such as {@code sealed} or {@code visited}. */
  public RealModel<?> model(String style) {
    return RealFamilies.model(style, name().toLowerCase(Locale.ROOT).replace("_", ""));
  }

  /** Builds the trees from the records of one of this language's families. */
  @SuppressWarnings("unchecked") // The model makes its own nodes.
  public <T> List<T> trees(RealModel<T> model) {
    return (List<T>) SyntaxFile.read(saved(), model);
  }

  /** Returns the number of nodes in all the trees, by which every subject's time is divided. */
  public int nodes() {
    RealModel<?> model = model("visited");
    int[] count = {0};
    SyntaxFile.read(
        saved(),
        (type, parts) -> {
          Object made = model.make(type, parts);
          count[0] += model.isNode(made) ? 1 : 0;
          return made;
        });
    return count[0];
  }

  /** Parses the source, unless that has been done with the same jars and the same converter. */
  public void prepare() {
    var unused = saved();
  }

  private byte[] saved() {
    try {
      Path file = Sources.target().resolve("trees").resolve(label() + "-" + version());
      if (!Files.exists(file)) {
        Path part = Files.createTempFile(Files.createDirectories(file.getParent()), "part", "");
        Files.move(
            Files.write(part, SyntaxFile.write(parse())), file, StandardCopyOption.ATOMIC_MOVE);
      }
      return Files.readAllBytes(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private List<Syntax> parse() {
    return this == JAVASCRIPT
        ? FromRhino.convert(sources.files())
        : FromJavac.convert(JavacTrees.parse());
  }

  private String version() throws IOException {
    int hash = sources.jars().stream().map(jar -> jar.getFileName().toString()).toList().hashCode();
    for (Class<?> code : List.of(converter, SyntaxFile.class, Sources.class)) {
      try (InputStream bytes = code.getResourceAsStream(code.getSimpleName() + ".class")) {
        hash = 31 * hash + Arrays.hashCode(bytes.readAllBytes());
      }
    }
    return Integer.toHexString(hash);
  }
}
