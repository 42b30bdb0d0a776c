package dev.treenode.processor;

import com.google.auto.service.AutoService;
import com.palantir.javapoet.ClassName;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.tools.Diagnostic;

/** Generates the {@code Ops} interface, and more, for each type marked {@code @TreeNodeClass}. */
@AutoService(Processor.class)
public final class TreeNodeProcessor extends AbstractProcessor {
  /** Names, since a compiler may replace its elements between rounds. */
  private final Set<String> waiting = new TreeSet<>();

  private final Map<ClassName, String> generatedFor = new HashMap<>();

  /** For the compiler. */
  public TreeNodeProcessor() {}

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    // All three are claimed, or -Xlint:processing would warn about them.
    return Set.of(
        Names.TREE_NODE_CLASS.canonicalName(),
        Names.NOT_CHILD.canonicalName(),
        Names.GENERATED.canonicalName());
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    Elements elements = processingEnv.getElementUtils();
    Map<String, TypeElement> types = new TreeMap<>();
    for (String name : waiting) {
      types.put(name, elements.getTypeElement(name));
    }
    waiting.clear();
    for (TypeElement annotation : annotations) {
      if (annotation.getQualifiedName().contentEquals(Names.TREE_NODE_CLASS.canonicalName())) {
        for (TypeElement type : ElementFilter.typesIn(round.getElementsAnnotatedWith(annotation))) {
          types.put(type.getQualifiedName().toString(), type);
        }
      }
    }
    if (!types.isEmpty()) {
      UnitReader reader = new UnitReader(elements);
      Output output = new Output(processingEnv, generatedFor);
      Set<Problem> problems = new LinkedHashSet<>();
      types
          .values()
          .forEach(type -> problems.addAll(process(type, reader, output, round.processingOver())));
      for (Problem problem : problems) {
        processingEnv
            .getMessager()
            .printMessage(Diagnostic.Kind.ERROR, problem.message(), problem.element());
      }
    }
    return true;
  }

  private List<Problem> process(
      TypeElement type, UnitReader reader, Output output, boolean lastRound) {
    List<Problem> problems = new ArrayList<>();
    try {
      Unit unit = reader.read(type, problems);
      if (!lastRound && problems.stream().anyMatch(Problem::mayResolveLater)) {
        waiting.add(type.getQualifiedName().toString());
        return List.of();
      }
      // Written even after an error, so that "cannot find symbol" does not bury it.
      problems.addAll(output.write(type, Writers.filesOf(unit)));
    } catch (IOException | RuntimeException e) {
      problems.add(Message.INTERNAL.at(type, type, e));
    }
    return problems;
  }
}
