package dev.treenode.processor;

import com.google.auto.service.AutoService;
import dev.treenode.processor.model.Names;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * The entry point for the compiler. It generates the code for each type that is marked
 * {@code @TreeNodeClass} or {@code @Lowering}.
 */
@AutoService(Processor.class)
public final class TreeNodeProcessor extends AbstractProcessor {
  private @Nullable Compilation compilation;
  private @Nullable Output output;

  /** For the compiler. */
  public TreeNodeProcessor() {}

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    if (EclipseBuilder.of(processingEnv) != null) {
      return Set.of("*");
    }
    // All are claimed, or -Xlint:processing would warn about them.
    return Set.of(
        Names.TREE_NODE_CLASS.canonicalName(),
        Names.NOT_CHILD.canonicalName(),
        Names.REBUILD.canonicalName(),
        Names.ACCESSOR.canonicalName(),
        Names.CONVERT.canonicalName(),
        Names.METADATA.canonicalName(),
        Names.LOWERING.canonicalName(),
        Names.GENERATED.canonicalName());
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  @SuppressWarnings("DoNotClaimAnnotations") // They are ours, and unclaimed ones draw a warning.
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    EclipseBuilder eclipse = EclipseBuilder.of(processingEnv);
    output = output == null ? new Output(processingEnv, eclipse) : output;
    compilation =
        compilation == null ? new Compilation(processingEnv, output, eclipse) : compilation;
    compilation.process(annotations, round);
    // One build in Eclipse may be several compilations.
    compilation = round.processingOver() ? null : compilation;
    return eclipse == null;
  }
}
