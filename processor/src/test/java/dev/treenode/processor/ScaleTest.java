package dev.treenode.processor;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.treenode.SmallStack.onSmallStack;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.CodeSizeEvaluator;

/** Large families and wide records work, on a small stack, in methods that the JIT accepts. */
class ScaleTest {
  /** HotSpot's HugeMethodLimit. */
  private static final int HUGE_METHOD = 8000;

  private static final String FAMILY =
      """
      @dev.treenode.TreeNodeClass
      public sealed interface Big extends BigOps {
        enum Leaf implements Big { PLAIN, WITH_BODY {} }
      %s}
      """;

  /** Chains one node of each record, and runs a visitor, a scanner and a rewriter over them. */
  private static final String FAMILY_CHECK =
      """
      import static com.google.common.truth.Truth.assertThat;

      import java.lang.reflect.Proxy;
      import java.util.ArrayList;
      import java.util.List;

      public class Check {
        @SuppressWarnings("unchecked")
        public static void run() throws ReflectiveOperationException {
          BigVisitor<String> names = (BigVisitor<String>) Proxy.newProxyInstance(
              Big.class.getClassLoader(), new Class<?>[] {BigVisitor.class}, (p, m, a) -> m.getName());
          BigContextVisitor<String, String> suffixed = (BigContextVisitor<String, String>) Proxy.newProxyInstance(
              Big.class.getClassLoader(), new Class<?>[] {BigContextVisitor.class}, (p, m, a) -> m.getName() + a[1]);
          Big tree = Big.Leaf.WITH_BODY;
          assertThat(tree.accept(names)).isEqualTo("visitLeaf");
          for (int i = 0; i <= %1$d; i++) {
            tree = (Big) Class.forName("Big$R" + i).getConstructors()[0].newInstance(i, tree);
            assertThat(tree.accept(names)).isEqualTo("visitR" + i);
            assertThat(tree.accept(suffixed, "!")).isEqualTo("visitR" + i + "!");
            assertThat(tree.nodeName()).isEqualTo("R" + i);
          }

          List<String> seen = new ArrayList<>();
          new BigScanner() {
            @Override protected void enterR%1$d(Big.R%1$d node) { seen.add("top"); }
            @Override protected void enterLeaf(Big.Leaf node) { seen.add("leaf"); }
            @Override protected void exitR0(Big.R0 node) { seen.add("bottom"); }
          }.scan(tree);
          assertThat(seen).containsExactly("top", "leaf", "bottom").inOrder();

          Big rewritten = new BigRewriter() {
            @Override protected Big exitLeaf(Big.Leaf node) { return Big.Leaf.PLAIN; }
          }.rewrite(tree);
          assertThat(rewritten.treeSize()).isEqualTo(%1$d + 2);
          assertThat(rewritten.structurallyEquals(tree)).isFalse();
          assertThat(rewritten.structurallyEquals(tree.transformUp(Big.Leaf.class, leaf -> Big.Leaf.PLAIN))).isTrue();
        }
      }
      """;

  private static final String WIDE_CHECK =
      """
      import static com.google.common.truth.Truth.assertThat;

      import java.util.*;

      public class Check {
        static Wide over(Wide n) { return new Wide(%s); }

        public static void run() {
          Wide leaf = over(null);
          dev.treenode.processor.Laws.hold(over(leaf).withC199(1), 160);

          Wide deep = leaf;
          for (int i = 0; i < 500; i++) {
            deep = leaf.withC0(deep);
          }
          Wide changed = deep.transformUp(node -> node.withC199(1));
          assertThat(changed.map(Wide::c199)).isEqualTo(Collections.nCopies(501, 1));
          assertThat(changed.transformDown(node -> node.withC199(0)).structurallyEquals(deep)).isTrue();
        }
      }
      """;

  /** The sizes lie on both sides of each change of dispatch; the enum is one case more. */
  @ParameterizedTest(name = "{1} records, one in {2} annotated, on {0}")
  @CsvSource({"JAVAC, 100, 1", "JAVAC, 47, 0", "ECJ, 48, 8"})
  void aLargeFamilyIsDispatchedEverywhere(Toolchain toolchain, int records, int oneIn)
      throws Exception {
    String declarations =
        join(
            records,
            "",
            i ->
                oneIn > 0 && i % oneIn == 0
                    ? "@dev.treenode.TreeNodeClass record R%1$s(int id, Big next) implements Big, BigR%1$sOps {}\n"
                        .formatted(i)
                    : "record R%s(int id, Big next) implements Big {}\n".formatted(i));
    String family = FAMILY.formatted(declarations);
    if (oneIn == 1) {
      family =
          family.replace(
              "enum Leaf implements Big",
              "@dev.treenode.TreeNodeClass enum Leaf implements Big, BigLeafOps");
    }

    check(toolchain, "Big", family, FAMILY_CHECK.formatted(records - 1));
  }

