package dev.treenode.core;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.treenode.TreeNode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Scans bytecode. The call sites that javac makes for lambdas and concatenation are not ours. */
class NoReflectionTest {
  /** These test a value or name a class; none reaches a member. */
  private static final Set<String> ALLOWED_ON_CLASS =
      Set.of(
          "isInstance",
          "cast",
          "getName",
          "getTypeName",
          "isPrimitive",
          "isArray",
          "isInterface",
          "getModifiers",
          "isAssignableFrom",
          "desiredAssertionStatus");

  private static final List<String> FORBIDDEN =
      List.of(
          "java/lang/reflect/",
          "java/lang/invoke/",
          "java/util/ServiceLoader",
          "java/lang/ClassLoader",
          "java/lang/ClassValue",
          "sun/",
          "jdk/internal/");

  @Test
  void theRuntimeUsesNoneButToNoticeStaleCodeAsAFamilyIsLoaded() throws Exception {
    assertClean(TreeNode.class, "", "(?!Assumptions\\.).*", 40);
  }

  @Test
  void generatedCodeUsesNone() throws Exception {
    assertClean(
        Expr.class,
        "dev/treenode/core",
        "(TreeNode_.*|.*(Ops|Visitor|Scanner|Rewriter)(\\$.*)?)\\.class",
        60);
  }

  @Test
  void theScanFindsReflectionWhereThereIsSome() throws IOException {
    try (InputStream naive = Naive.class.getResourceAsStream("Naive.class")) {
      assertThat(forbiddenCalls(naive.readAllBytes()))
          .containsAtLeast(
              "java/lang/Class.getRecordComponents", "java/lang/reflect/Method.invoke");
    }
  }

  private static void assertClean(Class<?> neighbour, String folder, String names, int atLeast)
      throws Exception {
    Path location = Path.of(neighbour.getProtectionDomain().getCodeSource().getLocation().toURI());
    try (FileSystem jar = Files.isDirectory(location) ? null : FileSystems.newFileSystem(location);
        Stream<Path> files =
            Files.walk((jar == null ? location : jar.getPath("/")).resolve(folder))) {
      List<Path> classes =
          files
              .filter(
                  file ->
                      file.toString().endsWith(".class")
                          && file.getFileName().toString().matches(names))
              .toList();
      assertThat(classes.size()).isAtLeast(atLeast);
      for (Path file : classes) {
        assertWithMessage("%s", file).that(forbiddenCalls(Files.readAllBytes(file))).isEmpty();
      }
    }
  }

  private static Set<String> forbiddenCalls(byte[] bytecode) {
    Set<String> found = new TreeSet<>();
    MethodVisitor calls =
        new MethodVisitor(Opcodes.ASM9) {
          @Override
          public void visitMethodInsn(
              int opcode, String owner, String name, String descriptor, boolean isInterface) {
            if (owner.equals("java/lang/Class")
                ? !ALLOWED_ON_CLASS.contains(name)
                : FORBIDDEN.stream().anyMatch(owner::startsWith)) {
              found.add(owner + "." + name);
            }
          }

          @Override
          public void visitInvokeDynamicInsn(
              String name, String descriptor, Handle bootstrap, Object... arguments) {
            for (Object argument : arguments) {
              if (argument instanceof Handle reference) {
                visitMethodInsn(
                    0, reference.getOwner(), reference.getName(), reference.getDesc(), false);
              }
            }
          }
        };
    new ClassReader(bytecode)
        .accept(
            new ClassVisitor(Opcodes.ASM9) {
              @Override
              public MethodVisitor visitMethod(
                  int access,
                  String name,
                  String descriptor,
                  String signature,
                  String[] exceptions) {
                return calls;
              }
            },
            0);
    return found;
  }
}
