package dev.treenode.processor;

import com.palantir.javapoet.ClassName;
import dev.treenode.processor.diagnostics.Message;
import dev.treenode.processor.diagnostics.Problem;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.types.Declarations;
import dev.treenode.processor.types.SourceName;
import dev.treenode.processor.write.SourceFile;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/** The one place that writes files. */
final class Output {
  private final ProcessingEnvironment environment;
  private final @Nullable EclipseBuilder eclipse;
  private final Map<String, Claim> claims = new HashMap<>();

  /** Eclipse may compile a type twice in one build, but creates each file only once. */
  private final Map<String, JavaFileObject> created = new HashMap<>();

  Output(ProcessingEnvironment environment, @Nullable EclipseBuilder eclipse) {
    this.environment = environment;
    this.eclipse = eclipse;
  }

  /** A file that this build generates, and the type that it is for. */
  private record Claim(ClassName name, String origin) {}

  /**
   * Writes the files of one annotated type, and returns the first clash of names, if any. If the
   * type is not being compiled, only the files that have changed are written.
   */
  List<Problem> write(TypeElement origin, boolean isCompiled, List<SourceFile> files)
      throws IOException {
    List<Problem> clashes = new ArrayList<>();
    List<Problem> byCase = new ArrayList<>();
    Elements elements = environment.getElementUtils();
    String module = SourceName.of(origin, elements).module();
    for (SourceFile file : files) {
      ClassName name = file.name();
      Claim claim = new Claim(name, origin.getQualifiedName().toString());
      Claim first = claims.computeIfAbsent(module + "/" + name.canonicalName(), key -> claim);
      Claim alike =
          claims.computeIfAbsent(
              module + " " + name.canonicalName().toLowerCase(Locale.ROOT), key -> claim);
      if (!alike.name.equals(name)) {
        byCase.add(
            Message.NAME_CASE.at(origin, origin, name.simpleName(), alike.name.simpleName()));
      }
      if (!first.equals(claim)) {
        clashes.add(Message.NAME_SHARED.at(origin, origin, first.origin, name.canonicalName()));
      } else if (Declarations.isHandWritten(elements, name, origin)) {
        clashes.add(Message.NAME_TAKEN.at(origin, origin, name.canonicalName()));
      } else {
        write(file, origin, isCompiled);
      }
      if (!clashes.isEmpty() && name.equals(Names.ops(ClassName.get(origin)))) {
        // The other files would not compile against a stranger's Ops.
        break;
      }
    }
    return (clashes.isEmpty() ? byCase : clashes).stream().limit(1).toList();
  }

  private void write(SourceFile file, TypeElement origin, boolean isCompiled) throws IOException {
    String path = inModule(file.name(), origin) + file.name().canonicalName();
    JavaFileObject target = created.get(path);
    if (eclipse != null
        && (target != null || !isCompiled)
        && eclipse.hasGenerated(file.name(), file.text())) {
      return;
    } else if (target == null) {
      // Eclipse remembers the origin from the build that compiled it.
      target =
          environment
              .getFiler()
              .createSourceFile(path, isCompiled ? new Element[] {origin} : new Element[0]);
      created.put(path, target);
    }
    try (Writer writer = target.openWriter()) {
      writer.write(file.text());
    }
  }

  /** Whether an earlier build left a top-level type's class among this project's own. */
  boolean hasClassFile(TypeElement type) {
    ClassName name = ClassName.get(type);
    try {
      environment
          .getFiler()
          .getResource(
              StandardLocation.CLASS_OUTPUT,
              inModule(name, type) + name.packageName(),
              name.simpleName() + ".class")
          .openInputStream()
          .close();
      return true;
    } catch (IOException | IllegalArgumentException absent) {
      // A module that is not being compiled is an illegal argument.
      return false;
    }
  }

  /** Only javac knows this prefix, which it needs where two modules have one package. */
  private String inModule(ClassName name, TypeElement neighbour) {
    Elements elements = environment.getElementUtils();
    String module = SourceName.of(neighbour, elements).module();
    return !module.isEmpty() && elements.getAllPackageElements(name.packageName()).size() > 1
        ? module + "/"
        : "";
  }
}
