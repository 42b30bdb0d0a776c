package dev.treenode.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.JavaFile;
import dev.treenode.processor.diagnostics.Message;
import dev.treenode.processor.diagnostics.Problem;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.types.Declarations;
import dev.treenode.processor.types.SourceName;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import javax.tools.StandardLocation;

/** The one place that writes files. */
final class Output {
  private final ProcessingEnvironment environment;
  private final Map<String, Written> generatedFor;

  Output(ProcessingEnvironment environment, Map<String, Written> generatedFor) {
    this.environment = environment;
    this.generatedFor = generatedFor;
  }

  /** A file that this compilation has written, and the type that it is for. */
  record Written(ClassName name, String origin) {}

  /** Writes the files of one annotated type, and returns the first clash of names, if any. */
  List<Problem> write(TypeElement origin, List<JavaFile> files) throws IOException {
    List<Problem> clashes = new ArrayList<>();
    List<Problem> byCase = new ArrayList<>();
    Elements elements = environment.getElementUtils();
    String module = SourceName.of(origin, elements).module();
    for (JavaFile file : files) {
      ClassName name = ClassName.get(file.packageName(), file.typeSpec().name());
      Written written = new Written(name, origin.getQualifiedName().toString());
      Written earlier = generatedFor.putIfAbsent(module + "/" + name.canonicalName(), written);
      Written alike =
          generatedFor.putIfAbsent(
              module + " " + name.canonicalName().toLowerCase(Locale.ROOT), written);
      if (earlier == null && alike != null) {
        byCase.add(
            Message.NAME_CASE.at(origin, origin, name.simpleName(), alike.name.simpleName()));
      }
      if (earlier != null) {
        clashes.add(Message.NAME_SHARED.at(origin, origin, earlier.origin, name.canonicalName()));
      } else if (Declarations.isHandWritten(elements, name, origin)) {
        clashes.add(Message.NAME_TAKEN.at(origin, origin, name.canonicalName()));
      } else {
        // Rendered first, so that a failure leaves no half-written file.
        String source = ascii(file.toString());

        try (Writer writer =
            environment
                .getFiler()
                .createSourceFile(inModule(name, origin) + name.canonicalName(), origin)
                .openWriter()) {
          writer.write(source);
        }
      }
      if (!clashes.isEmpty() && name.equals(Names.ops(ClassName.get(origin)))) {
        // The other files would not compile against a stranger's Ops.
        break;
      }
    }
    return (clashes.isEmpty() ? byCase : clashes).stream().limit(1).toList();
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

  /** Escapes all else, so that the bytes do not depend on the compiler's encoding. */
  private static String ascii(String source) {
    StringBuilder escaped = new StringBuilder(source.length());
    for (int i = 0; i < source.length(); i++) {
      char c = source.charAt(i);
      if (c < 128) {
        escaped.append(c);
      } else {
        escaped.append(String.format(Locale.ROOT, "\\u%04x", (int) c));
      }
    }
    return escaped.toString();
  }
}
