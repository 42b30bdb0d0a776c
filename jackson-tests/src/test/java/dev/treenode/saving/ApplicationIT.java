package dev.treenode.saving;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.treenode.saving.Encoding.json;
import static dev.treenode.saving.JarIT.jar;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import dev.treenode.Jars;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Builds and runs a user's program on the packaged jars, outside the checkout. */
class ApplicationIT {
  private static final String SAVED =
      json(
          "{'@version':1,'@nodes':[{'id':1,'node':{'@type':'Main.Order.Bundle','parts':["
              + "{'@type':'Item','price':{'@type':'Cents','amount':5},'unit':'KILO'}],'codes':[7]}}],"
              + "'@root':{'@type':'Bundle','parts':[{'@ref':1},{'@ref':1},"
              + "{'@type':'Shipped','step':{'@type':'Post','town':'Ely'}}],'codes':null}}");

  private static final String CLASS_PATH = System.getProperty("java.class.path");

  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void itRunsOnTheModulePathAndTheClassPath(Jackson jackson) throws Exception {
    String jars = compile(jackson);

    assertThat(run(0, "java", "-p", path(jars, "out"), "-m", "shop/shop.Main")).isEqualTo(SAVED);
    assertThat(run(0, "java", "-cp", path(jars, "out"), "shop.Main")).isEqualTo(SAVED);
  }

  @Test
  @Tag("toolchain")
  void aJacksonThatIsTooOldIsRefusedInWords() throws Exception {
    String old = System.getProperty("too.old.jackson") + File.separator + "*";

    assertThat(run(1, "java", "-cp", path(old, compile(Jackson.TWO), "out"), "shop.Main"))
        .contains("treenode-jackson needs Jackson 2.16 or later, but found jackson-databind 2.15");
  }

  @ParameterizedTest
  @EnumSource
  @Tag("toolchain")
  void itSavesTheSameOnceProGuardHasRenamedIt(Jackson jackson) throws Exception {
    String jars = obfuscate(jackson, rules());

    assertThat(Files.readString(folder.resolve("mapping.txt")))
        .containsMatch("Order\\$Bundle -> \\S*\\$[a-z]:");
    assertThat(run(0, "java", "-cp", jars, "shop.Main")).isEqualTo(SAVED);
  }

  @Test
  @Tag("toolchain")
  void dataWhoseDeclarationIsLostIsNotSavedInAnotherForm() throws Exception {
    String jars = obfuscate(Jackson.TWO, rules().replaceAll("-keepclassmembernames.*", ""));

    assertThat(run(1, "java", "-cp", jars, "shop.Main"))
        .contains("the type arguments of Bundle.codes are unknown, as the class is obfuscated");
  }

  private static String rules() throws IOException {
    return Jars.text(jar("format"), "META-INF/proguard/treenode-format.pro");
  }

  /** Shrinks and renames the program together with treenode, and returns its class path. */
  private String obfuscate(Jackson jackson, String rules) throws Exception {
    compile(jackson);
    Files.delete(folder.resolve("out/module-info.class"));
    Files.writeString(
        folder.resolve("rules.pro"),
        rules
            + """
            -injars out
            -injars %s
            -libraryjars %s
            -libraryjars <java.home>/jmods/java.base.jmod(!**.jar;!module-info.class)
            -outjars small.jar
            -printmapping mapping.txt
            -keep class shop.Main { public static void main(java.lang.String[]); }
            """
                .formatted(
                    path(ours(jackson).map(each -> each + "(dev/**.class)").toArray()),
                    jacksonJars(jackson)));
    run(0, "java", "-cp", CLASS_PATH, "proguard.ProGuard", "@rules.pro");
    return path("small.jar", jacksonJars(jackson));
  }

  /** Compiles the program as a module, and returns the path of the jars that it needs. */
  private String compile(Jackson jackson) throws Exception {
    Files.createDirectory(folder.resolve("shop"));
    for (String file : List.of("module-info.java", "shop/Main.java")) {
      String text = Resources.toString(Resources.getResource("application/" + file), UTF_8);
      Files.writeString(folder.resolve(file), jackson == Jackson.TWO ? text : forJackson3(text));
    }
    String jars = path(path(ours(jackson).toArray()), jacksonJars(jackson));
    String processor = path(jar("processor"), jar("runtime"));
    run(
        0,
        "javac",
        "-p",
        jars,
        "-processorpath",
        processor,
        "-d",
        "out",
        "module-info.java",
        "shop/Main.java");
    return jars;
  }

  private static String forJackson3(String source) {
    return source
        .replace("com.fasterxml.jackson", "tools.jackson")
        .replace("treenode.jackson", "treenode.jackson3")
        .replace(".registerModule(module)", ".rebuild().addModule(module).build()");
  }

  private static Stream<Path> ours(Jackson jackson) {
    return Stream.of("runtime", "format", jackson == Jackson.TWO ? "jackson" : "jackson3")
        .map(JarIT::jar);
  }

  private static String jacksonJars(Jackson jackson) {
    String wanted = ".*jackson-(annotations-|(core|databind)-%d\\.)[^/\\\\]*\\.jar";
    return path(
        Stream.of(CLASS_PATH.split(File.pathSeparator))
            .filter(each -> each.matches(wanted.formatted(jackson == Jackson.TWO ? 2 : 3)))
            .toArray());
  }

  private static String path(Object... entries) {
    return Stream.of(entries).map(Object::toString).collect(Collectors.joining(File.pathSeparator));
  }

  /** Runs a tool of the JDK, which must end with a status, and returns all that it prints. */
  private String run(int status, String tool, String... arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", tool).toString());
    command.add((tool.equals("java") ? "" : "-J") + "-XX:TieredStopAtLevel=1");
    command.addAll(List.of(arguments));
    Process process =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertWithMessage(output).that(process.waitFor()).isEqualTo(status);
    return output.strip();
  }
}
