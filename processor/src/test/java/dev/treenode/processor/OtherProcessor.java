package dev.treenode.processor;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** Stands for the other processors of a build, and claims the fixtures' other annotations. */
public final class OtherProcessor extends AbstractProcessor {
  /** Asks for a type in the same package. */
  public @interface Generate {
    String name();

    String source();
  }

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    return Set.of(
        Generate.class.getCanonicalName(), "com.fasterxml.*", "org.jspecify.*", "annotations.*");
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  @SuppressWarnings("DoNotClaimAnnotations") // Unclaimed ones would warn under -Xlint:all.
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    for (Element origin : round.getElementsAnnotatedWith(Generate.class)) {
      Generate request = origin.getAnnotation(Generate.class);
      CharSequence where = processingEnv.getElementUtils().getPackageOf(origin).getQualifiedName();
      try (Writer out =
          processingEnv.getFiler().createSourceFile(where + "." + request.name()).openWriter()) {
        out.write("package " + where + ";\n" + request.source());
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return true;
  }
}
