package dev.treenode.processor;

import com.palantir.javapoet.ClassName;
import dev.treenode.processor.write.SourceFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.SourceVersion;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/**
 * Makes up for what Eclipse's builder, which VS Code uses too, does unlike a compiler.
 *
 * <ul>
 *   <li>It shows a processor only the files that it compiles, and does not compile a root again
 *       when a record in another file changes. So every build reads each family again from its
 *       class files.
 *   <li>It drops an error on a record, and keeps one on a file until that very file is compiled. So
 *       an error that depends on other files stands on a generated type, which changes with them.
 *   <li>It lists only the types of a package that happen to be loaded. So its Java model is asked.
 * </ul>
 */
final class EclipseBuilder {
  private final ProcessingEnvironment environment;

  private EclipseBuilder(ProcessingEnvironment environment) {
    this.environment = environment;
  }

  /** Returns null for any other compiler, ECJ on the command line included. */
  static @Nullable EclipseBuilder of(ProcessingEnvironment environment) {
    return environment.getClass().getName().startsWith("org.eclipse.jdt.internal.apt.pluggable.")
        ? new EclipseBuilder(environment)
        : null;
  }

  /**
   * Returns the simple names of the files that earlier builds generated, by their origins' names.
   */
  Map<String, Set<String>> generatedFiles() throws IOException {
    Map<String, Set<String>> byOrigin = new TreeMap<>();
    Path folder = generated();
    if (Files.isDirectory(folder)) {
      try (Stream<Path> files = Files.walk(folder)) {
        for (Path file : files.filter(each -> each.toString().endsWith(".java")).toList()) {
          String name = file.getFileName().toString().split("\\.", -1)[0];
          try (Stream<String> lines = Files.lines(file, StandardCharsets.ISO_8859_1)) {
            lines
                .findFirst()
                .flatMap(SourceFiles::originIn)
                .ifPresent(
                    origin -> byOrigin.computeIfAbsent(origin, key -> new TreeSet<>()).add(name));
          }
        }
      }
    }
    return byOrigin;
  }

  /** Whether an earlier build has generated just this text for a type. */
  boolean hasGenerated(ClassName name, String source) throws IOException {
    Path file = generated().resolve(name.canonicalName().replace('.', '/') + ".java");
    return Files.exists(file) && Files.readString(file, StandardCharsets.ISO_8859_1).equals(source);
  }

  private Path generated() throws IOException {
    return Path.of(
            environment.getFiler().getResource(StandardLocation.SOURCE_OUTPUT, "", "any").toUri())
        .resolve("..")
        .normalize();
  }

  /** Returns the simple names of a package's files. The processor cannot link to Eclipse's API. */
  Set<String> typesIn(String packageName) {
    Set<String> names = new TreeSet<>();
    try {
      Object project = environment.getClass().getMethod("getJavaProject").invoke(environment);
      for (Object root : (Object[]) call(project, "IJavaProject", "getAllPackageFragmentRoots")) {
        Object fragment = call(root, "IPackageFragmentRoot", "getPackageFragment", packageName);
        if ((Boolean) call(fragment, "IJavaElement", "exists")) {
          for (Object file : (Object[]) call(fragment, "IParent", "getChildren")) {
            names.add(((String) call(file, "IJavaElement", "getElementName")).split("\\.", -1)[0]);
          }
        }
      }
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("Eclipse did not list the package " + packageName, e);
    }
    names.removeIf(name -> name.contains("$") || !SourceVersion.isName(name));
    return names;
  }

  private static Object call(Object target, String api, String method, String... arguments)
      throws ReflectiveOperationException {
    Class<?>[] parameters = Stream.of(arguments).map(String::getClass).toArray(Class<?>[]::new);
    return Class.forName("org.eclipse.jdt.core." + api, false, target.getClass().getClassLoader())
        .getMethod(method, parameters)
        .invoke(target, (Object[]) arguments);
  }
}
