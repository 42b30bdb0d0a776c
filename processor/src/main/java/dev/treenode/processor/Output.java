package dev.treenode.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.JavaFile;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;

/** The one place that writes files. */
final class Output {
  private final ProcessingEnvironment environment;
  private final Map<ClassName, String> generatedFor;

  Output(ProcessingEnvironment environment, Map<ClassName, String> generatedFor) {
    this.environment = environment;
    this.generatedFor = generatedFor;
  }

  /** Writes the files of one annotated type, and returns the first clash of names, if any. */
  List<Problem> write(TypeElement origin, List<JavaFile> files) throws IOException {
    List<Problem> clashes = new ArrayList<>();
    for (JavaFile file : files) {
      ClassName name = ClassName.get(file.packageName(), file.typeSpec().name());
      String earlier = generatedFor.putIfAbsent(name, origin.getQualifiedName().toString());
      if (earlier != null) {
        clashes.add(Message.NAME_SHARED.at(origin, origin, earlier, name.canonicalName()));
      } else if (Declarations.isHandWritten(environment.getElementUtils(), name, origin)) {
        clashes.add(Message.NAME_TAKEN.at(origin, origin, name.canonicalName()));
      } else {
        // Rendered first, so that a failure leaves no half-written file.
        String source = ascii(file.toString());
        try (Writer writer =
            environment.getFiler().createSourceFile(name.canonicalName(), origin).openWriter()) {
          writer.write(source);
        }
      }
      if (!clashes.isEmpty() && name.equals(Names.ops(ClassName.get(origin)))) {
        // The other files would not compile against a stranger's Ops.
        break;
      }
    }
    return clashes.isEmpty() ? clashes : clashes.subList(0, 1);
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
