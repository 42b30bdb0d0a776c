package dev.treenode.processor;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;

/** Holds the processor to the packages that docs/architecture.md describes. */
class PackagesTest {
  private static final String PREFIX = "dev/treenode/processor/";
  private static final String TOP = "";

  private static final Map<String, List<String>> MAY_USE =
      Map.ofEntries(
          Map.entry("model", List.of()),
          Map.entry("diagnostics", List.of()),
          Map.entry("types", List.of("model", "diagnostics")),
          Map.entry("read", List.of("model", "diagnostics", "types")),
          Map.entry("write", List.of("model")),
          Map.entry(TOP, List.of("model", "diagnostics", "types", "read", "write")));

  @Test
  void eachPackageUsesOnlyThoseBelowIt() throws IOException {
    assertThat(
            uses(
                (user, used) ->
                    used.startsWith(PREFIX)
                        && !packageOf(used).equals(user)
                        && !MAY_USE.get(user).contains(packageOf(used))))
        .isEmpty();
    assertThat(uses((user, used) -> used.startsWith(PREFIX + "read/"))).isNotEmpty();
  }

  @Test
  void theModelAndTheWritersNeverSeeTheCompilersElements() throws IOException {
    assertThat(
            uses(
                (user, used) ->
                    List.of("model", "write").contains(user)
                        && used.startsWith("javax/lang/model/")
                        && !used.endsWith("/Modifier")))
        .isEmpty();
  }

  @Test
  void onlyTheTopPackageTalksToTheBuild() throws IOException {
    assertThat(
            uses(
                (user, used) ->
                    !user.equals(TOP) && used.startsWith("javax/annotation/processing/")))
        .isEmpty();
  }

  @Test
  void theTopPackageHasOnePublicClass() throws IOException {
    assertThat(
            classes().stream()
                .filter(each -> (each.getAccess() & Opcodes.ACC_PUBLIC) != 0)
                .map(ClassReader::getClassName)
                .filter(name -> packageOf(name).equals(TOP)))
        .containsExactly(PREFIX + "TreeNodeProcessor");
  }

  /** Returns each use that passes a test of the user's package and the used class. */
  private static List<String> uses(BiPredicate<String, String> test) throws IOException {
    List<String> found = new ArrayList<>();
    for (ClassReader user : classes()) {
      Remapper recorder =
          new Remapper(Opcodes.ASM9) {
            @Override
            public String map(String used) {
              if (test.test(packageOf(user.getClassName()), used)) {
                found.add(user.getClassName() + " uses " + used);
              }
              return used;
            }
          };
      user.accept(new ClassRemapper(new ClassWriter(0), recorder), 0);
    }
    return found;
  }

  private static List<ClassReader> classes() throws IOException {
    List<ClassReader> classes = new ArrayList<>();
    for (Path file : Build.filesIn(Path.of("target/classes", PREFIX))) {
      classes.add(new ClassReader(Files.readAllBytes(file)));
    }
    return classes;
  }

  private static String packageOf(String name) {
    return name.substring(PREFIX.length(), Math.max(PREFIX.length(), name.lastIndexOf('/')));
  }
}
