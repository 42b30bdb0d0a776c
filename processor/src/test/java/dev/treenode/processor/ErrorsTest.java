package dev.treenode.processor;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.CompilationSubject;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import dev.treenode.processor.diagnostics.Message;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.element.TypeElement;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/**
 * In each file of {@code errors}, a comment {@code // [treenode:tag] text} gives an error of the
 * next line of code. The compiler may add nothing, except on a line that ends in {@code // and its
 * own}.
 */
class ErrorsTest {
  private static final String PREFIX = "[treenode:";
  private static final String DIR =
      "@dev.treenode.TreeNodeClass record Dir(java.util.List<Dir> entries) implements DirOps {}";

  @TestFactory
  List<DynamicTest> eachMistakeGivesItsErrorsAndNoOthers() throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    for (Toolchain toolchain : Toolchain.values()) {
      for (Path fixture : fixtures()) {
        String name = fixture.getParent().getFileName() + " on " + toolchain;
        tests.add(dynamicTest(name, () -> check(toolchain, fixture)));
      }
    }
    return tests;
  }

  private static void check(Toolchain toolchain, Path fixture) throws IOException {
    List<String> lines = Files.readAllLines(fixture);
    // ECJ gives no place for an error on a record, which is why the texts repeat the names.
    boolean placed = toolchain == Toolchain.JAVAC;
    List<String> expected = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      if (lines.get(i).contains(PREFIX)) {
        String text = lines.get(i).substring(lines.get(i).indexOf(PREFIX));
        int next = i + 1;
        while (lines.get(next).contains(PREFIX)) {
          next++;
        }
        expected.add(placed ? (next + 1) + ": " + text : text);
      }
    }

    List<String> actual = new ArrayList<>();
    for (Build.Report error : Build.of(toolchain, List.of(fixture)).errors()) {
      boolean inFixture = error.file().endsWith("Input.java");
      if (error.text().startsWith(PREFIX)) {
        actual.add(placed && inFixture ? error.line() + ": " + error.text() : error.text());
      } else if (!inFixture || !lines.get((int) error.line() - 1).endsWith("// and its own")) {
        actual.add(error.toString());
      }
    }

    assertThat(expected).isNotEmpty();
    assertThat(actual).containsExactlyElementsIn(expected);
  }

  @Test
  void generatedSourcesAmongTheInputsAreNamedAsTheCause() throws IOException {
    List<Path> sources = new ArrayList<>(Build.save(Map.of("Dir.java", DIR)));
    sources.addAll(
        Build.filesIn(Build.of(Toolchain.JAVAC, sources).directory().resolve("generated")));

    List<Build.Report> errors = Build.of(Toolchain.JAVAC, sources).errors();

    assertThat(errors).hasSize(1);
    assertThat(errors.get(0).text())
        .matches(
            "\\[treenode:cannot-write] The code for Dir could not be written: .*DirOps.*\\. Check the output directory, and delete what an earlier build generated\\.");
  }

  @Test
  void aFailureOfTheProcessorIsAnErrorAndNotAStackTrace() {
    JavaFileObject source = JavaFileObjects.forSourceString("Dir", DIR);

    Compilation compilation = Compiler.javac().withProcessors(new WithoutFiler()).compile(source);

    CompilationSubject.assertThat(compilation)
        .hadErrorContaining(
            "[treenode:internal] Generating code for Dir failed: java.lang.IllegalStateException: no filer. Please report this with the type's source.")
        .inFile(source)
        .onLine(1);
    assertThat(compilation.errors().stream().filter(e -> e.getMessage(null).contains(PREFIX)))
        .hasSize(1);
  }

  @Test
  void theManualListsExactlyTheTagsThatExist() throws IOException {
    List<String> listed =
        Pattern.compile("(?m)^\\| `([a-z-]+)` \\|")
            .matcher(Files.readString(Path.of("../docs/errors.md")))
            .results()
            .map(row -> row.group(1))
            .toList();

    assertThat(listed)
        .containsExactlyElementsIn(
            Stream.of(Message.values()).map(Message::tag).distinct().toList());
  }

  @Test
  void everyTagHasATest() throws IOException {
    // An error that needs two compilations has no fixture.
    StringBuilder tested =
        new StringBuilder(
            Files.readString(
                Path.of("src/test/java/dev/treenode/processor/CompiledTypesTest.java")));
    for (Path fixture : fixtures()) {
      tested.append(Files.readString(fixture));
    }

    assertThat(
            Stream.of(Message.values())
                .filter(message -> tested.indexOf(PREFIX + message.tag() + "]") < 0))
        .containsExactly(Message.CANNOT_WRITE, Message.INTERNAL);
  }

  private static List<Path> fixtures() throws IOException {
    return Build.filesIn(Build.FIXTURES.resolve("errors"));
  }

  /** Runs the processor in an environment that throws when asked for its filer. */
  @SupportedAnnotationTypes("*")
  private static final class WithoutFiler extends AbstractProcessor {
    private final TreeNodeProcessor processor = new TreeNodeProcessor();

    @Override
    public synchronized void init(ProcessingEnvironment real) {
      super.init(real);
      processor.init(
          (ProcessingEnvironment)
              Proxy.newProxyInstance(
                  getClass().getClassLoader(),
                  new Class<?>[] {ProcessingEnvironment.class},
                  (proxy, method, arguments) -> {
                    if (method.getName().equals("getFiler")) {
                      throw new IllegalStateException("no filer");
                    }
                    return method.invoke(real, arguments);
                  }));
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      processor.process(annotations, round);
      return false;
    }
  }
}