  @Test
  @Tag("slow")
  void aThousandRecordsAreDispatchedEverywhere() throws Exception {
    aLargeFamilyIsDispatchedEverywhere(Toolchain.JAVAC, 1000, 0);
  }

  @ParameterizedTest
  @EnumSource
  void aRecordOfTwoHundredComponentsObeysTheLaws(Toolchain toolchain) throws Exception {
    List<String> types =
        List.of("Wide", "List<Wide>", "Optional<Wide>", "Map<String, Wide>", "int");
    List<String> values =
        List.of(
            "n",
            "Collections.singletonList(n)",
            "Optional.ofNullable(n)",
            "Collections.singletonMap(\"k\", n)",
            "0");

    check(
        toolchain,
        "Wide",
        "import java.util.*; @dev.treenode.TreeNodeClass public record Wide(%s) implements WideOps {}"
            .formatted(join(200, ", ", i -> types.get(i % 5) + " c" + i)),
        WIDE_CHECK.formatted(join(200, ", ", i -> values.get(i % 5))));
  }

  @Test
  void aLargeFamilyDoesNotTakeANodeForItsAbstractSuperclass() throws Exception {
    check(
        Toolchain.JAVAC,
        "Big",
        """
        @dev.treenode.TreeNodeClass(cases = {Big.Name.class, Big.Wrapper.class%s})
        public interface Big {
          abstract class Name implements Big {}
          final class Wrapper extends Name {
            final Big inner;
            Wrapper(Big inner) { this.inner = inner; }
          }
          %s
        }
        """
            .formatted(
                join(50, "", i -> ", Big.R" + i + ".class"),
                join(50, "\n", i -> "record R" + i + "(Big next) implements Big {}")),
        """
        import static com.google.common.truth.Truth.assertThat;

        public class Check {
          public static void run() {
            Big tree = new Big.R7(new Big.Wrapper(new Big.Name() {}));
            assertThat(BigTrees.of(tree).treeSize()).isEqualTo(3);
          }
        }
        """);
  }

  @Test
  void aFolderOfWideRecordsFitsASmallStack() throws Exception {
    check(
        Toolchain.JAVAC,
        "Big",
        "@dev.treenode.TreeNodeClass public sealed interface Big { record Wide(%s) implements Big {} }"
            .formatted(join(200, ", ", i -> "Big c" + i)),
        """
        import static com.google.common.truth.Truth.assertThat;

        public class Check implements BigFolder<Integer> {
          @Override
          public Integer foldWide(Big.Wide node, %s) { return c199 == null ? 1 : c199 + 1; }

          public static void run() {
            Big tree = null;
            for (int i = 0; i < 500; i++) {
              tree = new Big.Wide(%stree);
            }
            assertThat(new Check().fold(tree)).isEqualTo(500);
          }
        }
        """
            .formatted(join(200, ", ", i -> "Integer c" + i), "null, ".repeat(199)));
  }

  private static String join(int count, String separator, IntFunction<String> part) {
    return IntStream.range(0, count).mapToObj(part).collect(Collectors.joining(separator));
  }

  private static void check(Toolchain toolchain, String name, String source, String check)
      throws Exception {
    Build build =
        Build.of(toolchain, Build.save(Map.of(name + ".java", source, "Check.java", check)))
            .clean();

    onSmallStack(
        () -> {
          build.run("Check");
          return null;
        });

    assertThat(build.generated()).isNotEmpty();
    for (Path file : Build.filesIn(build.classes())) {
      assertWithMessage("the largest method of %s", file)
          .that(largestMethod(Files.readAllBytes(file)))
          .isLessThan(HUGE_METHOD);
    }
  }

  /** Returns an upper bound, in bytes. */
  private static int largestMethod(byte[] classFile) {
    int[] largest = {0};
    ClassVisitor sizes =
        new ClassVisitor(Opcodes.ASM9) {
          @Override
          public MethodVisitor visitMethod(
              int access, String name, String descriptor, String signature, String[] exceptions) {
            return new CodeSizeEvaluator(null) {
              @Override
              public void visitEnd() {
                // A static initialiser runs once, so the JIT never needs it.
                largest[0] = Math.max(largest[0], name.equals("<clinit>") ? 0 : getMaxSize());
              }
            };
          }
        };
    new ClassReader(classFile).accept(sizes, ClassReader.SKIP_DEBUG);
    return largest[0];
  }
}
